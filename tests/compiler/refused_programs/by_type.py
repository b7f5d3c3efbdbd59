import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from counter import count

from godot import Color, Node3D, NodePath, PackedInt32Array, Vector3

TOO_BIG = 2**64  # refused: 64 bits


class Opaque: ...


class OwnEquality:
    def __eq__(self, other: object) -> bool:
        return True

    def __hash__(self) -> int:
        return 0


@dataclass
class Holder:
    members: set[int]


def takes(items: Iterable[int], number: int = 0) -> None: ...
async def later() -> None: ...


def on_any(value: Any) -> None:
    print(value + 1)  # refused: Any
    print(value.name)  # refused: Any
    print(value[0])  # refused: Any
    print(value < 1)  # refused: Any
    value()  # refused: Any
    for _ in value:  # refused: Any
        pass


def on_sets(numbers: set[int]) -> None:
    for number in numbers:  # refused: set's order
        print(number + len(numbers) / sum([0.5]))  # refused: `sum` of floats
    print([number for number in numbers])  # refused: set's order
    print(list(numbers))  # refused: set's order
    print(max(numbers, key=abs))  # refused: set's order
    first, second = numbers  # refused: set's order
    takes(numbers)  # refused: set's order
    numbers.pop()  # refused: `pop`
    print(numbers)  # refused: text of set
    print(Holder(numbers))  # refused: text of set
    print(len({frozenset(numbers)}))  # refused: frozenset as a key


def on_vectors(node: Node3D, colour: Color, place: Vector3) -> None:
    node.position.x = 1  # refused: one component
    colour.a *= 0.5  # refused: one component
    place[0] = 1  # refused: one component


def on_engine_types(packed: PackedInt32Array, numbers: list[int]) -> None:
    packed.append(1)  # refused: PackedInt32Array as a list
    print(packed[0])  # refused: PackedInt32Array as a list
    print([packed])  # refused: PackedInt32Array as a list
    print(packed == numbers)  # refused: PackedInt32Array as a list
    print(isinstance(packed, list))  # refused: PackedInt32Array as a list
    takes(packed)  # refused: PackedInt32Array as a list
    print(NodePath("a") + "b")  # refused: NodePath as a str
    print(NodePath("a") in ["a"])  # refused: NodePath as a str
    path: str = NodePath("a")  # refused: NodePath as a str


class Point(NamedTuple):
    x: int


def on_others(items: list[int], either: int | str) -> None:
    print(either * 2)  # refused: `int | str * int`
    print(sum([0.1, 0.2]))  # refused: `sum` of floats
    squares = (item * item for item in items)  # refused: iterator
    takes(reversed(items))  # refused: iterator
    takes(items, True)  # refused: bool in the place
    vague: object = Point(1)  # refused: Point as an `object`
    print(1, 2, sep=None)  # refused: None as the `sep`
    print(max(*items))  # refused: `*`
    print(Opaque())  # refused: text of Opaque
    print(len({OwnEquality()}))  # refused: equality of its own
    print(1 << 64)  # refused: 64 bits
    print(math.erf(1))  # refused: `math.erf()`
    print("a".encode("latin-1"))  # refused: encoding
    print(count)  # refused: assigned again later
    later()  # refused: not awaited
    items.append("text")  # refused: incompatible type
    del items  # refused: `del`
