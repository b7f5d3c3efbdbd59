"""Each of these works or raises. None may crash."""

import threading

import pytest

import godot
from godot import Label, MeshInstance3D, Node, Node3D, Vector2i, Vector3, start


def test_a_freed_object_raises_wherever_it_is_used(stage):
    node = Label()
    node.free()
    uses = [node.get_name, node.free, lambda: node.text, lambda: stage.add_child(node)]
    uses += [lambda: setattr(node, "text", ""), node.ready.emit, lambda: stage.call("add", node)]
    for use in uses:
        with pytest.raises(ReferenceError, match="the Label has been freed"):
            use()
    assert not godot.is_instance_valid(node)
    assert str(node).startswith("<freed Label")
    assert godot.var_to_str([node]) == "[null]"


def test_a_wrong_argument_raises_and_changes_nothing(stage):
    node = stage.add(MeshInstance3D())
    node.position, node.mesh = Vector3.UP, godot.BoxMesh()
    for name, value in ("position", "up"), ("position", None), ("mesh", stage), ("mesh", object()):
        with pytest.raises(TypeError, match=f"{name} must be"):
            setattr(node, name, value)
    assert node.position == Vector3.UP
    assert node.mesh is not None


def test_other_bad_calls_raise(stage):
    looped = []
    looped.append(looped)
    mistakes = [
        (TypeError, lambda: stage.get_child()),
        (TypeError, lambda: stage.get_child(0, True, 1)),
        (TypeError, lambda: Node3D.get_position(stage)),
        (TypeError, lambda: Node.get_name(None)),
        (TypeError, lambda: Vector3("a", 2)),
        (TypeError, lambda: Vector3(*range(100))),
        (TypeError, lambda: Vector3.UP + 1),
        (TypeError, lambda: -godot.Basis()),
        (TypeError, lambda: Vector3.UP.dot(1)),
        (TypeError, lambda: godot.lerpf("a", 1, 1)),
        (TypeError, lambda: godot.CanvasItem()),
        (TypeError, lambda: Node("name")),
        (TypeError, lambda: godot.Resource().free()),
        (TypeError, lambda: godot.var_to_str(godot.PackedInt32Array(["a"]))),
        (TypeError, lambda: stage.ready.emit(*range(100))),
        (TypeError, lambda: start(print)),
        (OverflowError, lambda: stage.set_meta("big", 2**64)),
        (RecursionError, lambda: stage.set_meta("loop", looped)),
        (UnicodeError, lambda: stage.set_name("\ud800")),
        (ZeroDivisionError, lambda: Vector2i.ONE / 0),
        (IndexError, lambda: Vector3.UP[3]),
        (AttributeError, lambda: stage.call("nothing")),
        (AttributeError, lambda: setattr(stage.get_tree(), "pawsed", True)),
        (ReferenceError, lambda: godot.Callable()()),
        (ReferenceError, lambda: godot.EditorInterface.get_base_control()),
    ]
    for error, mistake in mistakes:
        with pytest.raises(error):
            mistake()


def test_an_exception_survives_what_is_freed_on_its_way_up(stage):
    with pytest.raises(ZeroDivisionError):
        print(godot.Callable(lambda: None), 1 / 0)
    with pytest.raises(OverflowError):
        stage.call("add", object(), lambda: None, 2**64)


async def test_an_exception_in_any_callback_is_reported_and_the_game_goes_on(stage):
    def failing(name):
        def callback(self, *arguments):
            raise ValueError(name)

        return callback

    names = ["__init__", "_enter_tree", "_ready", "_process", "_physics_process", "_input"]
    names += ["_notification", "_get", "_set", "_get_property_list", "_to_string", "_exit_tree"]
    members = {name: failing(name) for name in names}
    faulty = type("Faulty", (Node,), {**members, "__module__": __name__})
    template = faulty.__new__(faulty)
    node = Node()
    node.set_script(template.get_script())
    template.free()
    stage.add(node)
    node.get("a"), node.set("a", 1), node.get_property_list(), str(node)
    stage.get_viewport().push_input(godot.InputEventKey())
    node.renamed.connect(lambda: failing("handler")(None))
    node.renamed.emit()
    await stage.frames(3)
    node.free()
    errors = stage.take_errors()
    assert {error.rpartition(" ")[2] for error in errors} == {*names, "handler"}
    assert all(error.startswith("res://cases/mistakes.py:") for error in errors)


