"""A static file server on loopback, which sends no header that another host would not."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from dicebones.tools._errors import UserError

_HOST = "127.0.0.1"
# Browsers keep saves by port, so the same one is used whenever it is free.
_USUAL_PORT = 8060


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        # Windows takes types from its registry, where these are often missing or wrong.
        types = {".js": "text/javascript", ".wasm": "application/wasm"}
        return types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops the downloads that are under way.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class Server(ThreadingHTTPServer):
    """Serves a folder once `serve_forever` is called."""

    # On Windows this would let us bind a port that another server is using.
    allow_reuse_address = sys.platform != "win32"

    @property
    def url(self) -> str:
        """The address of the folder."""
        return f"http://{_HOST}:{self.server_port}/"


def listen(folder: Path, port: int | None = None) -> Server:
    """Listen on `port`; by default on the usual one, or on any if that is taken."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return Server((_HOST, _USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None:
            return listen(folder, 0)
        raise UserError(f"Cannot use port {port}: {error.strerror}. Try another.") from error
