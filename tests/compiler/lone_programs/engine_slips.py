"""Habits from GDScript, and other slips, in scripts that have no annotations."""

import math
import random
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import partial

from godot import (
    Array,
    Callable,
    ConfigFile,
    Engine,
    Label,
    Node,
    Node2D,
    NodePath,
    PackedInt32Array,
    PackedScene,
    PackedVector2Array,
    Rect2,
    RegEx,
    Vector2,
    Vector2i,
    Vector3,
    clampi,
    export,
    exposed,
    is_instance_valid,
    onready,
    signal,
    start,
)


class Mood(Enum):
    CALM = 3
    ANGRY = 7


class Layer(IntEnum):
    TOP = 2


@dataclass(frozen=True)
class Spawn:
    place: Vector2


@exposed
class Guard(Node2D):
    alerted = signal()
    post = export(Node2D)
    weights = export(list[float], [1, 2])
    pace = export(float, 1.0)
    badge = onready(Label, "Badge")
    lives = 3

    def __init__(self):
        self.pace = 7.0
        self._mood = Mood.CALM

    @export(Mood)
    @property
    def mood(self):
        return self._mood

    @mood.setter
    def mood(self, value):
        self._mood = value

    @property
    def rank(self):  # reported: AttributeError
        return 1

    @classmethod
    def report(cls, count=0):
        print(cls.__name__, count)

    async def shout(self, words):
        await self.alerted
        print(words)

    def has_badge(self):
        return bool(self.badge)  # raises: AttributeError

    def turn(self):
        self._ready()
        Node2D.rotate(self, 0.5)
        self.renamed.connect(super().hide)
        self.renamed.emit()
        print(self.rotation, self.visible, self.position.ONE, self.__class__.lives)


class Bag(Node2D):
    def _get(self, name):
        return 5 if name in ("position", "coins") else None


def same(value):
    return value


def show(first, second=2):
    print(first, second)


def case_the_engine_sets_and_calls_members():
    guard = Guard()
    guard.set("lives", 5)
    guard.set("mood", 7)
    print(guard.lives, guard.mood, guard.get("mood"), guard.weights, guard.has_method("rank"))
    guard.call("report", 2)
    guard.turn()


def case_a_property_has_no_setter():
    Guard().set("rank", 3)


def case_a_packed_scene_has_its_own_nodes_and_values():
    guard, post, scene = Guard(), Node2D(), PackedScene()
    guard.add_child(post)
    post.owner, guard.post, guard.pace = guard, post, 1.0
    scene.pack(guard)
    copy = scene.instantiate()
    print(copy.post is copy.get_child(0), copy.pace)


def case_functions_of_all_kinds_are_handlers():
    guard, other, items = Guard(), Guard(), [1, 2]
    for handler in (partial(show, 1), partial(show, 1, second=3), same(other).alerted.emit):
        guard.alerted.connect(handler)
    guard.alerted.connect(items.pop)
    other.alerted.connect(guard.hide)
    guard.alerted.emit()
    print(items, guard.visible, guard.alerted.is_connected(other.alerted.emit))
    print(other.alerted.get_connections()[0]["callable"] == guard.hide)


def case_a_handler_that_may_get_keywords_misses_an_argument():
    guard = Guard()
    guard.alerted.connect(show)
    guard.alerted.emit()  # reported: TypeError


async def case_an_argument_is_freed_before_the_call():
    def look(node):
        print(node is None)

    guard, doomed = Guard(), Node()
    guard.alerted.connect(Callable(look).bind(doomed))
    Callable(look).call_deferred(doomed)
    doomed.free()
    guard.alerted.emit()
    for _ in range(2):
        await Engine.get_main_loop().process_frame


def case_values_from_the_engine_have_pythons_types():
    node = Node()
    print(type(node.get_children()) is list, type(node.get_path_to(node)), isinstance([], Array))
    print(isinstance(show, Callable), is_instance_valid(Mood.CALM), isinstance(1, NodePath))
    print(RegEx.create_from_string("a").search("xa").strings, 2.0 in Vector2(1, 2))
    print(list(map(Vector2.length, [Vector2(3, 4)])), clampi(same(Layer.TOP), 0, 5))


def case_a_hook_does_not_answer_for_attributes():
    bag = Bag()
    print(bag.position, hasattr(bag, "coins"), bag.get("coins"))


