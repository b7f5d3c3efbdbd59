"""Builds of the project, in which the Python is compiled to GDScript."""
