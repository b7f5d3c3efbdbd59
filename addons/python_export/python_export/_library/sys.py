"""The little of `sys` that means something in a build."""

maxsize = 9223372036854775807


def setrecursionlimit(limit: int) -> None:
    """A build's limit is the engine's, whatever this says."""
