"""The editor in a real window, worked with a real click and real keys."""

import os
from pathlib import Path

import pytest

from tests.binding.projects import Project

pytestmark = pytest.mark.slow

SOURCE = Path(__file__).parent / "project"
CASE = """
import subprocess
import desk
from godot import DisplayServer, EditorInterface

def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)

async def repeat(stage, words, until):
    '''The editor drops input while it shows a progress bar.'''
    for _ in range(8):
        xdotool(*words)
        await stage.frames(10)
        if until():
            return
    raise AssertionError(words)

async def test_typing(stage):
    root = await desk.open_scene(stage, "typed")
    text_area = await desk.open_script(stage, root.get_script())
    EditorInterface.set_main_screen_editor("Script")
    await stage.frames(2)
    window = DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE)
    x, y = map(int, text_area.get_global_rect().get_center())
    xdotool("windowfocus", window, "mousemove", "--window", window, x, y)
    await repeat(stage, ["click", 1], until=text_area.has_focus)
    await repeat(stage, ["key", "ctrl+End"], until=lambda: text_area.get_caret_line() == 15)
    xdotool("key", "Tab", "type", "lives=export(int,7)")
    await stage.until(lambda: "7)" in text_area.text)
    await repeat(stage, ["key", "ctrl+s"], until=lambda: hasattr(root, "lives"))
    assert desk.read("typed.py") == desk.SCRIPT + "    lives=export(int,7)\\n"
    EditorInterface.edit_node(root)
    await stage.until(lambda: "lives" in desk.inspector())
    assert desk.inspector()["lives"].is_visible_in_tree()
"""


def test_a_typed_export_is_saved_and_shown(engine, display, xdotool, tmp_path):
    project = Project.create(engine, tmp_path, SOURCE)
    project.write("cases/window.py", CASE)
    arguments = "--editor", "--windowed", "--audio-driver", "Dummy", "--resolution", "1280x720"
    outcome = project.run_cases("window", *arguments, headless=False, env=os.environ | display)
    outcome.check("test_typing")
    assert outcome.process.returncode == 0
