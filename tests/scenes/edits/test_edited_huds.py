"""An owner moves, resizes and rewords parts of the HUDs, and the game shows it."""

import pytest

from dicebones.tools._remote.ludo_view import node
from tests.scenes.dungeon import runs
from tests.scenes.dungeon.runs import widget
from tests.scenes.dungeon.screens import assert_fits
from tests.scenes.edits.copies import Copy
from tests.scenes.ludo import table
from tests.scenes.ludo.test_ludo_screens import projected

pytestmark = pytest.mark.slow

PHONE = (390, 844, 1, (0, 0, 0, 0), True)


def edit_ludo(copy):
    landscape = copy.scene("ludo/hud/landscape")
    landscape.set("Left", {"custom_minimum_size": "Vector2(400, 0)"})
    landscape.edit("Legend", 'parent="Columns/Left"', 'parent="Columns"')
    landscape.set("Legend", {"size_flags_vertical": 8})
    landscape.set("Banner", {"anchor_top": 0.5, "anchor_bottom": 0.5})
    copy.scene("ludo/hud/banner").set("Headline", {"theme_override_font_sizes/font_size": 33})
    copy.scene("ludo/hud/info").set("Turn", {"text": '"{side} is up"'})


def edit_dungeon(copy):
    portrait = copy.scene("dungeon/hud/portrait")
    portrait.set("Pad", {"custom_minimum_size": "Vector2(246, 324)"})
    portrait.set("ControlsHint", {"size_flags_stretch_ratio": 20.0})
    copy.scene("dungeon/status_panel").set("Kills", {"text": '"{kills} slain"'})


@pytest.fixture(scope="module")
def copy(engine, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("huds"))
    edit_ludo(copy)
    edit_dungeon(copy)
    return copy


@pytest.fixture(scope="module", params=["python", "compiled"])
def game(copy, request):
    with copy.play(request.param) as remote:
        yield remote


def test_the_board_makes_room_for_wider_and_moved_panels(game):
    game.resize(1280, 720)
    table.set_up(game)
    info, legend = widget(game, "Info").rect, widget(game, "Legend").rect
    board = projected(game, node("Board/Base"))
    assert (info.width, legend.bottom) == (400, 712)
    assert info.right < legend.x < legend.right < board.x
    assert "Red is up" in game.texts()


def test_the_banner_keeps_its_place_and_its_font_size(game):
    game.resize(1280, 720)
    table.set_up(game, green=[26, 27, 27, 27], turn="green", roll=1)
    headline, board = widget(game, "Headline"), projected(game, node("Board/Base"))
    assert (headline.text, headline.font_size) == ("Green wins!", 33)
    assert headline.rect.centre == pytest.approx(board.centre, abs=3)


def test_a_larger_pad_at_the_right_works_and_the_grid_makes_room(game):
    game.resize(*PHONE)
    runs.set_up(game, runs.HALL, kills=3)
    right = widget(game, "Pad/Right").rect
    assert (right.width, right.height) == pytest.approx((78, 156), abs=1)
    assert right.right > 365
    assert_fits(game, PHONE)
    game.tap(right.centre)
    assert runs.player(game) == (4, 3)
    assert "3 slain" in game.texts()
