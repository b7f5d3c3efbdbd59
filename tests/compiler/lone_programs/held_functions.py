"""Annotated code that keeps the engine's methods, and its own functions, as values."""

import math
from functools import partial
from typing import Any

from godot import Callable, Node, Sprite2D, Vector2, Vector2i, ceilf, lerpf, signal, start


class Card(Node):
    played = signal()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card)

    def __hash__(self) -> int:
        return 1

    @staticmethod
    def shuffle() -> None:
        print("shuffled")

    @classmethod
    def deal(cls) -> None:
        print("dealt")

    async def turn(self) -> int:
        await self.played
        return 4

    async def lift(self, sprite: Sprite2D) -> None:
        sprite.set_z_index(await self.turn())  # raises: ReferenceError

    async def cue(self) -> Any:
        return self.played  # stops: TypeError


async def roll() -> int:
    return 3


def freeing(node: Node) -> int:
    node.free()
    return 0


def case_an_empty_property_is_none() -> None:
    getter = Sprite2D().get_texture
    found: list[object] = [getter()]
    print(found.count(None))


def case_an_int_is_too_wide() -> None:
    setter = Sprite2D().set_z_index
    setter(2**40)  # raises: OverflowError


def case_an_argument_is_freed() -> None:
    add, child = Node().add_child, Node()
    child.free()
    add(child)  # raises: ReferenceError


def case_named_again_through_the_class() -> None:
    card = Card()
    card.played.connect(Card.shuffle)
    card.played.connect(card.deal)
    card.played.disconnect(card.shuffle)
    card.played.disconnect(Card.deal)
    print(card.played.has_connections())


def case_equal_nodes_are_one_key() -> None:
    hand = Node()
    hand.add_child(Card())
    hand.add_child(Card())
    print(len(set(hand.get_children())))


def case_the_receiver_is_freed_as_an_argument_waits() -> None:
    card, sprite = Card(), Sprite2D()
    start(card.lift(sprite))
    sprite.free()
    card.played.emit()


def case_an_argument_frees_the_signals_object() -> None:
    card = Card()
    card.played.connect(Card.shuffle, freeing(card))  # raises: ReferenceError


async def case_a_coroutine_gives_a_signal() -> None:
    print((await Card().cue()).get_name())


def case_a_coroutine_is_not_awaited() -> None:
    action: Any = roll
    action().close()  # stops: TypeError


def case_a_key_is_nested_very_deep() -> None:
    key: tuple[object, ...] = ()
    for step in range(120):
        key = (key, step)
    print(len({key: 1}))  # stops: RecursionError


def case_the_two_zeros_stay_apart() -> None:
    print([each.angle() for each in (-Vector2.RIGHT, Vector2.LEFT, Vector2.RIGHT * -1)])
    print(0.0, math.fmod(-1, 1), ceilf(-0.5))


def case_a_constant_divisor_is_too_wide() -> None:
    print(Vector2i(4, 4) / 2**32)  # raises: OverflowError


def place(label: str, cell: tuple[int, int]) -> None:
    print(label, cell)


def case_containers_on_their_way_through_held_functions() -> None:
    card, items = Card(), [1]
    keep = card.set_meta
    keep("items", items)
    items.append(2)
    print(card.get_meta("items"))
    Callable(partial(place, "at")).bind((1, 2)).call()


def case_a_function_of_the_engines_is_given_none() -> None:
    blend: Any = lerpf  # reported: TypeError
    print(blend(1, None, 2))
