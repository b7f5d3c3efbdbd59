"""The web build on plain static hosts and on game portals."""

import gzip
import shutil

import pytest

from tests.checkouts import wait_for
from tests.exports.browser import SMALL, Visit, serving
from tests.playing import DUNGEON_RUN, actions_in, next_action, session_of

pytestmark = pytest.mark.slow

LINK = "?game=dungeon&seed=7"
FIRST_STEP = next_action(session_of(DUNGEON_RUN))
ENGINE_SIZE = "fetch('index.wasm.gz').then((file) => file.blob()).then((blob) => blob.size)"
PORTAL = """<link rel="icon" href="data:,"><body style="margin: 0; height: 2000px">
<iframe src="{}" width="600" height="340" sandbox="allow-scripts allow-same-origin"></iframe>"""


def test_the_whole_folder_is_at_most_12_mb(web_build):
    assert sum(file.stat().st_size for file in web_build.iterdir()) <= 12_000_000


def test_it_plays_in_another_sites_frame_from_a_sub_path(browser, web_build, tmp_path):
    shutil.copytree(web_build, tmp_path / "games/dice & bones")
    with serving(tmp_path) as server, browser.new_context(**SMALL) as context:
        address = f"{server.url}games/dice%20&amp;%20bones/{LINK.replace('&', '&amp;')}"
        (tmp_path / "portal.html").write_text(PORTAL.format(address))
        tab = Visit(context, server.url.replace("127.0.0.1", "localhost"))
        tab.page.goto(f"{tab.url}portal.html")
        game = tab.page.frames[1]
        game.wait_for_selector("#loading", state="detached")
        tab.page.mouse.click(300, 170)

        def save():
            tab.press_arrow(None, FIRST_STEP)
            tab.page.wait_for_timeout(500)
            return game.evaluate("JSON.parse(page.files.read('dungeon.json'))")

        assert actions_in(wait_for(save, 60))[0] == FIRST_STEP
        assert tab.page.evaluate("scrollY") == 0
        assert not tab.errors


def test_under_a_sub_path_a_new_build_shows_at_the_next_load(browser, web_build, tmp_path):
    """Its engine arrives unpacked, as from a host that labels .gz files for the browser to undo."""
    site = shutil.copytree(web_build, tmp_path / "games/dice")
    with serving(tmp_path) as server, browser.new_context(**SMALL) as context:
        tab = Visit(context, f"{server.url}games/dice/")
        tab.open()
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        assert tab.page.evaluate("caches.match('index.wasm.gz').then(Boolean)")
        engine, page = site / "index.wasm.gz", site / "index.html"
        engine.write_bytes(gzip.decompress(engine.read_bytes()))
        page.write_text(page.read_text().replace("<title>", "<title>New "))
        tab.open()
        assert "<title>New " in tab.page.evaluate("fetch('').then((page) => page.text())")
        assert tab.page.evaluate(ENGINE_SIZE) == engine.stat().st_size
        assert not tab.errors


def test_an_engine_that_was_cut_short_is_told(visit, web_build):
    tab = visit(SMALL)
    part = (web_build / "index.wasm.gz").read_bytes()[:100_000]
    tab.page.route("**/index.wasm.gz", lambda route: route.fulfill(body=part))
    tab.page.goto(tab.url)
    assert "could not be loaded" in tab.page.get_by_role("alert").inner_text()
