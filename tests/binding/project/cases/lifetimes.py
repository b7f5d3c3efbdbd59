"""Objects end when nothing can reach them, and no sooner."""

import abc
import gc
import sys
import threading
import weakref
from contextlib import suppress
from functools import partial

import pytest

from godot import (
    Callable,
    Node,
    Object,
    RefCounted,
    Resource,
    is_instance_id_valid,
    load,
    signal,
    start,
)


class Purse(RefCounted):
    spent = signal()

    def __init__(self):
        self.times = 0

    def count(self, amount=1):
        self.times += amount

    def listen(self, to, flags=0):
        to.connect(lambda: self.count(), flags)

    async def wait(self):
        await self.spent


def own_signal(purse):
    purse.listen(purse.spent)


def plain_variable(purse):
    purse.spent.connect(lambda: purse.count())


def a_partial(purse):
    purse.spent.connect(partial(purse.count, 1))


def bound(purse):
    purse.spent.connect(Callable(lambda amount: purse.count(amount)).bind(1))


def kept_and_connected(purse):
    purse.callback = Callable(lambda: purse.count())
    purse.spent.connect(purse.callback)


def metadata(purse):
    own_signal(purse)
    purse.set_meta("callback", lambda: purse)


def each_other(purse):
    purse.other = Purse()
    purse.listen(purse.spent)
    purse.listen(purse.other.spent)
    purse.other.listen(purse.spent)


def a_resource(purse):
    purse.resource = resource = Resource()
    resource.changed.connect(lambda: (resource, purse))
    own_signal(purse)


def awaiting(purse):
    start(purse.wait())
    own_signal(purse)


TIES = [own_signal, plain_variable, a_partial, bound, kept_and_connected]
TIES += [metadata, each_other, a_resource, awaiting]


async def collect(stage):
    for _ in range(2):
        gc.collect()
        await stage.frames(2)


def tied(tie):
    purse = Purse()
    tie(purse)
    return purse


async def test_a_cycle_through_a_callable_is_freed(stage):
    ids = {tie.__name__: tied(tie).get_instance_id() for tie in TIES}
    await collect(stage)
    alive = [name for name, each in ids.items() if is_instance_id_valid(each)]
    assert not alive, alive


async def test_a_cycle_that_python_or_the_engine_holds_still_works(stage):
    held = [tied(tie) for tie in TIES]
    stage.set_meta("purses", [tied(tie) for tie in TIES])
    await collect(stage)
    for purse in [*held, *stage.get_meta("purses")]:
        purse.spent.emit()
        assert purse.times == 1


async def test_a_copy_of_the_callable_elsewhere_keeps_the_cycle(stage):
    purse = tied(kept_and_connected)
    stage.renamed.connect(purse.callback)
    watch = weakref.ref(purse)
    del purse
    await collect(stage)
    stage.renamed.emit()
    assert watch().times == 1


async def test_a_freed_node_lets_go_of_what_its_lambdas_hold(stage):
    class Waiter(Node):
        def __init__(self):
            stage.set_meta("callback", lambda: self)

    waiter = Waiter()
    watch = weakref.ref(waiter)
    waiter.free()
    del waiter
    await collect(stage)
    assert watch() is None
    assert not stage.get_meta("callback").is_valid()


def test_a_gdscripts_method_keeps_its_object_for_the_call(stage):
    assert load("res://scripts/ledger.gd").new().is_state_typed()


def test_threads_make_objects_side_by_side(stage):
    class Item(Resource):
        def __init__(self):
            self.set_meta("note", note)

    def make():
        for _ in range(400):
            made.append(Item().get_meta("note"))

    note, made, interval = object(), [], sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    workers = [threading.Thread(target=make) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    sys.setswitchinterval(interval)
    assert made == [note] * 1600


def test_an_object_whose_init_fails_is_freed(stage):
    class Fussy(Node):
        def __init__(self, is_happy=False):
            ids.append(self.get_instance_id())
            self.add_child(Node())
            if not is_happy:
                raise ValueError

    class Heir(Fussy, abc.ABC):
        pass

    class Forgiving(Fussy):
        def __init__(self):
            with suppress(ValueError):
                super().__init__()

    class Bare(Object):
        def __init__(self):
            ids.append(self.get_instance_id())
            raise ValueError

    ids, orphans = [], Node.get_orphan_node_ids()
    for make in Fussy, Fussy.new, Heir, Bare, partial(Fussy, 1, 2):
        with pytest.raises((ValueError, TypeError)):
            make()
    assert len(ids) == 4
    assert not any(map(is_instance_id_valid, ids))
    assert Node.get_orphan_node_ids() == orphans
    assert stage.add(Forgiving()).get_child_count() == stage.add(Heir(True)).get_child_count() == 1
