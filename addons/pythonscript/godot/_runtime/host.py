"""What the run time leaves to the program that it runs in: a game, or the editor."""

from typing import Any, ClassVar

from godot import _native
from godot._runtime.instance import ScriptInstance
from godot._runtime.reflection import Description, ScriptClass


class Host:
    """A game. The editor registers a host of its own."""

    current: ClassVar["Host"]

    def register(self) -> None:
        Host.current = self

    def instance(
        self, script: Any, declared: ScriptClass, owner: _native.Variant
    ) -> ScriptInstance:
        return ScriptInstance(script, declared, owner)

    def stand_in(self, script: Any, owner: Any) -> ScriptInstance | None:
        """What an object gets in place of a script that is broken, or is not to run here."""
        return None

    def notice_changes(self) -> None:
        """A script's file may have been written."""

    def documentation(self, script: Any) -> list[Description]:
        return []
