"""How much later a warm `./run play ludo` shows its first frame than the exported Linux build.

Run with `.venv/bin/python benchmarks/first_frame.py`. Each start is timed on the wall clock until
a virtual screen shows the board. The two kinds take turns, and the medians are compared.
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from dicebones.tools._display import virtual_display
from dicebones.tools._engine.project import private_settings
from dicebones.tools._export.remote_build import remote_build
from dicebones.tools._paths import ROOT
from dicebones.tools._process import Command

STARTS = 7
POLL_SECONDS = 0.02
# The empty screen and the boot splash are flat. The lit board has thousands of colours.
MOST_COLOURS_OF_A_BLANK = 16


def seconds_to_first_frame(command: Command, env: dict[str, str]) -> float:
    with virtual_display(1280, 720) as display:
        began = time.perf_counter()
        with subprocess.Popen(
            command, env=env | display, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as game:
            while ImageGrab.grab(xdisplay=display["DISPLAY"]).getcolors(MOST_COLOURS_OF_A_BLANK):
                if game.poll() is not None:
                    raise SystemExit(f"{command[0]} quit before it drew anything.")
                time.sleep(POLL_SECONDS)
            seconds = time.perf_counter() - began
            game.terminate()
    return seconds


def main() -> None:
    commands: dict[str, Command] = {
        "./run play ludo": [ROOT / "run", "play", "ludo"],
        "exported": [remote_build(), "--", "--game=ludo"],
    }
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | private_settings(Path(folder)) | {"DICEBONES_HOME": folder}
        rounds = [
            [seconds_to_first_frame(command, env) for command in commands.values()]
            for _ in range(1 + STARTS)
        ]
    # The first round only fills the shader caches.
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name:16} {seconds:.2f} s")
    print(f"{'difference':16} {medians[0] - medians[1]:.2f} s (target: at most 0.70)")


if __name__ == "__main__":
    main()
