"""The web build as people use a browser: shortcuts, tabs, Back, reloads and two thumbs."""

from pathlib import Path

import pytest

from dicebones.ludo.board import Side
from dicebones.tools._remote.ludo_view import token_point
from tests.checkouts import wait_for
from tests.exports.browser import PHONE, SMALL, Visit
from tests.exports.twin import centre_of, imitate
from tests.playing import DUNGEON_RUN, session_of
from tests.scenes.dungeon.runs import HALL, corridor, game_file
from tests.scenes.ludo import table

pytestmark = pytest.mark.slow

LINK = "?game=dungeon&seed=7"
HALL_SAVE = session_of(game_file(HALL)).save_text()
CHOOSING = session_of(table.game_file(red=[2], roll=2, opponent="human")).save_text()
RELEASED_FILES = Path(__file__).parents[1] / "fixtures/format-1"
LOW_PHONE = PHONE | {"viewport": {"width": 750, "height": 340}}


def resume(tab, game, save=None):
    if save:
        tab.plant(f"{game}.json", save)
    tab.open(f"?game={game}")
    tab.await_scene(game)
    return tab


def played(tab, game="dungeon"):
    """The initials of the actions in the stored game, once all is written."""
    tab.frames(3)
    tab.page.evaluate("page.files.sync()")
    return tab.read(f"{game}.json")["history"]["played"]


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
        tab.frames(2)


def test_the_browser_keeps_its_keys_and_the_game_ignores_them(visit):
    tab = resume(visit(SMALL), "dungeon", HALL_SAVE)
    press(tab, "ArrowUp")
    tab.page.evaluate("window.seen = []; addEventListener('keydown', (e) => seen.push(e), true)")
    held = [f"{modifier}+{key}" for modifier in ("Control", "Meta", "Alt") for key in "rsdl1="]
    press(tab, *held, "Alt+ArrowLeft", "F5", "F11", "F12", "a")
    assert tab.page.evaluate("seen.filter((e) => e.defaultPrevented).map((e) => e.key)") == ["a"]
    assert played(tab) == "ul"


def test_a_link_keeps_its_seed_and_no_reload_or_back_loses_the_run(visit):
    tab = visit(SMALL)
    tab.open(LINK)
    tab.await_scene("dungeon")
    press(tab, "ArrowUp")
    assert played(tab) == "u"
    for come_back in (tab.page.reload, lambda: tab.open(LINK)):
        come_back()
        tab.await_game()
        tab.await_scene("dungeon")
        assert (tab.page.url, played(tab)) == (tab.url + LINK, "u")
    tab.page.go_back()
    tab.await_scene("menu")
    press(tab, "ArrowUp")
    tab.page.go_forward()
    tab.await_scene("dungeon")
    press(tab, "ArrowLeft")
    assert played(tab) == "ul"
    press(tab, "r")
    assert (tab.page.url, played(tab)) == (tab.url + "?game=dungeon", "")
    tab.page.reload()
    tab.await_game()
    assert tab.read("replaced-1-dungeon.json")["history"]["played"] == "ul"


def test_a_reload_after_the_end_shows_the_end(visit):
    won = session_of(table.game_file(red=[26, 27, 27, 27], roll=1)).save_text()
    tab = resume(visit(SMALL), "ludo", won)
    press(tab, "1")
    wait_for(lambda: tab.read("last-ludo.json"), 10)
    tab.page.reload()
    tab.await_game()
    tab.await_scene("ludo")
    assert tab.read("ludo.json") is None
    assert not tab.errors


def test_two_tabs_keep_each_others_work(visit):
    older = resume(visit(SMALL), "dungeon", HALL_SAVE)
    newer = Visit(older.page.context, older.url)
    newer.open("?game=ludo&seed=3")
    newer.await_scene("ludo")
    press(newer, "Space")
    assert played(newer, "ludo") == "r"
    resume(newer, "dungeon")
    press(newer, "ArrowUp", "ArrowLeft")
    assert played(newer) == "ul"
    press(older, "ArrowRight")
    assert (played(older), played(older, "ludo")) == ("ul", "r")
    press(older, "ArrowDown")
    assert played(older) == "uld"


def test_a_tab_that_missed_the_news_still_overwrites_nothing(visit):
    older = visit(SMALL)
    older.page.add_init_script("window.BroadcastChannel = class { postMessage() {} }")
    resume(older, "dungeon", HALL_SAVE)
    newer = resume(Visit(older.page.context, older.url), "dungeon")
    press(newer, "ArrowUp", "ArrowLeft")
    assert played(newer) == "ul"
    press(older, "ArrowRight")
    assert played(older) == "ul"
    assert wait_for(lambda: older.read("replaced-1-dungeon.json"), 10)["history"]["played"] == "r"


def test_a_released_save_in_the_browser_goes_on(visit):
    tab = visit(SMALL)
    tab.plant("dungeon.json", (RELEASED_FILES / "dungeon-midway.json").read_text())
    before = tab.read("dungeon.json")["history"]["played"]
    press(resume(tab, "dungeon"), "ArrowUp")
    assert played(tab) == before + "u"


