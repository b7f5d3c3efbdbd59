"""Find an engine name."""

import marshal
from pathlib import Path
from typing import Any

_INDEX = marshal.loads((Path(__file__).parent.parent / ".build" / "api.marshal").read_bytes())


def lookup(name: str) -> Any:
    if name in _INDEX["constants"]:
        return _INDEX["constants"][name]
    if name in _INDEX["classes"]:
        return type(name, (), {})
    raise AttributeError(f"module 'godot' has no attribute {name!r}")
