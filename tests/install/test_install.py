"""The installed `dicebones` command, with the checkout that it came from deleted."""

import json
import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._system import Software, require_software
from tests.checkouts import copy_checkout, finish, refusal, start, succeed
from tests.playing import DUNGEON_RUN, LUDO_ENDING, play_in_window, stopped_afterwards

pytestmark = pytest.mark.slow

NOBODY = 65534
# Root's own Python may lie where no other user can read it.
SHARED_PYTHON = "/usr/bin/python3"
SHARED_PYTHON_IN_FULL = Software(
    "the system's Python",
    "python3-venv python3-dev",
    lambda: (
        any(Path("/usr/lib").glob("python3*/ensurepip"))
        and any(Path("/usr/lib").glob("*/libpython3*.so*"))
    ),
)


@dataclass
class Install:
    """A venv that holds the package, and a user with an empty home folder."""

    folder: Path
    env: dict
    options: dict

    def start(self, *arguments, env=None):
        command = [self.folder / "venv/bin/dicebones", *arguments]
        return start(command, self.env | (env or {}), cwd=self.folder / "elsewhere", **self.options)

    def files(self):
        return {file: file.lstat().st_mtime_ns for file in self.folder.rglob("*") if file.is_file()}


def wheel_from(checkout):
    succeed([sys.executable, "-m", "build", "--outdir", checkout.parent, checkout])
    return next(checkout.parent.glob("*.whl"))


def repository_from(checkout):
    require_software(Software("git", "git", lambda: shutil.which("git")))
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        succeed([*git, *arguments])
    return f"git+{checkout.as_uri()}"


def make_install(folder, python, source_from):
    checkout = copy_checkout(folder / "checkout")
    for file in (checkout / "config").glob("*.yaml"):
        file.write_text("# The standard game, however this checkout is tuned.\n")
    succeed([python, "-m", "venv", "--without-pip", folder / "venv"])
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install"]
    succeed([*pip, "--no-compile", "-c", ROOT / "requirements.txt", source_from(checkout)])
    shutil.rmtree(checkout)
    for name in ("home", "elsewhere"):
        (folder / name).mkdir()
    (folder / "elsewhere/ludo.json").write_text(json.dumps(LUDO_ENDING))
    ours = [name for name in os.environ if name.startswith(("XDG_", "DICEBONES_", "GODOT"))]
    env = dict.fromkeys([*ours, "PYTHONPATH"]) | {"HOME": folder / "home", "PATH": os.defpath}
    return Install(folder, env, {})


@pytest.fixture(scope="module", params=["wheel, on a fresh machine, without root", "git"])
def install(request, engine):
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users.
        folder = Path(name)
        if request.param == "git":
            install = make_install(folder, sys.executable, repository_from)
            install.env["GODOT"] = engine
        elif os.geteuid() == 0:
            require_software(SHARED_PYTHON_IN_FULL)
            install = make_install(folder, SHARED_PYTHON, wheel_from)
            install.options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            folder.chmod(0o755)
            os.chown(folder / "home", NOBODY, NOBODY)
        else:
            install = make_install(folder, sys.executable, wheel_from)
        yield install


def test_it_plays_both_games_and_writes_only_to_cache_and_data(install, display, xdotool):
    before = install.files()
    data, cache = install.folder / "home/.local/share", install.folder / "home/.cache"
    for game, arguments in (
        (LUDO_ENDING, ["--load", "ludo.json"]),
        (DUNGEON_RUN, ["dungeon", "--seed", "7"]),
    ):
        with stopped_afterwards(install.start("play", *arguments, env=display)) as process:
            play_in_window(game, process, data / "dicebones", display, xdotool)
    written = [file for file, time in install.files().items() if before.get(file) != time]
    assert [file for file in written if not {data, cache} & set(file.parents)] == []
    assert len(list(cache.glob("dicebones/projects/dicebones-*/.godot"))) == 1


def test_its_messages_name_the_installed_command(install):
    assert "Try 'dicebones play --help'" in refusal(finish(install.start("play", "chess")))
    assert "in a checkout" in refusal(finish(install.start("test")))
