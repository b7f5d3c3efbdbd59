"""godot-python's older home for the engine's classes. Import them from `godot`."""

import godot


def __getattr__(name: str) -> object:
    if name == "__path__":
        raise AttributeError(name)
    return getattr(godot, name)
