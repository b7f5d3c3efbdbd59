"""Starts the game, and plays it as a person would."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from dicebones.tools._display import any_display
from dicebones.tools._engine.project import prepare, private_settings
from dicebones.tools._paths import ROOT
from dicebones.tools._remote.inputs import FRAMES_PER_SECOND, Inputs
from dicebones.tools._remote.link import EngineError, Link
from dicebones.tools._remote.widgets import Point, Rect, Widget
from dicebones.tools._remote.wire import literal
from dicebones.tools._tuning import CONFIG_VARIABLE

# Ten minutes of game time: an AI's run of turns is over long before, at the slowest tuning.
_MOST_FRAMES_TO_SETTLE = 600 * FRAMES_PER_SECOND


class RefusedFileError(Exception):
    """The game would not open a game file. The message is the game's own."""


class Remote(Inputs):
    """A running game. Positions are in UI units, and time passes only when asked to."""

    def open(self, game_file: Mapping[str, object] | str) -> None:
        """Load the file's scene anew, with the file's actions already played."""
        text = game_file if isinstance(game_file, str) else json.dumps(game_file)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            path.write_text(text, encoding="utf-8")
            mistake = self.eval(f"open_file({literal(str(path))})")
        if mistake:
            raise RefusedFileError(mistake)
        self.frames(1)
        self.eval("game._drop_undo()")  # What was opened before is no concern of this file's.
        self.frames(1)

    def open_menu(self) -> None:
        self.eval_all(["_forget_input()", 'root.get_node("App").open_menu()'])
        self.frames(2)

    def settle(self) -> None:
        """Let time pass until the game waits for the player."""
        if not self.eval(f"run_frames({_MOST_FRAMES_TO_SETTLE}, true)"):
            raise EngineError(f"The game is stuck in {self.report()}")

    def prefer(self, **settings: object) -> None:
        """Set these preferences, and all others to their defaults."""
        self.eval(f"prefer({literal(json.dumps({'format': 1, **settings}))})")

    def speak(self, language: str) -> None:
        """As if the game had been started with `--language`."""
        node = 'root.get_node("Language")'
        self.eval_all([f'{node}.set("given", {literal(language)})', f'{node}.use("")'])

    def resize(
        self,
        width: int,
        height: int,
        pixel_ratio: float = 1,
        insets: tuple[float, float, float, float] = (0, 0, 0, 0),
        touch: bool = False,
        frames: int = 3,
    ) -> None:
        """Become a screen of this many CSS pixels, with insets at left, top, right and bottom."""
        size = f"Vector2i({round(width * pixel_ratio)}, {round(height * pixel_ratio)})"
        device = f"{pixel_ratio:f}, {literal(insets)}, {literal(touch)}"
        self.eval_all([f"root.set_size({size})", f'root.get_node("Screen").simulate({device})'])
        self.eval(f"_pick_up({literal(touch)})")
        self.frames(frames)

    def press(self, text: str, frames: int = 1) -> None:
        """Click the button that shows this text, in any language. Of several, the one in front."""
        buttons = [widget for widget in self.controls() if "Button" in widget.kind]
        if all(button.text != text for button in buttons):
            text = self.eval(f"TranslationServer.translate({literal(text)})")
        matches = [button for button in buttons if button.text == text]
        if not matches:
            raise EngineError(f"No button says {text!r}: {[button.text for button in buttons]}")
        self.click(matches[-1].rect.centre, frames)

    def eval_all(self, expressions: Iterable[str]) -> list[Any]:
        values: list[Any] = self.eval(f"[{', '.join(expressions)}]")
        return values

    def scene_name(self) -> str:
        """Menu, Ludo or Dungeon."""
        return str(self.eval("game.name"))

    def report(self) -> dict[str, Any]:
        """The state of the rules, as `replay` prints it."""
        report: dict[str, Any] = json.loads(self.eval("game.report_text()"))
        return report

    def controls(self) -> list[Widget]:
        rows = self.eval("widgets()")
        return [
            Widget(path, kind, text, Rect(*rect), *rest) for path, kind, text, rect, *rest in rows
        ]

    def texts(self) -> list[str]:
        return [widget.text for widget in self.controls() if widget.text]

    def project(self, position: tuple[float, float, float]) -> Point:
        """Where a point of the 3D world is on the screen."""
        x, y = self.eval(f"root.get_camera_3d().unproject_position({literal(position)})")
        return x, y

    def draw(self) -> None:
        self.eval("RenderingServer.force_draw()")

    def screenshot(self, path: Path | str) -> None:
        self.draw()
        target = literal(str(Path(path).resolve()))
        if self.eval(f"root.get_texture().get_image().save_png({target})"):
            raise EngineError(f"The engine could not write {path}.")

    def draw_calls(self) -> int:
        """Those of one frame: the scene, its shadows and the HUD."""
        self.draw()
        counts = [f"root.get_render_info({kind}, 2)" for kind in range(3)]
        return sum(self.eval_all(counts))


@contextmanager
def connect(
    windowed: bool = False,
    exported: bool = False,
    config: Path | None = None,
    home: Path | None = None,
    args: Sequence[str] = (),
    language: str | None = "en",
) -> Iterator[Remote]:
    """Run the game until the block ends. Its saves go to `home`, or else are thrown away."""
    with ExitStack() as stack:
        command = [*_game_command(exported, config), "--fixed-fps", str(FRAMES_PER_SECOND)]
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dicebones-")))
        environment = os.environ | private_settings(scratch)
        environment["DICEBONES_HOME"] = str(home or scratch / "saves")
        if config is not None:
            environment[CONFIG_VARIABLE] = str(config)
        if windowed:
            environment |= stack.enter_context(any_display())
            command += ["--audio-driver", "Dummy", "--disable-vsync", "--position", "0,0"]
        else:
            command.append("--headless")
        if language is not None:
            args = [*args, f"--language={language}"]
        link = Link([*command, "--", "--remote", *args], environment)
        stack.callback(link.kill)
        remote = Remote(link)
        remote.resize(1280, 720)
        yield remote
        link.close()


def _game_command(exported: bool, config: Path | None) -> list[str]:
    if exported:
        from dicebones.tools._export.remote_build import remote_build

        return [str(remote_build(config))]
    return [str(prepare().path), "--path", str(ROOT)]
