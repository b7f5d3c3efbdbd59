"""A method's own object is freed, although no code calls `free()`."""

from godot import Node2D, exposed, signal


@exposed
class Mine(Node2D):
    tripped = signal()

    def set_off(self, other: "Mine") -> None:
        other.tripped.connect(self.free)
        other.tripped.emit()
        print(self.position)  # raises: ReferenceError

    def vanish(self) -> None:
        self.call("free")
        print(self.position)  # raises: ReferenceError


def case_by_a_handler() -> None:
    Mine().set_off(Mine())


def case_by_name() -> None:
    Mine().vanish()
