from enum import Flag

from godot import Node3D, export, exposed, signal


class Stack(list[int]): ...  # refused: subclass of `list`
class Bits(Flag): ...  # refused: subclass of `Flag`


class Plain:
    changed = signal()  # refused: subclass of an engine class


class Die:
    def sides():  # refused: must have at least one argument
        return 6


@exposed
class Token(Node3D):
    moved = signal("other")  # refused: name of its own
    static = export(bool)  # refused: reserves

    def __init__(self, side: int) -> None:  # refused: without arguments
        super().__init__()

    def show(self) -> None: ...  # refused: already a member of Node3D


class Chest(Node3D):
    def _get(self, name: str) -> object: ...


class Trap(Chest):
    def _get(self, name: str) -> object: ...  # refused: override of a base script's `_get`


@exposed
class Second(Node3D): ...  # refused: only one @exposed
