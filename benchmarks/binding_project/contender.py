"""The Python side of the race. baseline.gd does the same work."""

from godot import Input, Node3D, Vector3, exposed, lerpf, signal


@exposed
class Contender(Node3D):
    ticked = signal(count=int)
    nudged = signal(count=int)

    def __init__(self) -> None:
        self._ticks = 0

    def _ready(self) -> None:
        self.ticked.connect(self._on_ticked)
        self.connect("nudged", self._on_nudged)

    def _process(self, delta: float) -> None:
        self.position += Vector3.RIGHT * delta

    def empty_loop(self, repeats: int) -> None:
        for _ in range(repeats):
            pass

    def method_call(self, repeats: int) -> None:
        for _ in range(repeats):
            self.is_inside_tree()

    def method_call_with_argument(self, repeats: int) -> None:
        for _ in range(repeats):
            self.set_process_priority(0)

    def object_result(self, repeats: int) -> None:
        for _ in range(repeats):
            self.get_parent()

    def resource_result(self, repeats: int) -> None:
        for _ in range(repeats):
            self.get_world_3d()

    def string_argument(self, repeats: int) -> None:
        for _ in range(repeats):
            Input.is_action_pressed("ui_left")

    def property_read(self, repeats: int) -> Vector3:
        place = Vector3.ZERO
        for _ in range(repeats):
            place = self.position
        return place

    def property_write(self, repeats: int) -> None:
        place = Vector3(1, 2, 3)
        for _ in range(repeats):
            self.position = place

    def vector_arithmetic(self, repeats: int) -> Vector3:
        place = Vector3.ZERO
        step = Vector3(1, 2, 3)
        for _ in range(repeats):
            place = place + step * 0.5
        return place

    def vector_construction(self, repeats: int) -> Vector3:
        place = Vector3.ONE
        for _ in range(repeats):
            place = Vector3(place.z, 0.0, place.x)
        return place

    def vector_method(self, repeats: int) -> float:
        length = 0.0
        step = Vector3(1, 2, 3)
        for _ in range(repeats):
            length = step.length()
        return length

    def utility_function(self, repeats: int) -> float:
        level = 0.0
        for _ in range(repeats):
            level = lerpf(level, 1.0, 0.001)
        return level

    def other_node(self, repeats: int) -> Vector3:
        other, place = self.get_parent().get_child(0), Vector3.ZERO
        assert isinstance(other, Node3D)
        for _ in range(repeats):
            place = other.position
        return place

    def indexing(self, repeats: int) -> int:
        items, place = [1, 2, 3, 0], 0
        for _ in range(repeats):
            place = items[place]
        return place

    def indexing_in_order(self, repeats: int) -> int:
        items, item = [1] * repeats, 0
        for index in range(len(items)):
            item = items[index]
        return item

    def int_sum(self, repeats: int) -> int:
        total = 0
        for step in range(repeats):
            total += step
        return total

    def int_arithmetic_in_bounds(self, repeats: int) -> int:
        state = 1
        for _ in range(repeats):
            state = (state * 75 + 74) % 65537
        return state

    def signal_emit(self, repeats: int) -> None:
        for _ in range(repeats):
            self.ticked.emit(1)

    def checked_signal(self, repeats: int) -> None:
        for _ in range(repeats):
            self.nudged.emit(1)

    def _on_nudged(self, count: int) -> None:
        self._ticks = count

    def _on_ticked(self, count: int) -> None:
        self._ticks = count