def test_endless_recursion_through_a_signal_raises(stage):
    stage.renamed.connect(lambda: stage.renamed.emit())
    with pytest.raises(RecursionError):
        stage.renamed.emit()


async def test_an_exception_after_an_await_is_reported(stage):
    async def fail_later():
        await stage.frames()
        raise KeyError("লুডু")

    start(fail_later())
    await stage.frames(2)
    assert stage.take_errors()[0].endswith("KeyError: 'লুডু'")


async def test_a_node_cannot_be_freed_under_the_engines_feet(stage):
    class Rash(Node):
        def _process(self, delta):
            self.set_process(False)
            self.get_parent().free()

    stage.add(Node()).add_child(Rash())
    await stage.frames(2)
    assert "call queue_free() instead" in stage.take_errors()[0]


def test_a_signals_sender_cannot_be_freed_by_its_handler(stage):
    node = stage.add(Node())
    node.renamed.connect(lambda: node.free())
    node.name = "Renamed"
    assert "call queue_free() instead" in stage.take_errors()[-1]
    assert godot.is_instance_valid(node)


def test_broken_scripts_load_but_do_not_run(stage):
    texts = {
        "syntax": (b"exposed = (\n", "1: SyntaxError"),
        "raises": (b"# exposed\n1 / 0\n", "2: ZeroDivisionError"),
        "binary": (b"exposed = '\xff'\n", "1: SyntaxError"),
        "no_class": (b"", "1: TypeError: a script needs a class that is marked @exposed"),
    }
    for name, (text, message) in texts.items():
        file = godot.FileAccess.open(f"res://{name}.py", godot.FileAccess.WRITE)
        file.store_buffer(text)
        file.close()
        stage.add(Node()).set_script(godot.load(f"res://{name}.py"))
        (error,) = stage.take_errors()
        assert error.startswith(f"res://{name}.py:{message}")


async def test_python_threads_call_the_engine(stage):
    def work(number):
        curve = godot.Curve3D()
        for step in range(500):
            curve.add_point(Vector3(number, step, 0) * 2)
        stage.call_deferred("set_meta", f"sum{number}", curve.get_point_position(499).y)

    threads = [threading.Thread(target=work, args=[number]) for number in range(4)]
    for thread in threads:
        thread.start()
    await stage.until(lambda: len(stage.get_meta_list()) == 4)
    assert [stage.get_meta(f"sum{number}") for number in range(4)] == [998] * 4


def test_a_thread_that_fails_or_touches_the_tree_is_reported(stage):
    for work in (lambda: 1 / 0), (lambda: stage.set_process_mode(Node.PROCESS_MODE_ALWAYS)):
        thread = threading.Thread(target=work)
        thread.start()
        thread.join()
        assert len(stage.take_errors()) == 1


def test_the_engines_threads_call_python(stage):
    thread, squares = godot.Thread(), {}
    thread.start(lambda: Vector3.ONE * 3)
    assert thread.wait_to_finish() == Vector3(3, 3, 3)
    pool = godot.WorkerThreadPool
    pool.wait_for_group_task_completion(
        pool.add_group_task(lambda n: squares.update({n: n * n}), 99)
    )
    assert squares == {n: n * n for n in range(99)}


def test_what_is_still_held_at_exit_is_no_leak(stage):
    """The harness checks the exit."""

    async def wait_for_ever():
        await stage.get_tree().create_timer(1e9).timeout

    def spin():
        while True:
            godot.OS.delay_msec(1)
            godot.Resource()

    start(wait_for_ever())
    loot = godot.load("res://scripts/loot.py").new()
    loot.itself = loot
    godot.Input.joy_connection_changed.connect(lambda *_: loot)
    godot.Engine.set_meta("loot", loot)
    godot.kept = [loot, godot.StandardMaterial3D(), godot.Transform3D(), godot.Callable(print)]
    threading.Thread(target=spin, daemon=True).start()
    assert godot.Engine.get_meta("loot") is loot
