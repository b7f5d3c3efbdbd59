"""Every kind of pattern."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias, assert_never


class Side(Enum):
    LEFT = 1
    RIGHT = 2


@dataclass(frozen=True)
class Moved:
    side: Side
    to: tuple[int, int]


@dataclass(frozen=True)
class Said:
    text: str


@dataclass(frozen=True)
class Ended:
    pass


Event: TypeAlias = Moved | Said | Ended


def tell(event: Event) -> str:
    match event:
        case Moved(Side.LEFT, (0, y)) | Moved(Side.RIGHT, (y, 0)):
            return f"edge {y}"
        case Moved(to=(x, y) as cell) if x == y:
            return f"diagonal {cell}"
        case Moved(side=side):
            return side.name
        case Said("" | "..."):
            return "silence"
        case Said(text) if any(letter.isupper() for letter in text):
            return "shout"
        case Said() | Ended():
            return "other"
        case _:
            assert_never(event)


def shape(value: object) -> str:
    match value:
        case None | True:
            return "singleton"
        case 0 | -1.5 | "zero":
            return "literal"
        case int(number):
            return f"int {number}"
        case str() | float():
            return "scalar"
        case []:
            return "empty"
        case [only]:
            return f"one {only}"
        case [1, *middle, [last]]:
            return f"nested {middle} {last}"
        case (first, *_):
            return f"from {first}"
        case {"kind": "a", "size": int() as size, **rest}:
            return f"a {size + 1} {rest}"
        case other:
            return f"other {other}"


def main() -> None:
    events: list[Event] = [
        Moved(Side.LEFT, (0, 3)),
        Moved(Side.RIGHT, (4, 0)),
        Said("..."),
        Ended(),
    ]
    events += [Moved(Side.LEFT, (2, 2)), Moved(Side.RIGHT, (0, 3)), Said("Hi"), Said("hi")]
    print([tell(each) for each in events], [isinstance(each, Moved | Said) for each in events])
    values: list[object] = [None, True, False, 0, 0.0, -1.5, 1, "zero", "ab", 2.5, [], (7,)]
    values += [[1, 2, 3, [4]], (1, [5]), [1, 2], {"kind": "a", "size": 2, "x": 0}, {"kind": "b"}]
    print([shape(each) for each in values])
    for number in range(6):
        match number % 2, number % 3:
            case 0, 0:
                continue
            case 0, rest:
                print("even", rest)
            case _, 2:
                break
    print(number, rest)
