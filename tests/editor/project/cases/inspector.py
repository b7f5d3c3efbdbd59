import desk

from godot import Color, EditorInterface, Gradient, Vector3

EVERY_KIND = """\
from enum import Enum

from godot import *


class Mood(Enum):
    CALM = "calm"
    VERY_CROSS = "cross"


@exposed
class Thing(Node3D):
    speed = export(float, default=1.5, hint=PROPERTY_HINT_RANGE, hint_string="0,10,0.5")
    title = export(str)
    mood = export(Mood)
    tint = export(Color)
    home = export(Vector3)
    ramp = export(Gradient)
    friend = export(Node3D)
    stops = export(list[int])

    def _ready(self):
        print("got", self.speed, self.title, self.mood, self.tint, self.home, self.stops)
        print("and", type(self.ramp).__name__, self.friend.name)
        self.get_tree().create_timer(0.5).timeout.connect(self.get_tree().quit)
        raise ValueError("on purpose")
"""
STORED = 'speed = 4.0\nfriend = NodePath("Friend")'
CONNECTED = """[connection signal="bumped" from="." to="Friend" method="hide" unbinds=2]
[connection signal="renamed" from="Friend" to="." method="greet" binds= ["hi"]]"""
TOOL = """\
from godot import *


@exposed(tool=True)
class Thing(Node3D):
    size = export(int, default=1)

    def _process(self, delta):
        self.shown = ("first", self.size)
"""

EXPLAINED = '''\
from godot import *


@exposed(owns="visible")
class Thing(Node3D):
    lift = export(float, 0.5, range=(0, 2, 0.25), unit="m", group="Hop", owns="Friend:position")
    """How high it [really] goes,
    at `most`."""
    turn = export(float, 1.0, range=(-90, 90), unit="radians", group="Look", owns="+rotation")
    bounces = export(int, 2, range=(1, 5), group="Hop")
    home = export(Vector3, unit="m")
    _friend = onready(Node3D, "Friend", owns="scale")
'''


def assert_nothing_lost(scene_text):
    assert all(line in scene_text for line in STORED.splitlines())
    assert all(scene_text.count(line) == 1 for line in CONNECTED.splitlines())
    assert "title" not in scene_text


async def test_exports_are_edited_saved_and_played(stage):
    root = await desk.open_scene(stage, "kinds", EVERY_KIND)
    values = {"speed": 3.5, "title": "ঘুঁটি", "mood": 1, "tint": Color.BLUE, "home": Vector3.UP}
    values |= {"ramp": Gradient(), "friend": root.get_node("Friend"), "stops": [2, 3]}
    rows = desk.inspector()
    (slider,) = desk.find("EditorSpinSlider", rows["speed"])
    assert (slider.value, slider.max_value, slider.step) == (1.5, 10, 0.5)
    assert desk.find("OptionButton", rows["mood"])[0].get_item_text(1) == "Very Cross"
    assert desk.find("ColorPickerButton", rows["tint"])
    assert len(desk.find("EditorSpinSlider", rows["home"])) == 3
    assert desk.find("EditorResourcePicker", rows["ramp"])[0].base_type == "Gradient"
    for name, value in values.items():
        desk.inspector()[name].emit_changed(name, value)
    desk.save_scene()

    EditorInterface.play_current_scene()
    (output,) = desk.find("EditorLog")
    await stage.until(lambda: "ValueError: on purpose" in desk.shown_text(output))
    shown = desk.shown_text(output)
    assert "got 3.5 ঘুঁটি Mood.VERY_CROSS (0.0, 0.0, 1.0, 1.0) (0.0, 1.0, 0.0) [2, 3]" in shown
    assert "and Gradient Friend" in shown
    assert 'kinds.py", line 26, in _ready' in shown
    await stage.until(lambda: desk.stack() == ["0 - res://kinds.py:26 - at function: _ready"])
    desk.press_in_debugger("Continue")
    await stage.until(lambda: not EditorInterface.is_playing_scene())


async def test_exports_are_grouped_ranged_in_units_and_explained(stage):
    for name, tool in ("explained", ""), ("explained_tool", "tool=True, "):
        await desk.open_scene(stage, name, EXPLAINED.replace("exposed(", f"exposed({tool}"))
        rows = desk.inspector()
        assert list(rows)[:4] == ["home", "lift", "bounces", "turn"]
        assert rows["lift"].get_parent() == rows["bounces"].get_parent()
        assert rows["lift"].get_parent().get_parent().is_class("EditorInspectorSection")
        assert rows["lift"].get_parent() != rows["turn"].get_parent()
        lift, turn, home = (
            desk.find("EditorSpinSlider", rows[each])[0] for each in ("lift", "turn", "home")
        )
        shown = (lift.min_value, lift.max_value, lift.step, lift.suffix.strip())
        assert shown == (0, 2, 0.25, "m"), shown
        assert (round(turn.value), turn.max_value, turn.suffix, home.suffix.strip()) == (
            57,
            90,
            "°",
            "m",
        )
        await stage.until(lambda: "How high it [really] goes, at" in desk.tooltip("lift"))


