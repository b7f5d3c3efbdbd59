"""Linux on ARM under qemu: Debian testing's arm64 engine, release template and Python.

Run it on Debian with `./run test tests/platforms/arm.py`.
"""

import json
import shlex
import shutil
import sys

import pytest

from dicebones.tools._engine import debian
from dicebones.tools._export.remote_build import remote_build
from dicebones.tools._paths import ROOT
from dicebones.tools._remote import client
from dicebones.tools._remote.playing import replay_in_scene
from dicebones.tools._system import Software, require_software
from dicebones.tools._venv import require
from dicebones.tuning import Tuning
from tests.checkouts import copy_checkout, succeed
from tests.playing import DUNGEON_RUN, LUDO_ENDING, next_action, session_of

PACKAGES = ["godot", "godot-template-release", "python3", "libpython3-dev"]


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    require_software(Software("qemu", "qemu-user", lambda: shutil.which("qemu-aarch64")))
    state, system = tmp_path_factory.mktemp("apt"), tmp_path_factory.mktemp("arm64")
    apt = [*debian.private_apt(state), "-oAPT::Architecture=arm64", "-oAPT::Architectures=arm64"]
    succeed([*apt, "update"])
    succeed([*apt, "install", "--yes", "--download-only", "--no-install-recommends", *PACKAGES])
    for package in state.glob("cache/archives/*.deb"):
        succeed(["dpkg-deb", "--extract", package, system])
    (system / "lib").symlink_to("usr/lib")
    return system


def emulated(system, program, script):
    """Write a script that stands for an ARM program, so that other programs can start it."""
    qemu = shlex.join(["qemu-aarch64", "-cpu", "cortex-a72", "-L", str(system)])
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f'#!/bin/sh\nexec {qemu} -0 "$0" {shlex.quote(str(program))} "$@"\n')
    script.chmod(0o755)
    return script


def binding(system, folder):
    require("cc")
    root = copy_checkout(folder / "project")
    shutil.copytree(ROOT / ".godot", root / ".godot")
    godot = emulated(system, system / "usr/bin/godot", folder / "godot")
    real_python = (system / "usr/bin/python3").resolve()
    python = emulated(system, real_python, folder / "venv/bin/python")
    (folder / "venv/pyvenv.cfg").write_text(f"home = {real_python.parent}\n")
    pip = [sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--no-compile"]
    pip += ["--target", folder / "venv/lib" / real_python.name / "site-packages"]
    pip += ["--platform=manylinux2014_aarch64", "--python-version", real_python.name[6:]]
    packages = ["cffi", "filelock", "find-libpython", "PyYAML"]
    succeed([*pip, "--constraint", ROOT / "requirements.txt", *packages])
    compiler = shlex.join([sys.executable, "-m", "ziglang", "cc", "-target", "aarch64-linux-gnu"])
    succeed([python, root / "addons/pythonscript/install.py", "--godot", godot], {"CC": compiler})
    return [godot, "--path", root]


def exported(system, folder):
    shutil.copy(remote_build().with_suffix(".pck"), folder / "game.pck")
    template = shutil.copy(system / "usr/bin/godot-template-release", folder / "game")
    return [emulated(system, template, folder / "start")]


@pytest.mark.parametrize("runtime", [binding, exported])
def test_both_games_are_played_to_the_end(runtime, system, engine, tmp_path, monkeypatch):
    command = [str(part) for part in runtime(system, tmp_path)]
    monkeypatch.setattr(client, "_game_command", lambda *_: command)
    with client.connect() as remote:
        assert remote.eval("Engine.get_architecture_name()") == "arm64"
        for start in (LUDO_ENDING, DUNGEON_RUN):
            game = {**start, "actions": []}
            while not (rules := session_of(game)).is_over:
                game["actions"].append(next_action(rules))
            (tmp_path / "game.json").write_text(json.dumps(game))
            report = replay_in_scene(remote, tmp_path / "game.json", Tuning())
            assert report.pop("hud")
            assert report == json.loads(json.dumps(rules.report()))
