"""What only the whole program shows."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from godot import Node, Thread, WorkerThreadPool

tally = 0


class Spot(NamedTuple):
    column: int
    row: int


class Rank(IntEnum):
    ACE = 1


class Card:
    def __str__(self) -> str:
        return "ace"



class Crew(Node):
    def __init__(self) -> None:
        self.names: list[str] = []

    def hire(self) -> None:
        self.names.append("new")

    def begin(self) -> None:
        Thread().start(self.hire)  # refused: A thread that shares `self`


def origin() -> tuple[int, int]:
    return Spot(0, 0)


def count() -> None:
    global tally
    tally += 1


def looks() -> None:
    print(origin())  # refused: a NamedTuple
    print(repr(Card()))  # refused: The text of Card
    worth: int = Rank.ACE
    print(worth + 1, worth)
    print(repr(worth))  # refused: an enum's member in the place of its value
    numbers = {1, 2}
    numbers.add(True)  # refused: A bool among keys of int
    Node().set_meta("numbers", numbers)  # refused: A set in the engine's keeping


def loud(number: int) -> int:
    print(number)
    return number


def out_of_order(numbers: set[int]) -> None:
    print(any(loud(each) for each in numbers))  # refused: A set's order


def threads() -> None:
    numbers: list[int] = []

    def fill() -> None:
        numbers.append(1)

    Thread().start(fill)  # refused: A thread that shares `numbers`
    WorkerThreadPool.add_task(count)  # refused: A thread that shares `tally`


T = TypeVar("T")


@dataclass
class Hand(Generic[T]):
    cards: list[T]


def dealt(worth: int) -> Hand[int]:
    return Hand([worth])


def show_hand() -> None:
    print(dealt(Rank.ACE))  # refused: an enum's member in the place of its value


def gather(found: list[int] = []) -> None:
    found.append(1)


def threads_out_of_sight(node: Node, unknown: Any) -> None:
    seen: list[int] = []
    node.renamed.connect(lambda: seen.append(1))
    Thread().start(lambda: node.renamed.emit())  # refused: A thread that shares
    Thread().start(gather)  # refused: A thread that shares `found`
    unknown.start(count)  # refused: A thread that shares `tally`
    Thread().call("start", count)  # refused: started in this way
    node.process_thread_group = Node.PROCESS_THREAD_GROUP_SUB_THREAD  # refused: sub-thread group
