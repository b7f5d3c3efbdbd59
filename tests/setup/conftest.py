import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class ReleaseHandler(BaseHTTPRequestHandler):
    """Serves `server.files` with ranges, as the host of Godot's releases does."""

    def do_GET(self):
        server = self.server
        content = server.files.get(self.path)
        if content is None:
            return self.send_error(404)
        first = int(self.headers["Range"][6:-1]) if server.has_ranges else 0
        server.requests.append((self.path, first))
        if first >= len(content):
            return self.send_error(416)
        self.send_response(206 if server.has_ranges else 200)
        self.send_header("Content-Length", str(len(content) - first))
        self.end_headers()
        middle = (first + len(content)) // 2
        self.wfile.write(content[first:middle])
        server.may_finish.wait()
        if not server.hangs_up:
            self.wfile.write(content[middle:])
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def release_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), ReleaseHandler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.files, server.requests = {}, []
        server.has_ranges, server.hangs_up = True, False
        server.may_finish = threading.Event()
        server.may_finish.set()
        server.handle_error = lambda *_: None  # Some tests kill the client.
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.may_finish.set()
        server.shutdown()


@pytest.fixture(scope="session")
def dead_url():
    """An address that refuses every connection: a port that we hold but never listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def fake_engine(tmp_path):
    """Makes programs that answer --version, which is all that finding an engine asks of one."""

    def make(name, version):
        program = tmp_path / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/bin/sh\necho {version}\n")
        program.chmod(0o755)
        return program

    return make
