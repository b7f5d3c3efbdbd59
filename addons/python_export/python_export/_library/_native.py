"""The library's way to what only GDScript can do."""

from typing import Any


def native(helper: str, *arguments: Any) -> Any:
    """The compiler puts a call of that run-time helper, such as "PyCopy.deep", in its place."""
    raise NotImplementedError(helper)
