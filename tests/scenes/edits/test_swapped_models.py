"""An owner drops in imported models, and looks through perspective cameras."""

import pytest

from dicebones.tools._remote.ludo_view import node, perform, token, token_point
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
from tests.scenes.edits.models import write_model
from tests.scenes.ludo import table
from tests.scenes.ludo.table import GREEN, RED

pytestmark = pytest.mark.slow

MODELS = {
    "ludo/token": ("Body", {"colour": (0.5, 0.5, 0.5), "size": 1, "animations": ["Jump"]}),
    "ludo/die": ("Cube", {"colour": (0, 0, 1), "size": 1.5, "bottom": -0.75}),
    "dungeon/adventurer": (
        "Body",
        {"colour": (1, 0, 1), "size": 0.6, "animations": ["Breathe", "Punch", "Run"]},
    ),
    "dungeon/skeleton": ("Body", {"colour": (0, 1, 1), "size": 0.6}),
}


@pytest.fixture(scope="module")
def copy(engine, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("swapped"))
    for scene, (name, model) in MODELS.items():
        write_model(copy.root / f"assets/{scene}.gltf", **model)
        copy.scene(scene).swap(name, f"res://assets/{scene}.gltf")
    names = {"idle_animation": '"Breathe"', "attack_animation": '"Punch"', "neck_part": '""'}
    copy.scene("dungeon/adventurer").set("Adventurer", names | {"step_animation": '"Run"'})
    copy.scene("ludo/token").set("Token", {"hop_animation": '"Jump"'})
    copy.scene("ludo/ludo").set("Camera", {"projection": None})
    copy.scene("dungeon/dungeon").set("Camera", {"projection": None, "fov": 40.0})
    return copy


@pytest.fixture(scope="module", params=["python", "compiled"])
def game(copy, request):
    with copy.play(request.param) as remote:
        yield remote


def block(owner):
    return f'{owner}.find_child("Block")'


def test_the_check_passes_and_warns_of_what_the_models_lack(copy):
    result = copy.run("check")
    assert result.returncode == 0, result.stderr
    warnings = [line for line in result.stderr.splitlines() if line.startswith("Warning")]
    hero, skeleton = (
        f"Warning: scenes/dungeon/{n.lower()}.tscn: {n}:" for n in ("Adventurer", "Skeleton")
    )
    assert (
        f'{hero} The model has no animation "hit", so none plays. '
        "Choose one of Breathe, Punch, Run, or clear Hit Animation."
    ) in warnings
    assert (
        f'{skeleton} The model has no part "Cracks", so the game does without. '
        "Name another in Scar Part, or clear it."
    ) in warnings
    # The hero lacks four animations, and the skeleton five and four parts.
    assert len(warnings) == 13


def test_a_perspective_camera_fits_its_subject(game):
    for set_up, framed in (
        (table.set_up, framed_board),
        (lambda g: runs.generate(g, 7), framed_grid),
    ):
        set_up(game)
        assert game.eval(f"{CAMERA}.projection") == 0
        outline = framed(game)
        assert share_of_area(outline) == pytest.approx(1, abs=0.002)
        assert outline.centre == pytest.approx(AREA.centre, abs=10)


def test_a_miss_is_measured_at_the_depth_of_its_target(game):
    table.set_up(game)
    for spot in (-8.0, 0.0, -6.0), (8.0, 3.0, 6.0):
        point = game.project(spot)
        aside = game.eval(
            f"{CAMERA}.project_ray_normal(Vector2{point}).cross(Vector3(0, 1, 0)).normalized()"
        )
        near = game.project(tuple(a + b for a, b in zip(spot, aside, strict=True)))
        misses = game.eval_all(
            f"{CAMERA}.miss_distance(Vector2{p}, Vector3{spot})" for p in (point, near)
        )
        assert misses == pytest.approx([0, 1], abs=0.01)


def test_imported_tokens_take_their_sides_colours_and_glow(game):
    game.prefer(reduced_motion=True)
    table.set_up(game)
    tops = [(block(token(side, 0)), (0.0, 1.0, 0.0)) for side in (RED, GREEN)]
    assert hues(game, *tops, (node("Die/Centre"), (0.0, 0.0, 0.0))) == ["red", "green", "blue"]
    plain = colours(game, *tops)
    table.set_up(game, roll=6)
    lit = colours(game, *tops)
    assert sum(lit[0]) > sum(plain[0]) + 20
    assert lit[1] == plain[1]
    game.prefer()


def test_a_game_of_ludo_is_played_to_its_end(game):
    table.set_up(game, red=[13, 27, 27, 27], green=[4], dice=[3, 6, 5])
    perform(game, "roll")
    assert len(set(table.watch(game, block(node("Die")) + ".global_basis", 8))) == 8
    game.settle()
    game.click(token_point(game, RED, 0))
    assert max(table.watch(game, block(token(RED, 0)) + ".scale.x", 9)) > 1.8
    game.settle()
    assert game.eval(block(token(RED, 0)) + ".scale.x") == pytest.approx(1)
    table.play(game, "roll", 0, "roll", 0)
    assert game.report()["winner"] == "red"


def test_the_hero_plays_its_own_animations_in_the_tuned_time(game):
    runs.set_up(game, runs.corridor("@.w>"))
    player = runs.part(runs.the(game, "adventurer"), "AnimationPlayer")
    game.seconds(1.5)
    assert game.eval(f"{player}.current_animation") == "Breathe"
    for name, frames in ("Run", 0.14 * 60), ("Punch", 0.26 * 60):
        game.key("Right", frames=0)
        seen = runs.watch(game, f"{player}.current_animation", 20)
        assert seen.count(name) == pytest.approx(frames, abs=1.5)
        runs.check(game)
        assert game.eval(f"{player}.current_animation") == "Breathe"


def test_figures_without_animations_or_parts_fight_flash_and_fall(game):
    runs.set_up(game, runs.corridor("@s.!>"))
    hero, skeleton = (runs.the(game, kind) for kind in ("adventurer", "skeleton"))
    tops = [(block(figure.node), (0.0, 0.55, 0.0)) for figure in (hero, skeleton)]
    assert hues(game, *tops) == ["magenta", "cyan"]
    game.key("Right", frames=10)
    assert colours(game, tops[1])[0][0] > 150
    runs.check(game)
    assert_health_bar_is_placed(game, skeleton)
    runs.play(game, "up", *["right"] * 5)
    assert (game.report()["kills"], game.report()["outcome"]) == (1, "escaped")
    runs.set_up(game, runs.corridor("@s>"), hp=1)
    runs.play(game, "right")
    assert game.report()["outcome"] == "died"
