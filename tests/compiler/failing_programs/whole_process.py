"""Commits the fault that the environment names."""

from godot import OS, Callable, Node, Resource, has_failed, printerr


def fail(items: list[int]) -> None:
    print({"a": items}["b"])


def main() -> None:
    print("before", has_failed())
    fault = OS.get_environment("FAULT")
    Callable(lambda: printerr("has failed: ", has_failed())).call_deferred()
    if fault == "key":
        fail([])
    if fault == "freed":
        child = Node()
        Node().call_deferred("add_child", child)
        child.free()
    if fault == "stuck":
        clock = Resource()
        clock.changed.connect(lambda: fail([]))
        while True:
            clock.emit_changed()
    print("after")
