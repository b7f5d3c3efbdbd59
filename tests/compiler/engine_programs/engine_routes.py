"""Functions and members that the engine reaches by a name or a connection."""

from collections.abc import Callable as Function
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import cast

from godot import JSON, Callable, Engine, Node, SceneTree, Thread, export, signal


class Size(Enum):
    SMALL = 5
    LARGE = 9


class Band(IntEnum):
    LONG = 3


class Log:
    @classmethod
    def note(cls, amount: int) -> None:
        print("noted", amount)

    def keep(self, amount: int) -> None:
        print("kept", amount)

    def __call__(self, amount: int) -> None:
        print("called", amount)


@dataclass(frozen=True)
class Cell:
    x: int


def shout(amount: int) -> None:
    print("shouted", amount)


class Radio(Node):
    size = export(Size)
    volume = export(float)
    weights = export(list[float])
    rung = signal(amount=int)

    def __init__(self) -> None:
        super().__init__()
        self.signal = 0.5
        self.var = "text"

    def func(self, word: str) -> str:
        return word * 2

    def display(self, points: int) -> None:
        print("points", points)

    def collect(self, roll: list[str]) -> None:
        roll.append("here")
        print(roll)


def count_cells(first: int) -> int:
    seen: dict[Cell, int] = {}
    for step in range(6000):
        seen[Cell(first + step % 3000)] = step
    return len(seen)


def disconnect_by_naming(radio: Radio) -> None:
    heard: list[int] = []
    other: list[int] = []
    log = Log()

    def handlers() -> list[Function[[int], None]]:
        return [Log.note, heard.append, log.keep, shout, radio.display, log]

    for handler in handlers():
        radio.rung.connect(handler)
    radio.rung.emit(1)
    print([radio.rung.is_connected(each) for each in handlers()])
    print(radio.rung.is_connected(other.append), radio.rung.is_connected(Log().keep))
    for handler in handlers():
        radio.rung.disconnect(handler)
    radio.rung.emit(2)
    print(heard, radio.rung.has_connections())


async def main() -> None:
    radio = Radio()
    disconnect_by_naming(radio)
    radio.set("signal", 1.0)
    radio.set("var", "other")
    print(radio.get("signal"), radio.signal, radio.get("var"), radio.call("func", "a"))
    radio.set("weights", [1, 2])
    radio.set("size", 9)
    print(radio.get("size"), radio.size, radio.weights, radio.has_method("func"))
    radio.call("display", 2.5)
    collecting = Callable(Callable(radio.collect).bind(["first"]))
    collecting.call()
    collecting.call()
    radio.rung.connect(lambda band: print(repr(band)), Node.CONNECT_ONE_SHOT)
    radio.rung.emit(Band.LONG)
    radio.rung.connect(radio.set_process_priority)
    radio.rung.emit(Band.LONG)
    radio.volume = 2
    print(radio.process_priority, radio.volume, radio.get("volume"))
    tween = cast(SceneTree, Engine.get_main_loop()).create_tween()
    tween.tween_method(radio.display, 0.0, 2.5, 0.0)
    tween.tween_property(radio, "signal", 3.0, 0.0)
    await tween.finished
    print(radio.signal)
    radio.free()
    save: dict[str, int] = JSON.parse_string('{"gold": 3}')
    gold = save["gold"]
    print(gold, save["gold"], gold + 1, gold // 2)
    one, two = Thread(), Thread()
    one.start(lambda: count_cells(0))
    two.start(lambda: count_cells(5000))
    print(one.wait_to_finish(), two.wait_to_finish())
