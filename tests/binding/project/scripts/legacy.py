"""Written as for godot-python 0.50, with Godot 4's names."""
# ruff: noqa: F403, F405

from godot import *
from godot.bindings import Node2D
from godot.builtins import Vector2

SPEED = Vector2(x=3)


@exposed(tool=False)
class Legacy(Node2D):
    lives = export(int, 3, PropertyHint.RANGE, PropertyUsageFlag.DEFAULT, "0,9")
    nickname = export(GDString, default=GDString("ball"))
    bag = export(Array)
    died = signal()
    renamed_signal = signal("reborn")

    _age = 0

    @export(int)
    @property
    def age(self):
        return self._age

    @age.setter
    def age(self, value):
        self._age = min(value, 99)

    def _process(self, delta):
        position = self.position
        position.x += SPEED.x
        self.position = position
        self.call("emit_signal", "died")
