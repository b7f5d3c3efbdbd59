"""A game that is played from the editor, with the editor's own breakpoints and buttons."""

import desk

from godot import EditorInterface

SCRIPT = """\
from godot import *


@exposed
class Thing(Node3D):
    speed = export(float, 1.5)

    async def _ready(self):
        self.frames, lives = 0, [3, "cat"]
        await self.get_tree().process_frame
        self.speed = 2.5

    def _process(self, delta):
        self.frames += 1
        self.said = self.word()

    def word(self):
        return "old"
"""


def rows():
    shown = desk.find("EditorProperty", desk.find("EditorDebuggerInspector")[0])
    edited = ((each.get_edited_object(), each.get_edited_property()) for each in shown)
    return {name: holder.get(name) for holder, name in edited}


async def stopped_at(stage, place, **variables):
    def is_shown():
        values = {name.partition("/")[2]: value for name, value in rows().items()}
        return desk.stack()[:1] == [f"0 - res://{place}"] and variables.items() <= values.items()

    await stage.until(is_shown)


async def test_breakpoints_steps_and_saving_while_it_runs(stage):
    root = await desk.open_scene(stage, "played", SCRIPT)
    text_area = await desk.open_script(stage, root.get_script())
    text_area.set_line_as_breakpoint(9, True)
    EditorInterface.play_current_scene()
    stage.tree_exiting.connect(EditorInterface.stop_playing_scene)
    await stopped_at(stage, "played.py:10 - at function: _ready", lives=[3, "cat"], speed=1.5)
    assert "Members/self" in rows()
    desk.press_in_debugger("Step Over")
    await stopped_at(stage, "played.py:11 - at function: _ready", speed=1.5)
    desk.press_in_debugger("Continue")
    await stage.until(lambda: not desk.stack())

    await stage.until(lambda: not desk.debugger_button("Break").disabled)
    desk.press_in_debugger("Break")
    await stage.until(lambda: not desk.debugger_button("Step Over").disabled)
    desk.press_in_debugger("Step Over")
    await stopped_at(stage, "played.py:14 - at function: _process", speed=2.5)
    desk.press_in_debugger("Continue")
    await stage.until(lambda: not desk.stack())

    text_area.set_line(17, '        return breakpoint() or "new" if self.frames > 1 else ""')
    desk.choose_from_menu("Save")
    await stopped_at(stage, "played.py:18 - at function: word", speed=2.5, said="old")
    text_area.set_line(17, '        while self.speed:\n            self.said = "busy"')
    desk.choose_from_menu("Save")
    await stage.frames(2)
    desk.press_in_debugger("Continue")

    # Nothing is traced by then, and the game never ends its frame.
    await stage.get_tree().create_timer(0.5).timeout
    text_area.set_line_as_breakpoint(18, True)
    await stopped_at(stage, "played.py:19 - at function: word", speed=2.5)
    EditorInterface.stop_playing_scene()
    await stage.frames(5)
