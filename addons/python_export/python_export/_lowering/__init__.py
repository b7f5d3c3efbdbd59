"""Rewrites of a module's syntax into plainer Python, made before mypy reads it."""
