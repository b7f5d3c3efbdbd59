"""Errors of the binding's own."""


class EngineNotRunningError(RuntimeError):
    """The engine was called from a Python that Godot is not running, such as plain pytest's."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"{feature} needs the engine, and Godot is not running this Python")
