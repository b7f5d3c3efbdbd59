"""Set-up on machines where what is at hand will not do."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from dicebones.tools._engine import debian
from dicebones.tools._engine.finder import find_engine
from dicebones.tools._engine.templates import linux_release_template, template_folder
from tests.checkouts import copy_checkout, finish, start, succeed

pytestmark = pytest.mark.slow

PREPARE_VENV = "from dicebones.tools._venv import prepare_venv; prepare_venv()"


def test_the_stores_python_is_replaced_by_another_or_told_why_not(tmp_path, dead_url):
    root = copy_checkout(tmp_path / "project")
    (tmp_path / "WindowsApps").symlink_to(sys.base_prefix)
    name = f"python3.{sys.version_info.minor}"
    command = [tmp_path / "WindowsApps/bin" / name, "-c", PREPARE_VENV]
    env = {"PYTHONPATH": root / "python", "DICEBONES_CACHE": tmp_path / "cache"}
    env["UV_PYTHON_INSTALL_MIRROR"], env["UV_HTTP_RETRIES"] = dead_url, 0

    alone = succeed(command, env | {"PATH": tmp_path / "WindowsApps/bin"}).stderr
    assert "is from the Microsoft Store" in alone
    assert "Could not download Python" in alone

    other = Path(sys.base_prefix, "bin")
    path = os.pathsep.join([str(tmp_path / "empty"), str(other)])
    assert f"Using {other}/python" in succeed(command, env | {"PATH": path}).stderr
    assert f"home = {other}\n" in (root / ".venv/pyvenv.cfg").read_text()
    assert succeed(command, env).stderr == ""


def test_a_moved_cache_is_repaired_without_a_network(engine, monkeypatch, tmp_path, dead_url):
    if engine != debian.program("godot"):
        pytest.skip("This needs Debian's engine.")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(debian, "_mirror", lambda: dead_url)
    shutil.copytree(engine.parents[2], tmp_path / "old/debian", symlinks=True)
    monkeypatch.setenv("DICEBONES_CACHE", str(tmp_path / "old"))
    debian._relink(tmp_path / "old/debian")
    stand_in = template_folder(find_engine()) / f"linux_release.{os.uname().machine}"
    stand_in.parent.mkdir(parents=True)
    shutil.copy(debian.program("godot-template-release"), stand_in)
    Path(f"{stand_in}.stand-in").touch()

    (tmp_path / "old").rename(tmp_path / "new")
    monkeypatch.setenv("DICEBONES_CACHE", str(tmp_path / "new"))
    assert find_engine().path == tmp_path / "new/debian/usr/bin/godot"
    assert linux_release_template() == stand_in
    assert finish(start([stand_in, "--version"])).stdout.startswith("4.")
    shutil.rmtree(tmp_path / "new")  # pytest would keep its 700 MB for three runs.
