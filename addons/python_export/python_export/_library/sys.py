"""The little of `sys` that means something in a build."""

from python_export._library._native import native

maxsize = 9223372036854775807


def setrecursionlimit(limit: int) -> None:
    """A build goes no deeper for it, but then lets nothing catch its RecursionError."""
    native("Py.set_recursion_limit", limit)
