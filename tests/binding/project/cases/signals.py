import asyncio
from functools import partial

from scripts.pawn import Side

from godot import Callable, Node, Vector3, load, signal, start


class Bell(Node):
    rang = signal(times=int)

    def __init__(self):
        self.heard = []

    def hear(self, *arguments):
        self.heard.append(arguments)

    async def listen(self, other, log):
        log.append(await other.rang)

    async def relay(self, helper, other, log):
        await helper.listen(other, log)
        log.append("relayed")


def test_a_scenes_connection_is_the_same_as_pythons(stage):
    pawn = stage.add(load("res://scripts/pawn.tscn").instantiate())
    pawn.landed.emit(3, Side.RED)
    assert pawn.story[-1] == (3, Side.RED)
    pawn.landed.disconnect(pawn._on_landed)
    assert not pawn.landed.has_connections()


def test_any_callable_connects_and_disconnects(stage):
    bell, heard = stage.add(Bell()), []
    for make in (lambda: heard.append, lambda: bell.hear, lambda: bell.set_process):
        bell.rang.connect(make())
        assert bell.rang.is_connected(make())
        bell.rang.emit(1)
        bell.rang.disconnect(make())
        bell.rang.emit(0)
    assert (heard, bell.heard, bell.is_processing()) == ([1], [(1,)], True)


def test_arguments_arrive_as_they_were_sent(stage):
    bell, sent = stage.add(Bell()), ((1, 2), Side.RED, [3])
    bell.rang.connect(partial(bell.hear, "first"))
    bell.rang.emit(*sent)
    assert bell.heard == [("first", *sent)]
    assert bell.heard[0][3] is sent[2]


async def test_deferred_bound_and_one_shot_connections(stage):
    bell = stage.add(Bell())
    bell.rang.connect(Callable(bell.hear).bind("b"), Node.CONNECT_DEFERRED | Node.CONNECT_ONE_SHOT)
    bell.rang.emit(Side.RED)
    bell.rang.emit(2)
    assert bell.heard == []
    await stage.frames(2)
    assert bell.heard == [(Side.RED, "b")]


def test_a_lambda_that_uses_self_goes_with_its_node(stage):
    class Listener(Node):
        def __init__(self, bell):
            bell.rang.connect(lambda times: self.set_name("heard"))

    bell = stage.add(Bell())
    Listener(bell).free()
    assert not bell.rang.has_connections()


def test_await_gives_nothing_the_argument_or_a_list(stage):
    bell, log = stage.add(Bell()), []
    for arguments in (), (1,), (1, 2):
        start(bell.listen(bell, log))
        bell.rang.emit(*arguments)
    assert log == [None, 1, [1, 2]]


async def test_a_tween_moves_a_property_and_a_python_attribute(stage):
    pawn = stage.add(load("res://scripts/pawn.tscn").instantiate())
    pawn.glow, steps = 0.0, []
    tween = pawn.create_tween()
    tween.tween_property(pawn, "position", Vector3.UP, 0.1).from_(Vector3.DOWN)
    tween.tween_property(pawn, "glow", 2.0, 0.1)
    tween.tween_method(steps.append, 0, 3, 0.1)
    await tween.finished
    assert (pawn.position, pawn.glow, steps[-1]) == (Vector3.UP, 2.0, 3)


async def test_an_async_handler_starts_by_itself(stage):
    async def handler(times):
        log.append("began")
        await stage.frames()
        log.append("ended")

    bell, log = stage.add(Bell()), []
    bell.rang.connect(handler)
    bell.rang.emit(1)
    assert log == ["began"]
    await stage.frames(2)
    assert log == ["began", "ended"]


def test_a_freed_nodes_coroutine_never_resumes(stage):
    bell, doomed, log = stage.add(Bell()), Bell(), []
    start(doomed.listen(bell, log))
    doomed.free()
    bell.rang.emit(1)
    assert log == []


def test_what_a_freed_node_awaited_runs_to_its_end(stage):
    bell, doomed, log = stage.add(Bell()), Bell(), []
    start(doomed.relay(bell, bell, log))
    doomed.free()
    bell.rang.emit(1)
    assert log == [1]


def test_a_coroutine_is_closed_when_its_signal_goes(stage):
    async def wait(bell):
        try:
            await bell.rang
        finally:
            log.append("closed")

    bell, log = Bell(), []
    start(wait(bell))
    bell.free()
    assert log == ["closed"]


def test_awaiting_asyncio_is_explained(stage):
    start(asyncio.sleep(0))
    assert "only signals and coroutines can be awaited" in stage.take_errors()[0]
