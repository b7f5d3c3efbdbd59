"""An owner changes numbers, materials and animations, and the game shows it."""

import pytest

from dicebones.tools._remote.ludo_view import cell, faults, node, perform, token
from tests.scenes.dungeon import runs
from tests.scenes.edits.copies import Copy
from tests.scenes.edits.looking import (
    AREA,
    CAMERA,
    assert_health_bar_is_placed,
    colours,
    framed_board,
    framed_grid,
    hues,
    share_of_area,
)
from tests.scenes.ludo import table
from tests.scenes.ludo.table import GREEN, RED

pytestmark = pytest.mark.slow

TILTED = "Transform3D(1, 0, 0, 0, 0.70710678, 0.70710678, 0, -0.70710678, 0.70710678, 0, 9, 9)"
MOVED_AND_SCALED = "Transform3D(1.25, 0, 0, 0, 1.25, 0, 0, 0, 1.25, 0, 0.25, 0)"
BODY = "Pivot/Spin/Paint/Body"
CYAN = '"shader_type spatial; void fragment() { ALBEDO = vec3(0.0, 0.8, 0.8); }"'
SIDES = (
    '"shader_type spatial; uniform vec4 side_colour: source_color;'
    'void fragment() { ALBEDO = side_colour.rgb; }"'
)


def edit_cameras(copy):
    for name in "ludo/ludo", "dungeon/dungeon":
        values = {"transform": TILTED, "zoom": 0.9, "shift": "Vector2(12, -8)"}
        copy.scene(name).set("Camera", values)


def edit_models(copy):
    for name in "ludo/token", "dungeon/adventurer", "dungeon/skeleton":
        copy.scene(name).set("Body", {"transform": MOVED_AND_SCALED})


def shader(scene, name, code):
    return scene.resource(
        name, "ShaderMaterial", shader=scene.resource(name * 2, "Shader", code=code)
    )


def edit_materials(copy):
    slot = "surface_material_override/0"
    copy.scene("ludo/token").set("Body", {slot: 'ExtResource("4_red_token")'})
    ludo = copy.scene("ludo/ludo")
    blue = ludo.resource("blue", "StandardMaterial3D", albedo_color="Color(0, 0, 1, 1)")
    yellow = ludo.resource("yellow", "StandardMaterial3D", albedo_color="Color(1, 1, 0, 1)")
    block = ludo.resource("block", "BoxMesh", material=yellow, size="Vector3(1.2, 0.9, 1.2)")
    edits = {
        "Red/Pad/Token1": f"{slot} = {blue}",
        "Red/Pad/Token2": f"mesh = {block}\n{slot} = null",
        "Red/Pad/Token3": f"material_override = {shader(ludo, 'cyan', CYAN)}",
        "Green/Pad/Token1": f"{slot} = {shader(ludo, 'sides', SIDES)}",
    }
    for path, lines in edits.items():
        ludo.append(f'[node name="Body" parent="Board/{path}/Pivot/Spin/Paint" index="0"]\n{lines}')
    for path in edits:
        ludo.append(f'[editable path="Board/{path}"]')
    skeleton = copy.scene("dungeon/skeleton")
    skeleton.set("Head", {slot: shader(skeleton, "cyan", CYAN)})


def edit_motion(copy):
    scene = copy.scene("ludo/token")
    scene.edit("hop", "Vector3(0, 0.9, 0)", "Vector3(0.7, 1.5, 0)")
    scene.edit("capture", "Vector3(0, 2.6, 0)", "Vector3(0, 6, 0)")
    scene.edit("cheer", "Vector3(1.78, 1.78, 1.78)", "Vector3(0.3, 0.3, 0.3)")
    scene.edit("pulse", "Vector3(1.15, 1.15, 1.15)", "Vector3(2, 2, 2)")
    scene.edit("slide", "Vector2(1, 1), 0.0", "Vector2(1, 1), -3.0")  # It now overshoots.
    scene.set("slide", {"max_value": 2.0})
    copy.scene("ludo/green_token").set("GreenToken", {"hop_height": 1.8})
    copy.scene("ludo/ludo").set("Animator", {"cheers": 1})


@pytest.fixture(scope="module")
def copy(engine, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("adjusted"))
    for edit in edit_cameras, edit_models, edit_materials, edit_motion:
        edit(copy)
    return copy


@pytest.fixture(scope="module", params=["python", "compiled"])
def game(copy, request):
    with copy.play(request.param) as remote:
        yield remote