def test_a_write_that_fails_is_told_and_made_up_for(visit):
    tab = resume(visit(SMALL), "dungeon", HALL_SAVE)
    tab.page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""")
    press(tab, "ArrowUp")
    assert played(tab) == ""
    press(tab, "Escape")  # It closes the notice, where otherwise it would leave the game.
    tab.page.evaluate("void (IDBObjectStore.prototype.put = put)")
    press(tab, "ArrowLeft")
    assert played(tab) == "ul"


def test_two_fingers_in_the_dungeon(visit, twin):
    imitate(twin, PHONE)
    twin.open(HALL_SAVE)
    pad_up, thumb = centre_of(twin, path="Pad/Up"), (4, 500)
    tab = resume(visit(PHONE), "dungeon", HALL_SAVE)
    tab.touch("Start", (180, 400), (210, 400))
    for reach in (30, 60, 90):
        tab.touch("Move", (180 - reach, 400), (210 + reach, 400))
    tab.touch("End")
    assert played(tab) == ""
    tab.touch("Start", thumb)
    tab.touch("Start", thumb, pad_up)
    tab.touch("End")
    tab.swipe(centre_of(twin, path="HealthBar"), (250, 60))
    assert played(tab) == "ur"


def test_a_cancelled_touch_and_a_resting_thumb_in_ludo(visit, twin):
    imitate(twin, PHONE)
    twin.open(CHOOSING)
    token, thumb = token_point(twin, Side.RED, 0), (4, 600)
    tab = resume(visit(PHONE), "ludo", CHOOSING)
    tab.touch("Start", token)
    tab.touch("Cancel")
    assert played(tab, "ludo") == ""
    tab.touch("Start", thumb)
    tab.touch("Start", thumb, token)
    tab.touch("End", None, token)
    assert played(tab, "ludo") == "0"


def test_a_double_tap_does_not_reach_the_next_screen(visit, twin):
    imitate(twin, LOW_PHONE)
    twin.open(HALL_SAVE)
    pad_left = centre_of(twin, path="Pad/Left")
    tab = visit(LOW_PHONE)
    tab.plant("dungeon.json", HALL_SAVE)
    tab.open()
    tab.await_scene("menu")
    for _ in range(2):  # On this screen the menu has the dungeon's New Game there.
        tab.page.touchscreen.tap(*pad_left)
        tab.page.wait_for_timeout(120)
    tab.await_scene("dungeon")
    assert played(tab) == ""
    tab.page.touchscreen.tap(*pad_left)
    assert played(tab) == "l"


def test_turning_the_phone_does_not_zoom_the_page(visit, tmp_path):
    tab = resume(visit(PHONE | {"viewport": {"width": 844, "height": 390}}), "dungeon", HALL_SAVE)
    tab.page.set_viewport_size(PHONE["viewport"])
    tab.frames(5)
    assert tab.page.evaluate("[visualViewport.scale, innerWidth]") == [1, 390]
    tab.look(tmp_path / "upright.png")


def test_a_copied_link_pasted_once_into_the_seed_field_opens_its_dungeon(visit, twin):
    imitate(twin, SMALL)
    twin.open(DUNGEON_RUN)
    twin.open_menu()
    tab = visit(SMALL | {"permissions": ["clipboard-read", "clipboard-write"]})
    tab.open(LINK)
    tab.await_scene("dungeon")
    press(tab, "c", "r", "Escape")
    assert tab.page.evaluate("navigator.clipboard.readText()") == tab.url + LINK
    tab.await_scene("menu")
    tab.page.mouse.click(*centre_of(twin, path="Seed"))
    tab.frames(3)
    press(tab, "Control+v", "Enter")
    tab.await_scene("dungeon")
    assert tab.read("dungeon.json")["seed"] == 7


def test_a_phone_gets_the_number_keys_and_a_keyboard_works_afterwards(visit, twin):
    imitate(twin, PHONE)
    twin.open_menu()
    tab = visit(PHONE)
    tab.open()
    tab.await_scene("menu")
    tab.page.touchscreen.tap(*centre_of(twin, path="Seed"))
    tab.page.wait_for_function("document.activeElement.inputMode === 'numeric'")
    press(tab, "x", "Enter")
    tab.page.wait_for_function("document.activeElement.selectionStart === 0")  # It is refused.
    press(tab, "4", "2", "Enter")
    tab.await_scene("dungeon")
    press(tab, "ArrowUp")
    assert (played(tab), tab.read("dungeon.json")["seed"]) == ("u", 42)


def test_a_run_that_ends_while_its_last_save_is_being_written_logs_nothing(visit):
    tab = resume(visit(SMALL), "dungeon", session_of(game_file(corridor("@.>"))).save_text())
    tab.page.evaluate("""async () => {
        for (const step of [1, 2]) {
            for (const type of ["keydown", "keyup"]) {
                canvas.dispatchEvent(new KeyboardEvent(type, {key: "d", code: "KeyD"}));
            }
            await new Promise(requestAnimationFrame);
        }
    }""")
    wait_for(lambda: tab.read("last-dungeon.json"), 10)
    assert tab.read("dungeon.json") is None


def test_a_drag_that_starts_on_a_switch_scrolls_the_settings_and_switches_nothing(visit, twin):
    imitate(twin, LOW_PHONE)
    twin.open_menu()
    opener = centre_of(twin, path="OpenSettings")
    twin.press("Settings")
    twin.frames(30)
    x, y = centre_of(twin, path="ReducedMotion")
    tab = visit(LOW_PHONE)
    tab.open()
    tab.await_scene("menu")
    tab.page.touchscreen.tap(*opener)
    tab.frames(40)
    tab.touch("Start", (x, y))
    for step in range(1, 9):
        tab.touch("Move", (x, y - 15 * step))
        tab.frames(2)
    tab.frames(20)
    tab.touch("End")
    tab.frames(40)
    assert tab.read("settings.json") is None
    tab.page.touchscreen.tap(x, y)
    wait_for(lambda: tab.read("settings.json"), 10)
    assert not tab.read("settings.json")["reduced_motion"]  # Another switch is there now.
