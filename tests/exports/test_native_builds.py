"""The Linux build, and the packs of the four platforms that we cannot run, on its template."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.checkouts import start
from tests.exports.packs import read_pack
from tests.playing import DUNGEON_RUN, LUDO_ENDING, play_in_window, stopped_afterwards

pytestmark = pytest.mark.slow

NEVER_SHIPPED = (
    "addons/",
    "tests/",
    "config/",
    "scenes/remote/",
    "/tools/",
    "/remote/",
    "extension",
)


@pytest.fixture(scope="module", params=["linux", "windows", "macos", "android", "ios"])
def binary(request, export, release_template):
    if request.param == "linux":
        return export("linux")
    pack = export(request.param, "--pack-only")
    assert list(pack.parent.iterdir()) == [pack]
    return Path(shutil.copy(release_template, pack.with_suffix(".x86_64")))


def test_it_holds_no_interpreter_extension_tests_or_tools(binary):
    assert sorted(file.suffix for file in binary.parent.iterdir()) == [".pck", ".x86_64"]
    names = list(read_pack(binary.with_suffix(".pck")))
    assert any("dicebones/ludo/game" in name for name in names)
    assert not [name for name in names if name.endswith((".py", ".pyc", ".so", ".dll", ".yaml"))]
    assert not [name for name in names if any(part in name for part in NEVER_SHIPPED)]


@pytest.mark.parametrize("game", [LUDO_ENDING, DUNGEON_RUN], ids=lambda game: game["game"])
def test_it_plays_to_the_end_with_no_python(binary, game, display, xdotool, tmp_path):
    (tmp_path / "start.json").write_text(json.dumps(game))
    saves = tmp_path / ".local/share/dicebones"
    saves.mkdir(parents=True)
    (saves / "settings.json").write_text('{"format": 1, "speed": "fast"}')
    # Compiled shaders are shared between the runs, which would each spend seconds on them.
    env = dict.fromkeys(os.environ) | display
    env |= {"HOME": tmp_path, "MESA_SHADER_CACHE_DIR": tmp_path.parent / "shaders"}
    options = ["--audio-driver", "Dummy", "--resolution", "480x360"]
    process = start([binary, *options, "--", f"--load={tmp_path}/start.json"], env)
    with stopped_afterwards(process):
        play_in_window(game, process, saves, display, xdotool)
        assert "libpython" not in Path(f"/proc/{process.pid}/maps").read_text()
