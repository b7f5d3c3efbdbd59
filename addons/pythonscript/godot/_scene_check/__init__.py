"""Finds what would break a scene at run time, without running it."""
