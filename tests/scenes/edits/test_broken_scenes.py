"""An owner breaks the scenes, and is told where and how to mend them."""

import json
import time

import pytest

from tests.checkouts import refusal
from tests.scenes.edits.copies import Copy
from tests.scenes.ludo.table import game_file

pytestmark = pytest.mark.slow

MISTAKES = {
    "renamed": 'ludo/token.tscn: Token: token.py needs "%Halo", of type Node3D, but there is none. '
    "Give it back its name, or add it and choose Access as Unique Name.",
    "not unique": 'ludo/token.tscn: Token: token.py needs "%Key", of type Label3D, but there is '
    "none. Right-click Key and choose Access as Unique Name.",
    "deleted": 'ludo/ludo.tscn: Board: board.py needs "%Track/Tile17", of type MeshInstance3D, but '
    "there is none. Give it back its name and its place, or add it.",
    "too few": "ludo/ludo.tscn: Board/Green: team.py needs 4 of type Token under Pad, and finds 3. "
    "Add what is missing there.",
    "no model": "ludo/die.tscn: Die: die.py needs 1 of type Node3D under %Face, and finds 0. "
    "Add what is missing there.",
    "retyped": 'ludo/effects.tscn: Effects: effects.py needs "%Petals", of type CPUParticles3D, '
    "but that is of type GPUParticles3D. Use Change Type on it.",
    "script's own type": "dungeon/dungeon.tscn: Camera: grid_camera.py is for a node of type "
    "Camera3D, not Node3D. Use Change Type on it.",
    "no method": 'ludo/effects.tscn: Burst: The signal "animation_finished" of Animator is '
    'connected to "vanish", but there is no such method. Write it, or disconnect the signal.',
    "no signal": 'ludo/preview.tscn: Target: The signal "clicked" is connected to "hide", but '
    "there is no such signal. Declare it, or connect another.",
    "unset": "ludo/ludo.tscn: Board: board.py needs Safe Material. "
    "Set it to a Material in the Inspector.",
    "animation": 'ludo/token.tscn: Token: token.py plays the animation "capture", which %Animator '
    "lacks. Add it, or give it back its name.",
    "wrong scene": "dungeon/dungeon.tscn: Cast: Skeleton Scene must be a scene whose root is of "
    "type Skeleton, but that of scenes/dungeon/potion.tscn is of type Potion. Choose another "
    "scene, or put this one inside such a scene.",
    "sound": 'ludo/ludo.tscn: Animator: animator.py needs "/root/Sounds/Hop", of type '
    "AudioStreamPlayer, but there is none. Add it to that autoload's scene, or give it back its "
    "name.",
}


@pytest.fixture(scope="module")
def broken(engine, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("broken"))
    token, ludo, effects = (copy.scene(f"ludo/{name}") for name in ("token", "ludo", "effects"))
    token.replace('"Halo"', '"Aura"')
    token.set("Key", {"unique_name_in_owner": None})
    token.replace('&"capture"', '&"taken"')
    ludo.delete("Tile17")
    ludo.replace('"Token3" parent="Board/Green/Pad"', '"Token3" parent="Board/Green"')
    ludo.set("Board", {"safe_material": None})
    copy.scene("ludo/die").delete("Cube")
    effects.edit("Petals", "CPUParticles3D", "GPUParticles3D")
    effects.replace('method="hide"', 'method="vanish"')
    copy.scene("ludo/preview").append(
        '[connection signal="clicked" from="Target" to="." method="hide"]'
    )
    dungeon = copy.scene("dungeon/dungeon")
    dungeon.edit("Camera", "Camera3D", "Node3D")
    dungeon.set("Cast", {"skeleton_scene": 'ExtResource("potion_scene")'})
    copy.scene("services/sounds").delete("Hop")
    return copy


@pytest.fixture(scope="module")
def report(broken):
    return refusal(broken.run("check")).splitlines()


@pytest.mark.parametrize("kind", MISTAKES)
def test_the_check_names_the_file_the_node_and_the_remedy(report, kind):
    assert f"scenes/{MISTAKES[kind]}" in report


def test_a_mistake_is_not_repeated_for_the_scenes_that_use_its_scene(report):
    assert len([line for line in report if "token.py" in line]) == 4


def test_an_export_is_refused_and_keeps_the_previous_build(broken, tmp_path):
    (tmp_path / "dicebones.pck").write_text("the previous build")
    message = refusal(broken.run("export", "linux", "--pack-only", "--out", tmp_path))
    assert all(mistake in message for mistake in MISTAKES.values())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the previous build"]


def test_a_missing_file_is_traced_to_its_node(engine, tmp_path):
    copy = Copy(tmp_path)
    for name in "ludo/drawings/face_safe.svg", "dungeon/meshes/torch_flame.res":
        (copy.root / "assets" / name).unlink()
    remedy = "is missing. Restore the file, or choose another."
    assert [line for line in refusal(copy.run("check")).splitlines() if ".tscn" in line] == [
        f"scenes/dungeon/torch.tscn: Flame: assets/dungeon/meshes/torch_flame.res {remedy}",
        "scenes/ludo/ludo.tscn: Board: assets/ludo/drawings/face_safe.svg, which "
        f"assets/ludo/materials/safe_tile.tres uses, {remedy}",
    ]


def test_a_script_error_ends_replay_and_shot_at_once_with_its_line(engine, tmp_path):
    copy = Copy(tmp_path)
    script = copy.root / "python/dicebones/nodes/dungeon/director.py"
    lines = script.read_text().splitlines()
    line = lines.index("    def is_still(self) -> bool:") + 2
    lines.insert(line - 1, '        assert self.name == "", "on purpose"')
    script.write_text("\n".join(lines) + "\n")
    file = tmp_path / "game.json"
    file.write_text(json.dumps(game_file()))
    assert copy.run("replay", file, "--scenes").returncode == 0  # This one also prepares the copy.
    file.write_text('{"format": 1, "game": "dungeon", "actions": ["up"]}')
    shot = "shot", "dungeon", "--out", tmp_path / "shot.png"
    for arguments in ("replay", file, "--scenes"), shot:
        began = time.monotonic()
        result = copy.run(*arguments)
        assert result.returncode == 2
        assert f"director.py:{line}" in result.stderr
        assert result.stderr.count("SCRIPT ERROR") == 1
        assert time.monotonic() - began < 30
    result = copy.run("replay", file, "--exported")
    assert result.returncode == 2
    assert f"director.py:{line}: AssertionError: on purpose" in result.stderr
