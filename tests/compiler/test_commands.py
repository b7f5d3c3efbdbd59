"""`script` and `check`, as a user runs them."""

import subprocess
import sys

import pytest

from dicebones.tools._paths import ROOT

BOTH = pytest.mark.parametrize("runtime", [[], ["--exported"]], ids=["cpython", "exported"])


def dicebones(*arguments):
    command = [sys.executable, "-m", "dicebones", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT / "python", capture_output=True, encoding="utf-8")


@BOTH
def test_script_prints_only_what_main_prints(tmp_path, release_template, runtime):
    folder = tmp_path / "আমার scripts"
    folder.mkdir()
    (folder / "helper.py").write_text("WORD = 'ঢাকা'\n", "utf-8")
    (folder / "ludo.yaml").write_text("rules: {enter_roll: 5}\n")
    (folder / "random.py").write_text(
        "from godot import project_data\nfrom helper import WORD\n"
        "def main():\n    print(WORD, -7 // 2, '\"enter_roll\": 5' in project_data())\n"
    )
    result = dicebones("script", folder / "random.py", "--config", folder, *runtime)
    assert (result.returncode, result.stdout) == (0, "ঢাকা -4 True\n"), result.stderr
    assert not (folder / "__pycache__").exists()


@BOTH
def test_script_fails_when_main_raises(tmp_path, release_template, runtime):
    (tmp_path / "my-bug.py").write_text("def main() -> None:\n    raise ValueError('no luck')\n")
    result = dicebones("script", tmp_path / "my-bug.py", *runtime)
    assert (result.returncode, result.stdout) == (1, "")
    assert "ValueError: no luck" in result.stderr
    assert "my-bug.py:2" in result.stderr or 'my-bug.py", line 2' in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1\n", "has no main()"),
        ("def main(:\n", "mistake.py:1: "),
        ("import os\ndef main() -> None: ...\n", "mistake.py:1: An import of `os`"),
    ],
)
def test_script_names_a_mistake_in_the_file(tmp_path, engine, text, message):
    (tmp_path / "mistake.py").write_text(text)
    result = dicebones("script", tmp_path / "mistake.py", "--exported")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_check_passes_on_this_project(engine):
    result = dicebones("check")
    assert result.returncode == 0, result.stderr
    assert "scripts compile" in result.stdout


def test_check_names_a_mistake_in_the_tuning(tmp_path, engine):
    (tmp_path / "ludo.yaml").write_text("rules: {enter_rol: 5}\n")
    result = dicebones("check", "--config", tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "ludo.yaml:1" in result.stderr
