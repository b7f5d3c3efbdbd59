"""The page around the games: loading, reloading, offline play and browsers that say no."""

import gzip
import json
import re

import pytest

from tests.exports.browser import PHONE, PLAIN_HOST, SMALL, Visit, launch_options
from tests.exports.packs import read_pack
from tests.playing import DUNGEON_RUN, actions_in, next_action, play, session_of

pytestmark = pytest.mark.slow

LINK = "?game=dungeon&seed=7"
FIRST_STEP = next_action(session_of(DUNGEON_RUN))


def take_first_step(tab):
    tab.await_scene("dungeon")
    tab.press_arrow(None, FIRST_STEP)
    tab.page.wait_for_function("JSON.parse(page.files.read('dungeon.json')).history.played")


def test_the_packs_download_is_under_2_mb_and_the_page_is_not_in_it(web_build, tmp_path):
    download = (web_build / "index.pck.gz").read_bytes()
    assert len(download) < 2_000_000
    (tmp_path / "index.pck").write_bytes(gzip.decompress(download))
    assert not [name for name in read_pack(tmp_path / "index.pck") if "assets/web" in name]


def test_a_reload_one_second_after_a_move_keeps_it(visit):
    tab = visit(SMALL)
    tab.open(LINK)
    take_first_step(tab)
    tab.page.wait_for_timeout(1000)
    tab.page.reload()
    tab.await_game()
    assert actions_in(tab.read("dungeon.json")) == [FIRST_STEP]
    play(DUNGEON_RUN, tab.read, tab.press_arrow, until=lambda actions: len(actions) > 1)
    assert not tab.errors


def test_after_one_visit_it_installs_and_plays_with_the_server_gone(visit, server):
    tab = visit(SMALL)
    tab.open()
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    protocol = tab.page.context.new_cdp_session(tab.page)
    obstacles = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    assert json.loads(protocol.send("Page.getAppManifest")["data"])["name"] == "Dice & Bones"
    server.shutdown()
    server.server_close()
    protocol.send("Network.clearBrowserCache")
    tab.open(LINK)
    play(DUNGEON_RUN, tab.read, tab.press_arrow, until=lambda actions: actions)
    assert not tab.errors


@pytest.fixture
def blocking_site_data(browser, tmp_path):
    """A browser whose user has forbidden sites to save data."""
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, **launch_options(), **SMALL) as context:
        yield context


def test_with_storage_denied_it_still_plays_after_a_notice(blocking_site_data, server):
    tab = Visit(blocking_site_data, server.url)
    tab.open(LINK)
    take_first_step(tab)
    for address in (LINK, ""):  # The first Esc only closes the notice.
        tab.page.keyboard.press("Escape")
        tab.frames(5)
        assert tab.page.url == tab.url + address
    assert not tab.errors


def test_over_plain_http_it_still_plays(visit):
    tab = visit(SMALL)
    tab.url = tab.url.replace("127.0.0.1", PLAIN_HOST)
    tab.open(LINK)
    take_first_step(tab)
    assert not tab.page.evaluate("isSecureContext")
    assert all("sample" in error for error in tab.errors)  # Each sound warns that it is not played.


def test_without_webgl_2_it_says_so(visit, tmp_path):
    tab = visit(PHONE)
    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.page.goto(tab.url)
    assert "WebGL 2" in tab.page.get_by_role("alert").inner_text()
    tab.page.screenshot(path=tmp_path / "message.png")
    assert not tab.errors


@pytest.mark.parametrize("file", ["index.js", "index.wasm.gz", "index.pck.gz"])
def test_a_failed_download_is_told(visit, file):
    tab = visit(SMALL)
    tab.page.route(f"**/{file}", lambda route: route.fulfill(status=404))
    tab.page.goto(tab.url)
    assert "could not be loaded" in tab.page.get_by_role("alert").inner_text()


@pytest.fixture
def loading(visit):
    """A tab whose engine has arrived, but whose pack never does."""
    tab = visit(PHONE)
    tab.page.route("**/index.pck.gz", lambda route: None)
    tab.page.goto(tab.url)
    return tab.page


def test_the_bar_shows_progress_on_a_dark_page(loading, tmp_path):
    loading.wait_for_function("document.querySelector('progress').value > 0.5")
    loading.screenshot(path=tmp_path / "loading.png")
    assert loading.get_by_role("progressbar").evaluate("bar => bar.value") < 1
    colour = loading.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", colour))) < 32


def test_the_page_reports_a_notch(loading):
    insets = {"left": 1, "top": 47, "right": 3, "bottom": 34}
    protocol = loading.context.new_cdp_session(loading)
    protocol.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert loading.evaluate("safeAreaInsets()") == "1,47,3,34"


def test_arrow_keys_never_scroll_even_while_the_canvas_lacks_the_focus(loading):
    loading.evaluate("window.scrolls = []")
    loading.evaluate("addEventListener('keydown', (key) => scrolls.push(!key.defaultPrevented))")
    for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Tab"):
        loading.keyboard.press(key)
    assert loading.evaluate("scrolls") == [False] * 5 + [True]


def test_a_bengali_browser_gets_a_bengali_page_and_game(visit, tmp_path):
    tab = visit(PHONE | {"locale": "bn-BD"})
    tab.open()
    tab.look(tmp_path / "menu.png")
    assert tab.page.title() == "ছক্কা ও কঙ্কাল"
    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.page.reload()
    assert "WebGL 2 দরকার" in tab.page.get_by_role("alert").inner_text()
