"""Coroutines start eagerly, and resume in the same order in both runtimes."""

from collections.abc import Awaitable, Callable
from typing import cast

from godot import Engine, Node, SceneTree, exposed, signal, start


@exposed
class Bell(Node):
    rang = signal()
    struck = signal(hour=int)
    chimed = signal(hour=int, loud=bool)

    def __init__(self) -> None:
        super().__init__()
        self.heard = 0

    async def _ready(self) -> None:
        print("ready begins")
        await self.rang
        print("ready ends")

    async def next_hour(self) -> int:
        hour: int = await self.struck
        self.heard += 1
        return hour

    async def add_up(self) -> None:
        print(self.heard + await self.next_hour(), [await self.next_hour() for _ in range(2)])

    async def on_struck(self, hour: int) -> None:
        print("handler begins", hour)
        print("handler ends", await self.chimed)


class Waiter:
    def __init__(self, bell: Bell) -> None:
        self._bell = bell

    async def wait(self, name: str) -> None:
        await self._bell.rang
        print(name, "woke, though nothing else held it")


async def at_once(value: int) -> int:
    return value


async def twice(action: Callable[[], Awaitable[int]]) -> int:
    return await action() + await action()


async def main() -> None:
    tree = cast(SceneTree, Engine.get_main_loop())
    bell = Bell()
    tree.root.add_child(bell)
    start(Waiter(bell).wait("first"))
    start(Waiter(bell).wait("second") if bell.heard else Waiter(bell).wait("third"))
    bell.rang.connect(lambda: start(bell.add_up()), Node.CONNECT_ONE_SHOT)
    bell.rang.emit()
    for hour in range(1, 4):
        bell.struck.emit(hour)
    bell.struck.connect(bell.on_struck)
    bell.struck.emit(9)
    bell.chimed.emit(9, True)

    async def nested(value: int) -> int:
        await tree.process_frame
        return value * 2

    print(await twice(lambda: nested(2)), await (at_once(1) if bell.heard else nested(1)))
    steps: list[float] = []
    tween = bell.create_tween()
    tween.tween_method(lambda value: steps.append(value), 0.0, 1.0, 0.001)
    tween.tween_callback(lambda: print("callback", steps[-1]))
    await tween.finished
    start(bell.next_hour())
    bell.queue_free()
    await tree.process_frame
    await tree.process_frame
    print("a freed node's coroutine is dropped")
