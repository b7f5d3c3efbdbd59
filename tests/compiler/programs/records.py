"""Dataclasses and enums."""

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, IntEnum, StrEnum, auto
from typing import ClassVar


class Colour(Enum):
    RED = auto()
    GREEN = 5
    BLUE = auto()
    CRIMSON = 1
    SCARLET = RED
    TEAL = GREEN + 10
    CYAN = auto()

    @property
    def following(self) -> "Colour":
        members = list(Colour)
        return members[(members.index(self) + 1) % len(members)]

    def is_warm(self) -> bool:
        return self is Colour.RED


class Step(Enum):
    UP = (0, -1)
    DOWN = (0, 1)


class Rank(IntEnum):
    LOW = 0
    HIGH = 2


class Mode(StrEnum):
    FAST = auto()
    SLOW = "s"


@dataclass(frozen=True, slots=True)
class Point:
    x: int = 0
    y: int = 0
    ORIGIN_NAME: ClassVar[str] = "O"


@dataclass
class Unit:
    name: str
    at: Point = Point(1, 1)
    items: list[str] = field(default_factory=list)
    home: Point = field(default_factory=Point)
    secret: int = field(default=0, repr=False, compare=False)
    power: int = field(init=False)
    _: KW_ONLY
    colour: Colour = Colour.RED
    marks: list[int] = field(default_factory=lambda: [n for n in range(2)])

    def __post_init__(self) -> None:
        self.power = len(self.name)


@dataclass
class Hero(Unit):
    lives: int = 3


class Sidekick(Hero):
    pass


@dataclass(eq=False)
class Ticket:
    number: int


@dataclass(frozen=True)
class Nothing:
    pass


def twice(number: int) -> int:
    return number * 2


def main() -> None:
    print(list(Colour), Colour.RED, Colour.BLUE.value, Colour.CRIMSON is Colour.RED, len(Colour))
    print(Colour(5).name, Colour["CRIMSON"], Colour.BLUE.following, Colour.RED.is_warm())
    print([step.value[1] for step in Step], Step((0, 1)), f"{Step.UP} {Step.UP!r} {Step.UP:>9}")
    print(Rank.HIGH, [Rank.HIGH], Rank.HIGH + 1, Rank.LOW < Rank.HIGH, Rank.HIGH == 2, Rank(0))
    print("abc"[Rank.HIGH], twice(Rank.HIGH), sorted([Rank.HIGH, Rank.LOW]), f"{Rank.HIGH:03}")
    print(Mode.FAST, Mode.SLOW == "s", Mode("fast").upper(), "-" + Mode.SLOW, {"s": 1}[Mode.SLOW])
    print("/".join(Mode), "+".join([Mode.SLOW, "x"]), Rank.HIGH in [2], 2 in [Rank.HIGH])
    print(Colour.RED in (Colour.GREEN, Colour.RED), Colour.RED != Colour.BLUE, int(Rank.HIGH))
    unit = Unit("ann", secret=4, colour=Colour.BLUE)
    unit.items.append("rope")
    print(unit, Unit("b").items, unit.at is Unit("c").at, unit.home is Unit("c").home)
    print(Unit("a", secret=1) == Unit("a"), Unit("a") == Hero("a"), Unit("a") != Unit("b"))
    print(Hero("h", lives=1), Sidekick("s"), Ticket(1) == Ticket(1), Nothing() == Nothing())
    print(replace(Point(1, 2), y=5), replace(Hero("h"), name="hi").power, Point.ORIGIN_NAME)
    maybe: list[Point | None] = [None, Point()]
    print([each == Point() for each in maybe], [Point() == each for each in maybe], Nothing())
