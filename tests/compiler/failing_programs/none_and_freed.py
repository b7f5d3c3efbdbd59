"""Members of None and of freed objects, whatever the annotations say."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Protocol, cast

from godot import (
    Engine,
    Label,
    MeshInstance3D,
    Node,
    Node2D,
    Resource,
    SceneTree,
    Signal,
    StandardMaterial3D,
    export,
    is_instance_valid,
    onready,
    signal,
)


class Tool(IntEnum):
    AXE = 1


@dataclass
class Purse:
    gold: int

    def __add__(self, other: "Purse") -> "Purse":
        return Purse(self.gold + other.gold)

    def __getitem__(self, index: int) -> int:
        return self.gold

    def __len__(self) -> int:
        return self.gold


@dataclass
class Squad:
    leader: Node


class Foe(Node2D):
    skin = export(Resource)
    fell = signal()

    def __init__(self) -> None:
        super().__init__()
        self.score = 7
        self.title: str | None = "foe"
        self.target: Node | None = None

    def forget(self) -> None:
        self.title = None

    def shout(self) -> str:
        if self.title is not None:
            self.forget()
            print(self.title, self.title is None)
            return self.title.upper()  # raises: AttributeError
        return ""

    def vanish(self) -> None:
        self.free()

    def vanish_and_turn(self) -> None:
        self.vanish()
        self.rotate(1.0)  # raises: ReferenceError


class Sign(Node):
    caption = onready(Label, "Caption")  # reported: LookupError


class Suicidal(Node):
    def _ready(self) -> None:
        self.free()  # raises: RuntimeError


class Prepared(Protocol):
    def prepare(self) -> None: ...


class Late:
    def prepare(self) -> None:
        self.count = 0


def nothing() -> Any:
    return None


def freed() -> Foe:
    foe = Foe()
    foe.free()
    return foe


def tree() -> SceneTree:
    return cast(SceneTree, Engine.get_main_loop())


def is_alive(node: Node) -> bool:
    return is_instance_valid(node)


def hand_on(node: Node) -> bool:
    return is_alive(node)


def case_an_empty_engine_property() -> None:
    body = MeshInstance3D()
    cast(StandardMaterial3D, body.material_override).duplicate()  # raises: AttributeError


def case_an_empty_engine_property_is_none_everywhere() -> None:
    body = MeshInstance3D()
    held: list[object] = [body.material_override, body.get_parent(), body.get("mesh")]
    print(held, None in held, held.count(None), held == [None] * 3, held[0] is None)
    names: dict[object, str] = {None: "none"}
    print(names[body.mesh], body.mesh in names, (body.mesh,) == (None,), len({body.mesh, None}))
    body.free()


def case_an_export_left_unset() -> None:
    print(Foe().skin.resource_path)  # raises: AttributeError


def case_a_missing_node() -> None:
    tree().root.add_child(Sign())


def case_a_call_over_several_lines() -> None:
    (
        cast(Node, nothing())
        # The line is that of the name.
        .get_name()  # raises: AttributeError
    )


def case_arguments_are_not_evaluated() -> None:
    cast(Node, nothing()).set_name(str(print("evaluated")))  # raises: AttributeError


def case_an_attribute_is_set() -> None:
    cast(Purse, nothing()).gold = 1  # raises: AttributeError


def case_an_operator() -> None:
    print(cast(Purse, nothing()) + Purse(1))  # raises: TypeError


def case_an_index_of_an_object() -> None:
    print(cast(Purse, nothing())[0])  # raises: TypeError


def case_the_length_of_an_object() -> None:
    print(len(cast(Purse, nothing())))  # raises: TypeError


def case_equality_takes_none() -> None:
    purse = cast(Purse, nothing())
    print(purse == Purse(1), Purse(1) != purse, purse == purse, isinstance(purse, Purse), purse)


def case_an_enum_member() -> None:
    print(cast(Tool, nothing()) + 1)  # raises: TypeError


def case_a_method_of_a_str() -> None:
    text: str = nothing()
    print(text, text is None, text or "empty")
    print(text.upper())  # raises: AttributeError


def case_an_index_of_a_list() -> None:
    items = cast(list[int], nothing())
    print(items[0])  # raises: TypeError


def case_iteration() -> None:
    for item in cast(list[int], nothing()):  # raises: TypeError
        print(item)


def case_arithmetic() -> None:
    count: int = nothing()
    print(count + 1)  # raises: TypeError


def case_a_call() -> None:
    function = cast(Callable[[], None], nothing())
    function()  # raises: TypeError


async def case_await() -> None:
    await cast(Signal, nothing())  # raises: TypeError


def case_an_outdated_narrowing() -> None:
    Foe().shout()


def case_a_cast_to_another_class() -> None:
    node = cast(Label, Node())  # stops: TypeError
    print(node.name)


def case_a_function_gives_another_type() -> None:
    make = cast(Callable[[], Node], lambda: Resource())
    print(make() is None)  # stops: TypeError


def case_an_annotation_over_any() -> None:
    numbers: list[Any] = [1, "two"]
    counts: list[int] = numbers  # stops: TypeError
    print(counts)


def case_an_attribute_without_a_value() -> None:
    print(Late().count)  # raises: AttributeError


def case_a_local_without_a_value() -> None:
    for last in range(0):
        pass
    print(last)  # raises: UnboundLocalError


def case_a_freed_object_is_not_none() -> None:
    one, other = freed(), freed()
    print(one is None, one == None, bool(one), one == other, one is one, hand_on(one))
    print(one in [other], one in [one], [one] == [other], Squad(one).leader is one)


def case_a_lambda_holds_a_freed_node() -> None:
    foe = Foe()
    is_gone, turn = lambda: foe is None, lambda: foe.rotate(1.0)  # raises: ReferenceError
    foes = [Foe(), foe]
    foe.free()
    print(is_gone(), foes.index(foe), foes.count(foe))
    turn()


def case_a_cast_to_a_protocol() -> None:
    print(cast(Prepared, Late()) is None)
    print(cast(Prepared, Purse(1)) is None)  # stops: TypeError


def case_an_engine_method_of_a_freed_node() -> None:
    for mob in [freed()]:
        print(mob.get_angle_to(mob.position))  # raises: ReferenceError


def case_an_engine_property_of_a_freed_node() -> None:
    freed().rotation = 1.0  # raises: ReferenceError


def case_an_attribute_of_a_freed_node() -> None:
    print(freed().score + 1)  # stops: ReferenceError


def case_a_method_of_a_freed_node() -> None:
    freed().forget()  # stops: ReferenceError


def case_isinstance_of_a_freed_node() -> None:
    thing: object = freed()
    print(isinstance(thing, Foe))  # stops: ReferenceError


def case_a_freed_node_as_an_argument() -> None:
    tree().root.add_child(freed())  # raises: ReferenceError


def case_a_freed_node_is_stored() -> None:
    Foe().target = freed()  # stops: ReferenceError


def case_an_argument_frees_the_receiver() -> None:
    foe = Foe()
    foe.set_name(str(foe.vanish()))  # raises: ReferenceError


def case_a_node_frees_itself() -> None:
    Foe().vanish_and_turn()


def case_a_node_frees_itself_in_a_callback() -> None:
    tree().root.add_child(Suicidal())


def case_a_resource_is_freed() -> None:
    Resource().free()  # raises: TypeError


def case_a_stored_method_of_a_freed_node() -> None:
    foe = Foe()
    turn = foe.rotate
    foe.free()
    turn(1.0)  # raises: ReferenceError


async def case_a_stored_signal_of_a_freed_node() -> None:
    foe = Foe()
    fell = foe.fell
    foe.free()
    await fell  # raises: ReferenceError


async def case_a_node_is_freed_during_an_await() -> None:
    foe = Foe()
    foe.queue_free()
    await tree().process_frame
    await tree().process_frame
    print(foe.position)  # raises: ReferenceError
