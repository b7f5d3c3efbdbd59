"""A base class for scripts, in a file of its own."""
