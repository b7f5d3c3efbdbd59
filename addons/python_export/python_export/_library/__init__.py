"""Python's standard library for builds, written in the subset. Under CPython the real one runs.

A module here stands in for the one of its name. It is compiled only if shipped code imports it, and
its failures are reported at the line that called it.
"""
