import desk

from godot import Animation, AnimationLibrary, AnimationPlayer, ClassDB, EditorInterface, Gradient

NEEDY = """\
from godot import *


@exposed
class Thing(Node3D):
    ramp = export(Gradient)
    spare = export(Gradient, optional=True)
    wave_animation = export(str, "wave", animation_in="Friend")
    _friend = onready(Node3D, "Friend")
"""
OWN_WARNING = """
    def _get_configuration_warnings(self):
        return ["A warning of its own."]
"""
UNSET = "needs Ramp. Set it to a Gradient in the Inspector."
NO_WAVE = 'The model has no animation "wave", so none plays.'


def warning():
    """The tooltip of the warning sign on the scene's root, in the Scene dock."""
    (dock,) = desk.find("SceneTreeDock")
    roots = [tree.get_root() for tree in desk.find("Tree", dock) if tree.is_visible_in_tree()]
    (item,) = [each for each in roots if each and each.get_text(0) == "Thing"]
    tips = [item.get_button_tooltip_text(0, index) for index in range(item.get_button_count(0))]
    return " ".join(" ".join(tip for tip in tips if "configuration warning" in tip).split())


def add_player(parent, name):
    player, library = AnimationPlayer(), AnimationLibrary()
    library.add_animation(name, Animation())
    player.add_animation_library("", library)
    parent.add_child(player)


async def test_a_warning_comes_and_goes_with_its_cause(stage):
    root = await desk.open_scene(stage, "needy", NEEDY)
    await stage.until(lambda: UNSET in warning() and NO_WAVE in warning())
    assert "Spare" not in warning()
    root.set("ramp", Gradient())
    add_player(root.get_node("Friend"), "Nod")
    await stage.until(lambda: UNSET not in warning() and "Choose one of Nod" in warning())
    (row,) = [each for each in root.get_property_list() if each["name"] == "wave_animation"]
    assert row["hint_string"] == "Nod"
    root.set("wave_animation", "Nod")
    await stage.until(lambda: warning() == "")
    root.get_node("Friend").name = "Foe"
    await stage.until(lambda: 'needy.py needs "Friend", of type Node3D, but there' in warning())


async def test_a_connection_to_a_missing_method_is_shown(stage):
    connection = '[connection signal="renamed" from="Friend" to="." method="gone"]'
    await desk.open_scene(stage, "deaf", NEEDY, connections=connection)
    await stage.until(lambda: '"renamed" of Friend is connected to "gone"' in warning())


async def test_a_tool_keeps_its_own_warnings(stage):
    script = NEEDY.replace("@exposed", "@exposed(tool=True)") + OWN_WARNING
    await desk.open_scene(stage, "needy_tool", script)
    await stage.until(lambda: UNSET in warning() and "A warning of its own." in warning())


async def test_an_export_from_the_editor_reports_the_same(stage):
    await desk.open_scene(stage, "shipped", NEEDY)
    await stage.until(lambda: UNSET in warning())
    EditorInterface.get_resource_filesystem().update_file("res://shipped.tscn")
    platform = ClassDB.instantiate("EditorExportPlatformLinuxBSD")
    platform.export_pack(platform.create_preset(), False, str(desk.file(".godot/game.pck")))
    texts = map(platform.get_message_text, range(platform.get_message_count()))
    assert f"res://shipped.tscn: Thing: shipped.py {UNSET}" in texts
    assert platform.get_worst_message_type() == platform.EXPORT_MESSAGE_ERROR
    assert any(UNSET in error for error in stage.take_errors())
