"""Both games in Chromium: by mouse and keys at desktop size, and by touch at phone size."""

import itertools

import pytest

from dicebones.dungeon.grid import Direction
from dicebones.ludo.board import Side
from dicebones.ludo.session import ROLL
from dicebones.tools._remote.ludo_view import token_point
from tests.exports.browser import DESKTOP, PHONE
from tests.exports.twin import centre_of, imitate
from tests.playing import DUNGEON_RUN, LUDO_ENDING, play, session_of

pytestmark = pytest.mark.slow

SWIPE_PIXELS = 80
ENDING_MS = 2500


def watch_the_ending(tab, folder):
    tab.page.wait_for_timeout(ENDING_MS)
    tab.look(folder / "end.png")
    assert not tab.errors


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_desktop_ludo_save_is_continued_from_the_menu_and_won(visit, twin, device, tmp_path):
    tab, save = visit(device), session_of(LUDO_ENDING).save_text()
    point_at = tab.page.touchscreen.tap if device is PHONE else tab.page.mouse.click
    (tmp_path / "ludo.json").write_text(save)
    imitate(twin, device)
    twin.open_menu()
    tab.plant("ludo.json", save)
    tab.open()
    tab.look(tmp_path / "menu.png")
    point_at(*centre_of(twin, text="Continue"))
    places = {}

    def perform(session, action):
        if (state := session.save_text()) not in places:
            twin.open(state)
            twin.settle()
            is_roll = action == ROLL
            places[state] = (
                centre_of(twin, text="Roll Dice")
                if is_roll
                else token_point(twin, Side.RED, action)
            )
        point_at(*places[state])

    assert play(LUDO_ENDING, tab.read, perform).report()["winner"] == "red"
    watch_the_ending(tab, tmp_path)


def test_a_link_opens_its_dungeon_which_the_keys_play(visit, tmp_path):
    tab = visit(DESKTOP)
    tab.open("?game=dungeon&seed=%E0%A7%AD")  # A Bengali 7.
    assert play(DUNGEON_RUN, tab.read, tab.press_arrow).is_over
    watch_the_ending(tab, tmp_path)


def test_swipes_and_the_pad_play_the_dungeon(visit, twin, tmp_path):
    imitate(twin, PHONE)
    twin.open(DUNGEON_RUN)
    pad = {way.value: centre_of(twin, path=way.value.title()) for way in Direction}
    tab = visit(PHONE)
    tab.open("?game=dungeon&seed=7")
    x, y = (length / 2 for length in PHONE["viewport"].values())
    turns = itertools.count()

    def perform(_session, direction):
        across, down = Direction(direction).offset
        if next(turns) % 2:
            tab.page.touchscreen.tap(*pad[direction])
        else:
            tab.swipe((x, y), (x + across * SWIPE_PIXELS, y + down * SWIPE_PIXELS))

    assert play(DUNGEON_RUN, tab.read, perform).is_over
    watch_the_ending(tab, tmp_path)
