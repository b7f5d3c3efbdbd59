from typing import Any

from godot import Node, Signal, Vector3, signal


class Bell(Node):
    rung = signal()


def misuse(bell: Bell, kinds: list[object], anything: Any) -> None:
    kinds.append(Vector3)  # refused: Vector3
    bell.rung = anything  # refused: to a signal


def habits(bell: Bell, place: Vector3) -> None:
    bell.rung.connect(Bell)  # refused: A class in the place of a function
    print(place is place)  # refused: `is` between values


async def cue(bell: Bell) -> Signal:
    return bell.rung  # refused: returns a signal
