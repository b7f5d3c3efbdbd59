"""Throws random input at the real scenes, and checks now and then that nothing has come loose."""

import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from dicebones.tools._remote.client import Remote
from dicebones.tools._remote.link import EngineError
from dicebones.tools._remote.playing import faults, perform, useful_actions
from dicebones.tools._remote.widgets import Point
from dicebones.tools._replay import replay
from dicebones.tuning import Tuning

_KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right", "Space", "Enter", "Tab", *"1234H"]
_SIZES = [(1920, 1080), (1280, 720), (1024, 768), (844, 390), (390, 844), (360, 640), (568, 270)]
# Mostly less than an animation takes, so that the next input lands in the middle of one.
_PAUSES = [0, 0, 1, 1, 2, 3, 5, 8, 13, 30]
_INPUTS_BETWEEN_CHECKS = 25
_PAD_BUTTONS = [0, 1, 11, 12, 13, 14]
_PAD_Y = 3
_MODIFIERS = ["ctrl", "alt", "meta"]
# Longer than the moment in which the game takes a press for the second half of a double tap.
_BREATH_SECONDS = 0.5


class Soak:
    """The same seed gives the same inputs and the same games. `home` is where `remote` saves."""

    def __init__(self, remote: Remote, home: Path, seed: int) -> None:
        self.tally: Counter[str] = Counter()
        self._remote = remote
        self._home = home
        self._random = random.Random(seed)
        self._thumb_place: Point | None = None
        self._gestures: dict[Callable[[], None], float] = {
            self._play: 30,
            self._key: 22,
            self._click: 12,
            self._tap: 8,
            self._swipe: 6,
            self._gamepad: 6,
            self._hover: 4,
            self._resize: 3,
            self._any_button: 2,
            self._shortcut: 3,
            self._thumb: 2,
            self._pinch: 1,
            self._cancelled_touch: 1,
            self._look_away: 1,
            self._undo: 0.5,
            self._restart_and_undo: 0.5,
            self._restart: 0.5,
            self._escape: 0.5,
        }
        remote.eval(f"seed({seed})")

    def step(self) -> None:
        """Give one input. Raise EngineError if the game has gone wrong."""
        (gesture,) = self._random.choices(list(self._gestures), list(self._gestures.values()))
        gesture()
        self._remote.frames(self._random.choice(_PAUSES))
        self.tally["inputs"] += 1
        if self.tally["inputs"] % _INPUTS_BETWEEN_CHECKS == 0:
            self.check()

    def check(self) -> None:
        remote = self._remote
        game = self._calm_down()
        if game == "menu":
            return
        if wrong := faults(remote, game):
            raise EngineError("\n".join(["The view differs from the rules:", *wrong]))
        self.tally[f"{game} checks"] += 1
        if actions := useful_actions(remote.report()):
            self._check_turn_goes_on(game, actions[0])
        else:
            self.tally[f"{game} games finished"] += 1
            self._restart()

    def _calm_down(self) -> str:
        """Let go of the screen and wait, and return the name of the scene."""
        remote = self._remote
        if self._thumb_place is not None:
            self._thumb()
        remote.seconds(_BREATH_SECONDS)
        remote.settle()
        for button in ("OK", "Close"):
            if button in remote.texts():
                remote.press(button)
                remote.seconds(_BREATH_SECONDS)
        return remote.scene_name().lower()

    def _saves(self) -> dict[str, str]:
        """Without the record, which the coach adds to in its own time."""
        return {
            path.name: path.read_text()
            for path in self._home.glob("*.json")
            if path.name != "record.json"
        }

    def _harmless(self, name: str, gesture: Callable[[], None]) -> None:
        """Make a gesture that must not count as an action."""
        if self._calm_down() == "menu":
            gesture()
            return
        before = self._saves()
        gesture()
        self._remote.frames(2)
        if self._saves() != before:
            raise EngineError(f"{name} changed the saves, at {self._remote.report()}")

    def _check_turn_goes_on(self, game: str, action: int | str) -> None:
        save = self._home / f"{game}.json"
        before = save.read_text() if save.exists() else ""
        perform(self._remote, game, action)
        self._remote.settle()
        if save.exists() and save.read_text() == before:
            raise EngineError(f"{action!r} did nothing in {self._remote.report()}")
        kept = save if save.exists() else self._home / f"last-{game}.json"
        saved, shown = replay(kept, Tuning()), self._remote.report()
        if saved | {"messages": []} != shown | {"messages": []}:
            raise EngineError(f"The save holds {saved}, but the game is at {shown}")

    def _play(self) -> None:
        """Do what a player might mean to, since blind input alone seldom finishes a game."""
        remote = self._remote
        remote.frames(1)
        if self._random.random() < 0.5:
            remote.settle()
        game = remote.scene_name().lower()
        if game == "menu":
            self._any_button()
        elif actions := useful_actions(remote.report()):
            perform(remote, game, self._random.choice(actions))

    def _key(self) -> None:
        self._remote.key(self._random.choice(_KEYS), echo=self._random.random() < 0.1, frames=0)

    def _click(self) -> None:
        self._remote.click(self._point(), frames=0)

    def _tap(self) -> None:
        self._remote.tap(self._point(), frames=0, finger=self._free_finger())

    def _hover(self) -> None:
        self._remote.hover(self._point(), frames=0)

    def _swipe(self) -> None:
        self._remote.swipe(self._point(), self._point(), frames=0, finger=self._free_finger())

    def _free_finger(self) -> int:
        return 0 if self._thumb_place is None else 1

    def _thumb(self) -> None:
        """Rest a thumb on the screen's edge, or lift it."""
        if self._thumb_place is None:
            self._thumb_place = (2.0, self._point()[1])
            self._remote.finger(self._thumb_place, True, frames=0)
        else:
            self._remote.finger(self._thumb_place, False, frames=0)
            self._thumb_place = None

    def _pinch(self) -> None:
        if self._thumb_place is None:
            self._remote.pinch(self._point(), frames=0)

    def _cancelled_touch(self) -> None:
        point = self._point()
        self._remote.finger(point, True, finger=2)
        self._harmless("A cancelled touch", lambda: self._remote.cancel_touch(point, finger=2))

    def _shortcut(self) -> None:
        key, modifier = self._random.choice([*_KEYS, "R", "U"]), self._random.choice(_MODIFIERS)
        self._harmless(f"{modifier}+{key}", lambda: self._remote.key(key, holding=modifier))

    def _look_away(self) -> None:
        def play_another_game() -> None:
            self._remote.focus(False)
            self._remote.pad_button(self._random.choice([_PAD_Y, *_PAD_BUTTONS]))
            self._remote.focus(True)

        self._harmless("A gamepad without the focus", play_another_game)

    def _undo(self) -> None:
        self._remote.key("U", frames=0)

    def _restart_and_undo(self) -> None:
        remote = self._remote
        game = self._calm_down()
        if game == "menu" or not (actions := useful_actions(remote.report())):
            return
        perform(remote, game, actions[0])  # Only a game with a move in it is kept.
        self._calm_down()
        if not useful_actions(report := remote.report()):
            return
        save = self._saves()[f"{game}.json"]
        for _ in range(self._random.randint(1, 3)):
            remote.key("R", frames=self._random.choice(_PAUSES))
        remote.key("U")
        is_shown = remote.report() | {"messages": []} == report | {"messages": []}
        if not is_shown or self._saves()[f"{game}.json"] != save:
            raise EngineError(f"Undo gave {remote.report()} in place of {report}")
        self.tally["games had back"] += 1

    def _gamepad(self) -> None:
        if self._random.random() < 0.5:
            self._remote.pad_button(self._random.choice(_PAD_BUTTONS), frames=0)
        else:
            axis = self._random.randrange(2)
            self._remote.pad_axis(axis, self._random.uniform(-1, 1))
            self._remote.pad_axis(axis, 0, frames=0)

    def _resize(self) -> None:
        width, height = self._random.choice(_SIZES)
        ratio, touch = self._random.randint(1, 3), self._random.random() < 0.5
        self._remote.resize(width, height, ratio, touch=touch, frames=1)

    def _any_button(self) -> None:
        if buttons := [widget for widget in self._remote.controls() if "Button" in widget.kind]:
            self._remote.click(self._random.choice(buttons).rect.centre, frames=0)

    def _restart(self) -> None:
        self._remote.key("R", frames=0)

    def _escape(self) -> None:
        self._remote.key("Escape", frames=0)

    def _point(self) -> Point:
        width, height = self._remote.eval("root.get_visible_rect().size")
        return self._random.uniform(0, width), self._random.uniform(0, height)
