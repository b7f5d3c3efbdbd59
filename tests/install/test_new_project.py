"""`dicebones new`, outside the checkout: play, test, export, and run the export."""

import shutil
import sys

import pytest

from dicebones.tools._engine.finder import find_engine
from dicebones.tools._engine.templates import template_folder
from dicebones.tools._new_project import NewProject
from dicebones.tools._paths import ROOT
from tests.binding.projects import AWKWARD_NAME
from tests.checkouts import dicebones, finish, refusal, start, succeed

THEIRS = (
    'config_version=5\r\n\r\n[application]\r\n\r\nconfig/name="Old"\r\n'
    'run/main_scene="res://old.tscn"\r\n\r\n[editor_plugins]\r\n\r\n'
    'enabled=PackedStringArray("res://addons/gut/plugin.cfg")\r\n\r\n[input]\r\n\r\njump={}\r\n'
)
ALONE = {"PYTHONPATH": None, "GODOT": None}


@pytest.mark.slow
def test_a_new_project_plays_tests_and_exports(release_template, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    folder = tmp_path / AWKWARD_NAME
    made = dicebones("new", folder)
    assert (made.returncode, made.stdout) == (0, f"{folder}\n"), made.stderr

    def run(*arguments):
        return finish(start([sys.executable, "run", *arguments], ALONE, cwd=folder))

    played = run("--headless", "--quit-after", 2)
    assert (played.stdout, played.stderr) == ("Hello from Python\n", "")
    assert "1 passed" in run("test").stdout

    template = template_folder(find_engine()) / "linux_release.x86_64"
    template.parent.mkdir(parents=True)
    shutil.copy(release_template, template)
    exported = run("export", "linux")
    assert exported.returncode == 0, exported.stderr
    game = [exported.stdout.strip(), "--headless", "--no-header", "--quit-after", 2]
    assert succeed(game).stdout == "Hello from Python\n"

    with (folder / "hello.py").open("a") as script:
        script.write("        eval('1')\n")
    assert "hello.py:24" in refusal(run("export", "linux"))
    assert succeed(game).stdout == "Hello from Python\n"
    assert "there are: Linux, Windows" in refusal(run("export", "amiga"))


def test_an_existing_project_loses_nothing(tmp_path):
    theirs = {"run": "make\n", "export_presets.cfg": "[preset.0]\n", "tests/a.gd": "extends Node\n"}
    (tmp_path / "tests").mkdir()
    for name, text in (theirs | {"project.godot": THEIRS, ".gitignore": ".godot/"}).items():
        (tmp_path / name).write_bytes(text.encode())
    NewProject(tmp_path).write(update_addons=False)
    once = (tmp_path / "project.godot").read_bytes().decode()
    (tmp_path / "hello.py").unlink()
    NewProject(tmp_path).write(update_addons=True)

    assert {name: (tmp_path / name).read_text() for name in theirs} == theirs
    assert (tmp_path / "project.godot").read_bytes().decode() == once
    plugins = '", "res://addons/pythonscript/plugin.cfg", "res://addons/python_export/plugin.cfg")'
    assert once.startswith(THEIRS.replace('")', plugins))
    assert 'test_command="./run-python test"\r\n' in once
    assert (tmp_path / ".gitignore").read_text() == ".godot/\n/.venv/\n/build/\n__pycache__/\n"
    assert not any((tmp_path / name).exists() for name in ("tests/.gdignore", "hello.py"))


def test_a_folder_that_cannot_be_used_is_refused(tmp_path):
    (tmp_path / "project.godot").write_text("config_version=4\n")
    assert "is for Godot 3" in refusal(dicebones("new", tmp_path))
    assert "is a file" in refusal(dicebones("new", tmp_path / "project.godot"))
    assert "inside this project" in refusal(dicebones("new", ROOT / "mine"))
    assert [each.name for each in tmp_path.iterdir()] == ["project.godot"]
