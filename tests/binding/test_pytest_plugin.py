"""`./run test` on files of node tests, as someone who writes one would run it."""

import json
import re
import subprocess
import sys

import pytest

from dicebones.tools._paths import ROOT
from tests.checkouts import dicebones

pytestmark = pytest.mark.usefixtures("engine")

ORDINARY = """
import os
import pytest
from godot import *
from dicebones.nodes.playback import Playback

TOKEN = load("res://scenes/ludo/token.tscn")

class Counter(Node):
    counted = signal(total=int)
    total = 0
    def _process(self, delta):
        self.total += 1
        self.counted.emit(self.total)

class Faulty(Node):
    def _process(self, delta):
        raise KeyError("in a callback")

@pytest.fixture
async def later(stage):
    await stage.tree.process_frame
    yield 7
    await stage.tree.process_frame

def test_pass_properties(tmp_path):
    node = Node3D()
    node.position = Vector3(1, 0, 0).rotated(Vector3.UP, 0).cross(Vector3.UP)
    assert node.position == Vector3.BACK
    assert os.path.exists("test_ordinary.py")

def test_pass_translation():
    TranslationServer.set_locale("bn")
    assert Node().tr("Roll Dice") == "দান ফেলুন"

@pytest.mark.parametrize("frames", [1, 3])
def test_pass_frames(stage, frames):
    heard = []
    stage.add(Counter()).counted.connect(heard.append)
    stage.step(frames)
    assert heard == [*range(1, frames + 1)]

async def test_pass_awaiting(later):
    Engine.get_main_loop().root.add_child(counter := Counter())
    assert await counter.counted == 1 and later == 7

def test_pass_nothing_is_left_in_the_tree(stage):
    assert not any(isinstance(each, Counter) for each in stage.tree.root.get_children())
    assert stage.add(TOKEN).is_node_ready()
    assert stage.tree.root.size == Vector2i(1280, 720)
    assert "godot-tests-" in OS.get_user_data_dir()

def test_pass_input(stage):
    press = InputEventAction()
    press.action, press.pressed = "ui_left", True
    Input.parse_input_event(press)
    stage.step()
    assert Input.is_action_pressed("ui_left")

def test_pass_expected_error(stage):
    stage.tree.root.get_node("Nowhere")
    assert "Node not found" in stage.take_errors()[0]

def test_fail_assertion():
    print("said before")
    assert Vector2(3, 4).length() == 6

def test_fail_callback(stage):
    stage.add(Faulty())
    stage.step(5)

def test_fail_engine_error():
    Node().get_node("Nowhere")

async def test_fail_endless_wait():
    await Node().renamed
"""
PURE = "import sys\ndef test_pure():\n    assert 'godot._native' not in sys.modules\n"


def outcomes(result):
    return dict(re.findall(r"::(\S+) (PASSED|FAILED|ERROR|SKIPPED)", result.stdout))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node tests")
    (folder / "test_ordinary.py").write_text(ORDINARY, "utf-8")
    (folder / "test_pure.py").write_text(PURE)
    return folder


@pytest.mark.slow
def test_ordinary_tests_pass_and_fail_as_they_should(folder):
    result = dicebones("test", "test_ordinary.py", "-v", cwd=folder)
    found = outcomes(result)
    assert found == {name: "PASSED" if "_pass_" in name else "FAILED" for name in found}
    assert (len(found), result.returncode, result.stderr) == (12, 1, "")
    for told in "assert 5.0 == 6", "said before", "in a callback", "Node not found":
        assert told in result.stdout
    assert re.search(r"> +await Node\(\).renamed\nE .*still waiting for <signal ren", result.stdout)
    assert re.search(r"> +Node\(\).get_node.*\nE .*Node not found", result.stdout)


@pytest.mark.slow
def test_a_mixed_run_has_one_summary_and_one_coverage_report(folder):
    measured = ROOT / "python/dicebones/nodes/services"
    options = f"--cov={measured}", "--cov-report=json", "-k", "pure or translation or assertion"
    result = dicebones("test", ".", "-v", *options, cwd=folder)
    assert "1 failed, 2 passed" in result.stdout
    assert outcomes(result)["test_pure"] == "PASSED"
    files = json.loads((folder / "coverage.json").read_bytes())["files"]
    language = next(each for name, each in files.items() if name.endswith("_language.py"))
    assert language["functions"]["Language.use"]["summary"]["missing_lines"] == 0
    assert language["functions"][""]["summary"]["missing_lines"] == 0


@pytest.mark.slow
def test_pdb_opens_in_the_callback_that_raised(folder):
    command = [sys.executable, "-m", "dicebones", "test", "test_ordinary.py::test_fail_callback"]
    typed = "p self.get_class(), round(1 / delta)\nc\n"
    options = {"cwd": folder, "input": typed, "capture_output": True, "text": True, "timeout": 120}
    assert "('Node', 60)" in subprocess.run([*command, "--pdb"], **options).stdout


@pytest.mark.slow
def test_a_crash_fails_the_test_that_was_running(tmp_path):
    (tmp_path / "test_pure.py").write_text(PURE)
    (tmp_path / "test_end.py").write_text("import os, godot\ndef test_end():\n    os._exit(0)\n")
    result = dicebones("test", ".", "-v", cwd=tmp_path)
    assert outcomes(result) == {"test_pure": "PASSED", "test_end": "FAILED"}
    assert (result.returncode, "before the tests did" in result.stdout) == (1, True)


@pytest.mark.slow
def test_pure_logic_starts_no_engine(folder):
    result = dicebones("test", "test_pure.py", cwd=folder, env={"GODOT": folder / "absent"})
    assert result.returncode == 0, result.stdout + result.stderr


def test_under_bare_pytest_a_node_test_says_how_to_run_it():
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "tests/nodes"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert "To test it, run: ./run test FILE" in result.stdout