async def test_a_property_that_a_script_owns_says_so(stage):
    root = await desk.open_scene(stage, "owner", EXPLAINED)
    assert desk.notes() == [
        "owner.py starts from this Rotation in the game. See Turn.",
        "owner.py sets Visible in the game.",
    ]
    EditorInterface.edit_node(root.get_node("Friend"))
    await stage.frames(2)
    assert desk.notes() == [
        "owner.py sets Position in the game. Change Lift on Thing instead.",
        "owner.py sets Scale in the game.",
    ]


async def test_a_script_that_is_not_a_tool_does_not_run(stage):
    root = await desk.open_scene(stage, "quiet")
    assert root.title == "thing"
    assert "speed" not in desk.save_scene()


async def test_a_change_from_outside_refreshes_the_inspector(stage):
    desk.write("shared.py", "LIVES = 3\n")
    root = await desk.open_scene(stage, "outside", stored=STORED)
    added = "    from shared import LIVES\n    lives = export(int, default=LIVES)\n"
    desk.write("outside.py", desk.SCRIPT + added)
    await stage.until(lambda: "lives" in desk.inspector())
    assert (root.lives, root.speed) == (3, 4)
    desk.write("shared.py", "LIVES = 9\n")
    await stage.until(lambda: root.lives == 9)


async def test_a_script_that_breaks_while_open_loses_nothing(stage):
    root = await desk.open_scene(stage, "breaks", stored=STORED, connections=CONNECTED)
    desk.write("breaks.py", desk.SCRIPT + "    def (\n")
    await stage.until(stage.take_errors)
    assert_nothing_lost(desk.save_scene())
    desk.write("breaks.py", desk.SCRIPT + "    mended = export(bool)\n")
    await stage.until(lambda: "mended" in desk.inspector())
    assert root.speed == 4
    assert_nothing_lost(desk.save_scene())


async def test_a_script_that_is_broken_from_the_start_loses_nothing(stage):
    await desk.open_scene(stage, "broken", desk.SCRIPT + "import nothing\n", STORED, CONNECTED)
    assert stage.take_errors() == [
        "res://broken.py:16: ModuleNotFoundError: No module named 'nothing'"
    ]
    assert_nothing_lost(desk.save_scene())
    desk.write("broken.py", desk.SCRIPT)
    await stage.until(lambda: "speed" in desk.inspector())
    assert_nothing_lost(desk.save_scene())


async def test_a_tool_runs_reloads_and_can_stop_being_one(stage):
    root = await desk.open_scene(stage, "tool", TOOL, "size = 5")
    assert root.shown == ("first", 5)
    desk.write("tool.py", TOOL.replace("first", "second"))
    await stage.until(lambda: root.shown == ("second", 5))
    assert "size = 5" in desk.save_scene()
    for text, runs in (TOOL.replace("(tool=True)", ""), False), (TOOL, True):
        desk.write("tool.py", text)
        await stage.until(lambda runs=runs: root.get_script().is_tool() == runs)
        assert hasattr(EditorInterface.get_edited_scene_root(), "__dict__") == runs
        assert "size = 5" in desk.save_scene()


async def test_a_script_that_imports_an_autoload_shows_its_exports(stage):
    await desk.open_scene(stage, "counting", "from godot.globals import Tally\n" + desk.SCRIPT)
    assert "speed" in desk.inspector()


async def test_a_renamed_script_is_followed(stage):
    root = await desk.open_scene(stage, "old_name", stored=STORED)
    desk.file("old_name.py").rename(desk.file("new_name.py"))
    root.get_script().take_over_path("res://new_name.py")
    desk.write("new_name.py", desk.SCRIPT + "    lives = export(int)\n")
    await stage.until(lambda: "lives" in desk.inspector())
    assert root.speed == 4


async def test_a_scripted_control_keeps_its_theme_overrides(stage):
    margin = "theme_override_constants/margin_left"
    desk.write("frame.py", "from godot import *\n@exposed\nclass Frame(MarginContainer): pass\n")
    desk.write(
        "frame.tscn",
        '[gd_scene format=3]\n[ext_resource type="Script" path="res://frame.py" id="1"]\n'
        f'[node name="Frame" type="MarginContainer"]\n{margin} = 8\nscript = ExtResource("1")\n',
    )
    EditorInterface.open_scene_from_path("res://frame.tscn")
    await stage.frames(2)
    root = EditorInterface.get_edited_scene_root()
    assert [root.get(margin), root.get_indexed(margin), root.call("get", margin)] == [8] * 3
    assert f"{margin} = 8" in desk.save_scene()
    root.set_indexed(margin, 9)
    assert f"{margin} = 9" in desk.save_scene()
