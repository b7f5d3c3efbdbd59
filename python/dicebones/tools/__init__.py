"""The command line and what it needs. Full Python, never part of a build."""