def case_a_path_is_told_from_a_text():
    print(isinstance(same("a"), NodePath))  # stops: TypeError


def case_a_node_is_not_ready():
    print(hasattr(Guard(), "badge"))
    Guard().has_badge()


async def case_a_timer_is_awaited_and_not_its_signal():
    await Engine.get_main_loop().create_timer(0.01)  # raises: TypeError


def case_a_plain_function_is_started():
    start(same(1))  # raises: TypeError


def case_a_function_in_the_place_of_its_name():
    node = Label()
    node.call_deferred(node.hide)  # raises: TypeError


def case_a_signal_in_the_place_of_a_function():
    node = Label()
    node.ready.connect(node.renamed)  # raises: TypeError


def case_no_constructor_takes_tuples():
    print(Rect2((0, 0), (1, 1)))  # raises: TypeError


def case_no_constructor_takes_so_few():
    print(Vector3(Vector2(1, 2), 0))  # raises: TypeError


def case_a_component_is_given_a_text():
    node = Label()
    node.position.x = "a"  # raises: TypeError


def case_a_packed_array_of_tuples():
    Node().set_meta("points", PackedVector2Array([(1, 2)]))  # raises: TypeError


def case_a_packed_array_of_wide_ints():
    Node().set_meta("counts", PackedInt32Array([2**40]))  # raises: OverflowError


def case_a_float_is_too_large_for_a_component():
    print(Vector2i(Vector2(1e20, 0)))  # raises: OverflowError


def case_a_factor_is_too_large_for_a_component():
    print(Vector2i(1, 2) * 2**32)  # raises: OverflowError


def case_a_component_of_a_frozen_field():
    spawn = Spawn(Vector2())
    spawn.place.x = 3  # raises: FrozenInstanceError


def case_a_vector_with_a_nan_as_a_key():
    print(len({Vector2(math.nan, 0): 1}))  # stops: ValueError


def case_a_member_of_an_enum_in_a_settings_file():
    ConfigFile().set_value("game", "mood", Mood.CALM)  # stops: TypeError


def case_a_script_lists_its_properties():
    for each in Guard().get_property_list():
        if each["type"]:  # The editor's engine has more headings.
            print(each["name"], each["type"], each["usage"])


def case_a_script_lists_its_methods():
    print(bool(Guard().get_method_list()))  # stops: TypeError


def case_a_constant_is_no_iterable():
    print([each for each in 3])  # raises: TypeError


def case_a_choice_among_a_dict():
    print(random.choice(same({0: "a"})))  # stops: TypeError


def case_a_vector_of_ints_is_divided_by_a_float_zero():
    print(Vector2i(1, 1) / same(0.0))  # raises: ZeroDivisionError


def case_functions_and_classes_of_unknown_type():
    same(Callable(show)).call(4)
    guard = same(Guard())
    print(isinstance(guard, same(Node)), type(guard.turn).__name__, type(show).__name__)
    guard.renamed.connect(lambda: guard.shout("halt"))
    guard.renamed.emit()
    guard.alerted.emit()


def case_the_engines_classes_and_methods_as_values():
    kinds = {"label": Label}
    print(kinds["label"]().get_class(), same(Label).new().text, [same(Node().get_parent)()])


def case_a_freed_object_is_held_for_later():
    def held(node):
        yield node

    doomed = Node()
    by_default, in_generator = lambda node=doomed: node is None, held(doomed)
    doomed.free()
    print(by_default(), next(in_generator) is None)


def case_a_bound_method_of_the_engines_is_named_again():
    guard, child = Guard(), Node()
    guard.alerted.connect(Callable(guard.add_child).bind(child))
    guard.alerted.connect(Callable(partial(show, 1)).bind([2]))
    guard.alerted.emit()
    guard.alerted.disconnect(guard.add_child)
    print(guard.get_child_count(), len(guard.alerted.get_connections()))


def case_an_argument_frees_the_one_before_it():
    def freeing(node):
        node.free()
        return True

    child = Node()
    Node().add_child(child, freeing(child))  # raises: ReferenceError


def case_there_is_no_manager():
    with same(None):  # raises: TypeError
        print("inside")


def case_a_handler_gets_its_tuple_back_in_a_file_with_wrong_types():
    def pick(cell: tuple[int, int], layer: Layer) -> None:
        print(cell, repr(layer))

    Callable(pick).bind((1, 2), Layer.TOP).call()
