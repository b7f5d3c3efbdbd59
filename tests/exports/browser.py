"""The web build in Chromium, with what a test needs to watch it from outside."""

import base64
import json
import threading
from contextlib import contextmanager

from PIL import Image

from dicebones.tools._export.server import listen
from dicebones.tools._system import chromium

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL = {"viewport": {"width": 640, "height": 360}}
PLAIN_HOST = "plain.test"
"""Our own server on loopback, under a name that the browser does not count as secure."""

_SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
_BLANK = '<link rel="icon" href="data:,">'
_PATIENCE_MS = 60_000
_SAVES = "/userfs/dicebones"
_MOST_COLOURS_OF_A_BLANK = 1000

# Software WebGL takes seconds over a frame, so it is asked for pixels only in screenshots.
_DRAW_ON_DEMAND = """for (const name of Object.keys(WebGL2RenderingContext.prototype)) {
    if (!/^(draw(Arrays|Elements)|clear$|clearBuffer|blit)/.test(name)) continue;
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
        if (window.isDrawing) draw.apply(this, given);
    };
}"""

# The files are in IndexedDB, laid out as Emscripten's IDBFS does.
_WITH_FILES = """async ([mode, act]) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const opening = indexedDB.open("/userfs", 21);
    opening.onupgradeneeded = () =>
        opening.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
    const database = await done(opening);
    const files = database.transaction("FILE_DATA", mode).objectStore("FILE_DATA");
    database.close();
    return done(act(files));
}"""
_READ = f"""async (path) => {{
    const file = await ({_WITH_FILES})(["readonly", (files) => files.get(path)]);
    return file ? new TextDecoder().decode(file.contents) : "null";
}}"""
_WRITE = f"""([folder, name, text]) => ({_WITH_FILES})(["readwrite", (files) => {{
    const timestamp = new Date();
    files.put({{timestamp, mode: 0o40777}}, folder);
    const contents = new TextEncoder().encode(text);
    return files.put({{timestamp, mode: 0o100666, contents}}, `${{folder}}/${{name}}`);
}}])"""


def launch_options():
    arguments = [*_SOFTWARE_WEBGL, f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
    return {"executable_path": chromium(), "args": arguments}


@contextmanager
def serving(build):
    with listen(build, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


class Visit:
    """One tab. `errors` collects what its console shows as errors."""

    def __init__(self, context, url):
        self.url = url
        self.errors = []
        self.page = context.new_page()
        self.page.set_default_timeout(_PATIENCE_MS)
        self.page.add_init_script(_DRAW_ON_DEMAND)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self._protocol = context.new_cdp_session(self.page)

    def open(self, query=""):
        self.page.goto(self.url + query)
        self.await_game()

    def await_game(self):
        self.page.wait_for_selector("body:not(:has(#loading)), #problem:visible", state="attached")
        assert not self.page.is_visible("#problem"), self.errors
        self.frames(3)

    def await_scene(self, name):
        """Wait until the address names the scene, and a press is no part of a double tap."""
        wanted = "" if name == "menu" else name
        game = "new URLSearchParams(location.search).get('game') ?? ''"
        self.page.wait_for_function(f"wanted => wanted === ({game})", arg=wanted)
        self.frames(5)
        self.page.wait_for_timeout(500)
        self.frames(2)

    def frames(self, count):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def look(self, path):
        """Draw a frame, and save it to `path`. It must show more than a flat screen."""
        data = self.page.evaluate(
            """async () => {
                await new Promise(requestAnimationFrame);
                window.isDrawing = true;
                await new Promise(requestAnimationFrame);
                window.isDrawing = false;
                return document.getElementById("canvas").toDataURL();
            }"""
        )
        path.write_bytes(base64.b64decode(data.partition(",")[2]))
        with Image.open(path) as picture:
            assert picture.size == tuple(self.page.viewport_size.values())
            assert picture.getcolors(_MOST_COLOURS_OF_A_BLANK) is None

    def read(self, name):
        """A file of the player's, as the browser has stored it; None if it has not."""
        assert not self.errors
        return json.loads(self.page.evaluate(_READ, f"{_SAVES}/{name}"))

    def plant(self, name, text):
        """Store a file of the player's before the game starts."""
        blank = f"{self.url}blank"
        self.page.route(blank, lambda route: route.fulfill(content_type="text/html", body=_BLANK))
        self.page.goto(blank)
        self.page.evaluate(_WRITE, [_SAVES, name, text])

    def press_arrow(self, _session, direction):
        self.page.keyboard.press(f"Arrow{direction.title()}")

    def swipe(self, start, end):
        self.touch("Start", start)
        self.touch("Move", end)
        self.touch("End")

    def touch(self, kind, *points):
        """Start, Move, End or Cancel. A point's place in the list is its finger; None skips one."""
        touches = [{"x": at[0], "y": at[1], "id": id_} for id_, at in enumerate(points) if at]
        event = {"type": f"touch{kind}", "touchPoints": touches}
        self._protocol.send("Input.dispatchTouchEvent", event)

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)
