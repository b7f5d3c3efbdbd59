"""Animations and pauses that a restart can cut short."""

from godot import Node, Tween, exposed, signal


@exposed
class Playback(Node):
    """Lets a coroutine wait for a tween, and tells it whether to go on.

    A killed tween never finishes, so whoever awaited it directly would hang and leak. Waiting
    here always ends: with True when the tween has played, with False after `cancel`.
    """

    _woken = signal()

    def __init__(self) -> None:
        super().__init__()
        self._tweens: list[Tween] = []
        self._cancellations = 0
        self._frames = 0

    def _process(self, _delta: float) -> None:
        self._frames += 1
        self.set_process(False)
        self._woken.emit()

    def _exit_tree(self) -> None:
        self.cancel()

    async def play(self, tween: Tween) -> bool:
        """Wait for `tween` to end. Return False if it was cancelled."""
        self.track(tween)
        cancellations = self._cancellations
        while cancellations == self._cancellations and tween in self._tweens:
            await self._woken
        return cancellations == self._cancellations

    async def wait(self, seconds: float) -> bool:
        """Pause. Return False if the pause was cancelled."""
        tween = self.create_tween()
        tween.tween_interval(seconds)
        return await self.play(tween)

    async def next_frame(self) -> bool:
        """Let a frame pass. Return False if cancelled meanwhile."""
        cancellations = self._cancellations
        frames = self._frames
        self.set_process(True)
        while cancellations == self._cancellations and frames == self._frames:
            await self._woken
        return cancellations == self._cancellations

    def track(self, tween: Tween) -> None:
        """Have `cancel` stop `tween`, without waiting for it."""
        self._tweens.append(tween)
        tween.finished.connect(self._forget_ended)

    def cancel(self) -> None:
        """Stop every tween where it is, and resume everyone who waits with False."""
        self._cancellations += 1
        for tween in self._tweens:
            tween.kill()
        self._tweens.clear()
        self._woken.emit()

    def is_idle(self) -> bool:
        return not self.is_processing() and not any(_is_playing(tween) for tween in self._tweens)

    def _forget_ended(self) -> None:
        self._tweens = [tween for tween in self._tweens if _is_playing(tween)]
        self._woken.emit()


def _is_playing(tween: Tween) -> bool:
    return tween.is_valid() and tween.is_running()
