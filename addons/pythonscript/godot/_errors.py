"""Errors of the binding's own."""


class EngineNotRunningError(RuntimeError):
    """The engine was called from a Python that Godot did not start, such as plain pytest."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"{feature} needs the engine, and this Python is not running inside Godot")
