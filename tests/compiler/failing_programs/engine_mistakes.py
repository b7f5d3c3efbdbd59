"""Calls that the engine would skip, and values that it would drop."""

from godot import JSON, Callable, Node, export, signal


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


def case_too_many_arguments() -> None:
    bell = Bell()
    bell.rung.connect(lambda: print("rung"))  # reported: TypeError
    bell.rung.emit(1)


def case_too_few_arguments() -> None:
    bell = Bell()
    bell.rung.connect(lambda times: print(times))  # reported: TypeError
    bell.rung.emit()