def test_the_cameras_are_tilted_zoomed_and_shifted(game):
    for set_up, framed in (
        (table.set_up, framed_board),
        (lambda g: runs.generate(g, 7), framed_grid),
    ):
        set_up(game)
        assert game.eval(f"{CAMERA}.rotation_degrees.x") == pytest.approx(-45)
        outline = framed(game)
        assert share_of_area(outline) == pytest.approx(0.9, abs=0.002)
        x, y = AREA.centre
        assert outline.centre == pytest.approx((x + 12, y - 8), abs=0.5)


def test_the_dungeon_keeps_its_tilt_on_a_phone_and_its_health_bars(game):
    for size, pitch in ((390, 844), -48), ((1280, 720), -45):
        game.resize(*size)
        runs.set_up(game, runs.corridor("@..w>"))
        assert game.eval(f"{CAMERA}.rotation_degrees.x") == pytest.approx(pitch)
        assert_health_bar_is_placed(game, runs.the(game, "skeleton"))


def test_models_keep_their_place_and_size_through_every_move(game):
    expected = pytest.approx((1.25, 0, 0, 0, 1.25, 0, 0, 0, 1.25, 0, 0.25, 0))
    table.set_up(game, red=[13], green=[4], roll=3, opponent="human")
    perform(game, 0)
    for side in RED, GREEN:
        seen = table.watch(game, token(side, 0, BODY) + ".transform", 40)
        assert all(each == expected for each in seen)
    game.settle()
    assert faults(game) == []
    runs.set_up(game, runs.corridor("@.s>"))
    for kind in "adventurer", "skeleton":
        game.key("Right")
        seen = runs.watch(game, runs.part(runs.the(game, kind), "Body") + ".transform", 25)
        assert all(each == expected for each in seen)


def test_a_material_shows_from_any_slot_and_still_glows(game):
    game.prefer(reduced_motion=True)
    table.set_up(game)
    shown = [(RED, 0), (RED, 1), (RED, 2), (RED, 3), (GREEN, 0), (GREEN, 1)]
    places = [(token(side, index, BODY), (0.0, 0.6, 0.39)) for side, index in shown]
    places[2] = token(RED, 2, BODY), (0.5, 0.45, 0.5)
    assert hues(game, *places) == ["red", "blue", "yellow", "cyan", "green", "green"]
    plain = colours(game, *places)
    table.set_up(game, roll=6)
    lit = colours(game, *places)
    assert [sum(new) > sum(old) + 20 for old, new in zip(plain, lit, strict=True)] == [
        *[True] * 4,
        *[False] * 2,
    ]
    game.prefer()


def test_a_skull_with_a_shader_shows_it_and_still_flashes(game):
    runs.set_up(game, runs.corridor("@s>"))
    skull = runs.part(runs.the(game, "skeleton"), "Head"), (0.0, 0.3, 0.0)
    assert hues(game, skull) == ["cyan"]
    game.key("Right", frames=10)
    assert colours(game, skull)[0][0] > 150


def test_hops_take_their_new_shape_and_curve(game):
    for side, height in (RED, 1.5), (GREEN, 3.0):
        table.set_up(game, **{side.value: [1]}, turn=side.value, roll=1, opponent="human")
        goal = table.position(game, cell(side, 2))[0]
        perform(game, 0)
        both = f"[{token(side, 0, 'Pivot')}.position, {token(side, 0)}.global_position.x]"
        lifts, xs = zip(*table.watch(game, both, 12), strict=True)
        assert max(lifts) == pytest.approx((0.7, height, 0), rel=0.05)
        assert max(xs) > goal + 0.1 if side is RED else min(xs) < goal - 0.1
        assert xs[-1] == pytest.approx(goal)


def test_the_pulse_and_the_capture_take_their_new_shapes(game):
    table.set_up(game, red=[15], green=[4], roll=1, opponent="human")
    assert max(table.watch(game, token(RED, 0, "Halo") + ".scale.x", 60)) > 1.95
    perform(game, 0)
    assert max(table.watch(game, token(GREEN, 0, "Pivot") + ".position.y", 50)) > 5.9


def test_the_victory_takes_its_new_shape(game):
    table.set_up(game, red=[26, 27, 27, 27], roll=1)
    perform(game, 0)
    sizes = table.watch(game, token(RED, 1, "Pivot") + ".scale.x", 170)
    assert min(sizes) < 0.32
    # Its one cheer has a quarter of the celebration's 2.5 seconds, and none follows.
    shrunk = [frame for frame, size in enumerate(sizes) if size < 0.999]
    assert shrunk[-1] - shrunk[0] == pytest.approx(37, abs=2)
    assert game.eval(node("Effects/Petals") + ".visible")
