"""The web build in Firefox and in WebKit, through WebDriver, on a virtual screen.

Run it with `./run test tests/platforms/browsers.py`. It needs geckodriver on PATH; conda-forge
has it. The sound goes to a PulseAudio server of its own, and is measured there.
"""

import array
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from dicebones.tools._system import Software, require_software
from dicebones.tools._venv import require
from tests.checkouts import finish, start, wait_for
from tests.exports.browser import _DRAW_ON_DEMAND
from tests.exports.conftest import export, server, web_build, with_templates  # noqa: F401
from tests.playing import DUNGEON_RUN, LUDO_ENDING, actions_in, play, session_of

require("browsers")
from selenium import webdriver  # noqa: E402

BROWSERS = Software(
    "Firefox, WebKit and PulseAudio",
    "firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good pulseaudio pulseaudio-utils",
    lambda: all(map(shutil.which, ["firefox-esr", "WebKitWebDriver", "pulseaudio", "parec"])),
)
SECONDS = 180
AUDIBLE = 300  # Of 32,768.


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("webgl.force-enabled", True)
    options.set_preference("layout.frame_rate", 30)  # A virtual screen has no refresh to wait for.
    options.set_preference("media.autoplay.default", 1)  # As for a user: no sound before a touch.
    service = webdriver.FirefoxService(shutil.which("geckodriver") or "geckodriver")
    return webdriver.Firefox(options, service)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="module")
def speaker(tmp_path_factory):
    """The address of a sound server whose only output is silent."""
    require_software(BROWSERS)
    folder = tmp_path_factory.mktemp("sound")
    listen = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", listen]
    process = start(command, {"HOME": folder, "XDG_RUNTIME_DIR": folder})
    wait_for((folder / "socket").exists, SECONDS)
    yield f"unix:{folder}/socket"
    process.terminate()
    finish(process)


class Tab:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, query):
        self.driver.get(self.url + query)
        self.await_game()

    def await_game(self):
        self.driver.execute_script(_DRAW_ON_DEMAND)
        problem = "return document.querySelector('#problem')?.textContent ?? 'started'"
        assert wait_for(lambda: self.driver.execute_script(problem), SECONDS) == "started"

    def read(self, name):
        text = self.driver.execute_script("return page.files.read(arguments[0])", name)
        return json.loads(text or "null")

    def store(self, script="", *arguments):
        self.driver.execute_async_script(
            f"{script}; page.files.sync().then(arguments[arguments.length - 1])", *arguments
        )

    def press(self, _session, action):
        key = getattr(webdriver.Keys, str(action).upper(), webdriver.Keys.SPACE)
        webdriver.ActionChains(self.driver).send_keys(key).perform()

    def look(self, file):
        self.driver.execute_script("window.isDrawing = true")
        for _ in range(3):
            self.driver.execute_async_script("requestAnimationFrame(arguments[0])")
        self.driver.save_screenshot(file)
        self.driver.execute_script("window.isDrawing = false")
        with Image.open(file) as picture:
            assert picture.getcolors(1000) is None, "The screen is blank"


@pytest.fixture(params=[firefox, webkit])
def tab(request, server, display, speaker, monkeypatch, tmp_path):  # noqa: F811
    for name, value in (display | {"PULSE_SERVER": speaker, "HOME": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    with request.param() as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        driver.set_script_timeout(SECONDS)
        driver.set_window_size(640, 480)
        yield Tab(driver, server.url)


def test_the_dungeon_outlives_a_reload_and_is_played_to_the_end(tab, tmp_path):
    tab.open("?game=dungeon&seed=7")
    reloads = []

    def perform(session, action):
        if not reloads and (save := tab.read("dungeon.json")) and len(actions_in(save)) > 2:
            tab.store()
            tab.driver.refresh()
            tab.await_game()
            reloads.append(tab.read("dungeon.json") == save)
            tab.look(tmp_path / "dungeon.png")
        tab.press(session, action)

    assert play(DUNGEON_RUN, tab.read, perform).is_over
    assert reloads == [True]


def test_ludo_is_heard_after_the_first_touch_and_won(tab, speaker, tmp_path):
    tab.open("")
    tab.store("page.files.write('ludo.json', arguments[0])", session_of(LUDO_ENDING).save_text())
    record = ["parec", "--server", speaker, "--device=null.monitor", "--format=s16le", "--raw"]
    sound = tmp_path / "sound"

    def loudest():
        data = sound.read_bytes()
        return max(array.array("h", data[: len(data) // 2 * 2]), default=0)

    with sound.open("wb") as file, subprocess.Popen(record, stdout=file, env=os.environ) as ear:
        try:
            tab.open("?game=ludo")
            tab.look(tmp_path / "ludo.png")
            assert loudest() < AUDIBLE
            tab.driver.find_element("id", "canvas").click()
            assert play(LUDO_ENDING, tab.read, tab.press).report()["winner"] == "red"
            print("Loudest sample:", wait_for(lambda: loudest() > AUDIBLE and loudest(), 20))
        finally:
            ear.terminate()
