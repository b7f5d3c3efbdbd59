import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from counter import count

from godot import NodePath, PackedInt32Array, Vector3

TOO_BIG = 2**64  # refused: 64 bits


class Opaque: ...


@dataclass
class Holder:
    members: set[int]


def takes(items: Iterable[int], number: int = 0) -> None: ...
async def later() -> None: ...


def on_sets(numbers: set[int]) -> None:
    for number in numbers:  # refused: set's order
        print(number + len(str(numbers)))  # refused: text of set
    print([number for number in numbers])  # refused: set's order
    print(list(numbers))  # refused: set's order
    print(max(numbers, key=abs))  # refused: set's order
    first, second = numbers  # refused: set's order
    takes(numbers)  # refused: set's order
    numbers.pop()  # refused: `pop`
    print(numbers)  # refused: text of set
    print(Holder(numbers))  # refused: text of set
    print(len({frozenset(numbers)}))  # refused: frozenset as a key


def on_vectors(place: Vector3) -> None:
    place[0] = 1  # refused: by its number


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


def on_others(items: list[int]) -> None:
    vague: object = Point(1)  # refused: Point as an `object`
    print(1, 2, sep=None)  # refused: None as the `sep`
    print(pow(*items))  # refused: `*`
    print(Opaque())  # refused: text of Opaque
    print(1 << 64)  # refused: 64 bits
    print(math.erf(1))  # refused: `math.erf()`
    print("a".encode("latin-1"))  # refused: encoding
    print(count)  # refused: assigned again later
    later()  # refused: not awaited
    items.push(1)  # refused: has no attribute "push"
    takes()  # refused: Missing positional argument
    print(nowhere)  # refused: not defined
    del Holder({1}).members  # refused: `del`
