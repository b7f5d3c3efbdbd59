"""An animated node whose trip is played out, cancelled, and cut short by being freed."""

from typing import cast

from dicebones.nodes.playback import Playback
from godot import Engine, Node3D, Performance, SceneTree, Vector3, export, exposed, signal, start


@exposed
class Pawn(Node3D):
    step_seconds = export(float, default=0.01)
    landed = signal(stop=int)

    async def hop_along(self, stops: list[Vector3], playback: Playback) -> bool:
        for index, stop in enumerate(stops):
            tween = self.create_tween()
            tween.tween_property(self, "position", stop, self.step_seconds)
            if not await playback.play(tween):
                return False
            self.landed.emit(index)
        return True


async def trip(name: str, pawn: Pawn, playback: Playback) -> None:
    print(name, "starts")
    finished = await pawn.hop_along([Vector3(1, 0, 0), Vector3(2, 0, 0)], playback)
    print(name, "ends", finished)


async def main() -> None:
    tree = cast(SceneTree, Engine.get_main_loop())
    pawn, playback = Pawn(), Playback()
    tree.root.add_child(pawn)
    tree.root.add_child(playback)
    pawn.landed.connect(lambda stop: print("landed", stop))
    await trip("whole", pawn, playback)
    print(pawn.position)

    pawn.step_seconds = 1000.0
    start(trip("cancelled", pawn, playback))
    print("started")
    playback.cancel()
    await tree.process_frame
    await tree.process_frame
    objects = Performance.get_monitor(Performance.OBJECT_COUNT)
    for _ in range(20):
        start(trip("again", pawn, playback))
        playback.cancel()
    await tree.process_frame
    await tree.process_frame
    print("leaked", Performance.get_monitor(Performance.OBJECT_COUNT) - objects)
    pawn.queue_free()
    playback.queue_free()
