"""Annotated code that keeps the engine's methods, and its own functions, as values."""

from typing import Any

from godot import Node, Signal, Sprite2D, signal, start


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

    async def cue(self) -> Signal:
        return self.played  # stops: TypeError


async def roll() -> int:
    return 3


def freeing(node: Node) -> int:
    node.free()
    return 0


def case_an_empty_property_is_none() -> None:
    getter = Sprite2D().get_texture
    print([getter()].count(None))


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
