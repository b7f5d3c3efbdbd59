"""An object is freed while a coroutine waits inside `try`, or the engine is told names unseen."""

from godot import Node, Timer, UndoRedo, exposed, signal, start


@exposed
class Door(Node):  # stops: TypeError
    knocked = signal(times=int)

    def __init__(self) -> None:
        self.is_busy = False
        self.count: int = 0

    async def wait(self, timer: Timer) -> None:
        await timer.timeout

    async def swing(self, timer: Timer) -> None:
        try:  # stops: ReferenceError
            await self.wait(timer)
        except Exception:
            print("caught")
        finally:
            print("ended")

    async def creak(self, timer: Timer) -> None:
        try:
            await timer.timeout
        finally:
            self.is_busy = False


def case_the_signal_comes() -> None:
    door, timer = Door(), Timer()
    start(door.swing(timer))
    timer.timeout.emit()
    door.free()


def case_the_source_is_freed() -> None:
    door, timer = Door(), Timer()
    start(door.swing(timer))
    timer.free()
    print("after")


def case_the_source_is_freed_with_its_parent() -> None:
    door, timer = Door(), Timer()
    door.add_child(timer)
    start(door.swing(timer))
    door.free()
    print("after")


def case_the_owner_is_freed_alone() -> None:
    door = Door()
    start(door.swing(Timer()))
    door.free()
    print("after")


def case_the_ending_concerns_only_the_freed_owner() -> None:
    door = Door()
    start(door.creak(Timer()))
    door.free()
    print("after")


def case_a_float_for_an_int_by_a_history() -> None:
    door, history = Door(), UndoRedo()
    history.create_action("count")
    history.add_do_property(door, "count", 2.5)
    history.commit_action()
    print(door.count)
