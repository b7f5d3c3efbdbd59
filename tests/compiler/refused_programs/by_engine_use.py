from typing import Any

from godot import Node, Vector3, signal


class Bell(Node):
    rung = signal()


def misuse(bell: Bell, kinds: list[object], anything: Any) -> None:
    kinds.append(Vector3)  # refused: Vector3
    bell.rung = anything  # refused: to a signal
