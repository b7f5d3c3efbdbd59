"""Values on their way to and from the engine."""

import json
from typing import Any

_SCALARS = {"i": int, "f": float, "s": str, "sn": str, "np": str}


def literal(value: object) -> str:
    """Write a plain value as a Godot expression would."""
    if isinstance(value, tuple):
        return f"Vector{len(value)}({', '.join(f'{part:f}' for part in value)})"
    return json.dumps(value, ensure_ascii=False)


def event(kind: str, **properties: object) -> str:
    """An expression that makes an input event."""
    fields = ",".join(f'"{name}":{literal(value)}' for name, value in properties.items())
    return f"str_to_var({literal(f'Object({kind},{fields})')})"


def decode(value: Any) -> Any:
    """Undo the engine's `JSON.from_native`. Vectors, colours and the like become tuples."""
    if isinstance(value, str):
        tag, _, text = value.partition(":")
        return _SCALARS[tag](text)
    if isinstance(value, list):
        return [decode(item) for item in value]
    if not isinstance(value, dict):
        return value
    kind, parts = value["type"], value.get("args", [])
    if kind == "Dictionary":
        return dict(zip(decode(parts[::2]), decode(parts[1::2]), strict=True))
    if kind == "Array":
        return decode(parts)
    return parts if kind.startswith("Packed") else tuple(parts)
