"""Calls that the engine would skip, and values that it would drop."""

from typing import Any

from godot import JSON, Callable, Engine, Node, SceneTree, Vector2i, export, signal


class Bell(Node):
    volume = export(list[float])  # reported: TypeError
    rung = signal()

    def __init__(self) -> None:
        super().__init__()
        self.strokes = 0

    def count(self, times: int) -> None:  # stops: TypeError
        print(times)


def case_an_argument_of_another_type() -> None:
    bell = Bell()
    bell.rung.connect(bell.count)
    bell.rung.emit("twice")


def case_a_method_that_is_not_there() -> None:
    Bell().call("chime")  # raises: AttributeError


def case_a_type_that_mypy_is_told_to_ignore() -> None:
    Bell().strokes = "many"  # type: ignore[assignment]  # stops: TypeError


def case_an_export_of_another_type() -> None:
    Bell().set("volume", ["loud"])


def case_a_float_from_json_as_an_index() -> None:
    place: int = JSON.parse_string("1")
    print([1, 2][place])  # raises: TypeError


def case_an_error_in_a_handler() -> None:
    bell = Bell()
    bell.rung.connect(Callable(lambda size: [1][int(size)]).bind(1))  # raises: IndexError
    bell.rung.emit()


def case_an_engine_method_by_name_with_too_few_arguments() -> None:
    Bell().call("set_process_priority")  # raises: TypeError


def case_an_engine_method_by_name_with_a_text_for_a_number() -> None:
    bell = Bell()
    print(bell.call("set_process_priority", 2.5), bell.process_priority)
    bell.call("set_process_priority", "3")  # raises: TypeError


def case_an_engine_method_as_a_callable() -> None:
    Callable(Bell(), "set_process_priority").call("3")  # raises: TypeError


def case_an_engine_method_of_unknown_type() -> None:
    method: Any = Bell().set_process_priority
    method("3")  # raises: TypeError


def case_an_engine_method_that_a_signal_does_not_suit() -> None:
    bell = Bell()
    bell.rung.connect(Callable(bell.set_process_priority).bind(1))
    bell.renamed.connect(Callable(bell, "set_process_priority"))  # stops: TypeError


def case_an_engine_method_that_a_tween_does_not_suit() -> None:
    bell = Bell()
    tree = Engine.get_main_loop()
    assert isinstance(tree, SceneTree)
    tween = tree.create_tween()
    tween.tween_method(bell.set_process_priority, 0, 1, 1.0)
    tween.tween_callback(Callable(bell, "set_process_priority"))  # stops: TypeError
    tween.kill()


def case_too_many_arguments() -> None:
    bell = Bell()
    bell.rung.connect(lambda: print("rung"))  # reported: TypeError
    bell.rung.emit(1)


def case_too_few_arguments() -> None:
    bell = Bell()
    bell.rung.connect(lambda times: print(times))  # reported: TypeError
    bell.rung.emit()


def unknown(value: object) -> Any:
    return value


def case_too_few_arguments_for_the_engine_by_a_signal() -> None:
    bell = Bell()
    bell.rung.connect(bell.set_process_priority)
    bell.rung.emit(1)
    print(bell.process_priority)
    bell.rung.emit()  # stops: TypeError


def case_too_few_arguments_for_the_engine_down_a_tree() -> None:
    Bell().propagate_call("set_process_priority")  # stops: TypeError


def case_too_few_arguments_for_the_engine_on_an_unknown_object() -> None:
    bell = unknown(Bell())
    bell.connect("renamed", bell.set_process_priority)  # stops: TypeError


def case_too_much_unbound() -> None:
    Callable(Bell().set_process_priority).bind(1).unbind(1).call()  # raises: TypeError


def wide() -> int:
    return 2**40 + 3


def case_a_wide_int_for_a_method() -> None:
    Bell().set_process_priority(wide())  # raises: OverflowError


def case_a_wide_int_for_a_property() -> None:
    Bell().process_priority = wide()  # raises: OverflowError


def case_a_wide_int_for_a_vector() -> None:
    print(Vector2i(-(2**31), wide() % 7))
    print(Vector2i(wide(), 1))  # raises: OverflowError


def case_a_wide_int_by_name() -> None:
    Bell().set("process_priority", wide())  # raises: OverflowError


def case_a_wide_int_for_an_unknown_object() -> None:
    unknown(Bell()).set_process_priority(wide())  # raises: OverflowError
