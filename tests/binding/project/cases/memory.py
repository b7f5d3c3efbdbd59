import gc
import sys
import weakref

from scripts.loot import Loot

from godot import (
    OS,
    Node,
    Node3D,
    PackedScene,
    Performance,
    Transform3D,
    Vector3,
    export,
    onready,
    signal,
    start,
)


class Busy(Node3D):
    stops = export(list[int], default=[1])
    parent = onready(Node, "..")
    done = signal()

    async def _ready(self):
        self.parent.renamed.connect(lambda: self.done.emit())
        self.done.connect(self.wait)
        start(self.wait())
        await self.done

    async def wait(self):
        await self.parent.renamed


async def usage(stage):
    await stage.frames(2)
    gc.collect()
    await stage.frames(2)
    objects = Performance.get_monitor(Performance.OBJECT_COUNT)
    return objects, OS.get_static_memory_usage(), sys.getallocatedblocks()


async def assert_flat(stage, work, rounds):
    """The first round fills caches. A leak of one byte or block an item is far above the slack."""
    await work()
    before = await usage(stage)
    for _ in range(rounds):
        await work()
    objects, engine_bytes, python_blocks = (
        now - then for now, then in zip(await usage(stage), before, strict=True)
    )
    assert (objects, engine_bytes < 8000, python_blocks < 1000) == (0, True, True), (
        engine_bytes,
        python_blocks,
    )


async def test_a_million_calls_leave_memory_flat(stage):
    async def work():
        for number in range(10_000):
            node.transform = Transform3D().translated(node.position * 0 + Vector3.UP)
            node.set_meta("note", {"n": [str(number), note]})
            node.get_meta("note")
            node.renamed.emit()

    node, note = stage.add(Node3D()), object()
    node.renamed.connect(lambda: "a result")
    await assert_flat(stage, work, rounds=10)


async def test_ten_thousand_scripted_nodes_leave_memory_flat(stage):
    async def work():
        for _ in range(1000):
            stage.add(scene.instantiate()).free()
        await stage.frames()

    scene = PackedScene()
    scene.pack(stage.add(Busy()))
    await assert_flat(stage, work, rounds=10)


async def test_scripted_resources_and_awaited_tweens_leave_memory_flat(stage):
    async def work():
        for _ in range(500):
            loot = Loot().duplicate()
            loot.itself = loot
        for _ in range(20):
            tween = stage.create_tween()
            tween.tween_callback(lambda: None)
            await tween.finished
        gc.collect()  # Or the peak, and so the size of the engine's tables, would vary.

    await assert_flat(stage, work, rounds=5)


async def test_a_resources_instance_lives_just_as_long_as_either_side_holds_it(stage):
    loot = Loot()
    loot.note = "kept"
    watch = weakref.ref(loot)
    await stage.frames(2)
    stage.set_meta("loot", loot)
    del loot
    await usage(stage)
    assert stage.get_meta("loot").note == "kept"
    stage.remove_meta("loot")
    await stage.frames(2)
    assert watch() is None
