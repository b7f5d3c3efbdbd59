"""`play --debugpy`, with a client that speaks to it as VS Code does."""

import json
import re
import socket

import pytest

from dicebones.tools._paths import ROOT
from tests.checkouts import dicebones, refusal, start_dicebones

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("engine")]

SCRIPT = ROOT / "python/dicebones/nodes/services/_language.py"


class Client:
    def __init__(self, port):
        self._stream = socket.create_connection(("127.0.0.1", port), timeout=60).makefile("rwb")
        self._sent = 0
        self._unread = []

    def send(self, command, **arguments):
        self._sent += 1
        message = {"seq": self._sent, "type": "request", "command": command, "arguments": arguments}
        body = json.dumps(message).encode()
        self._stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._stream.flush()

    def ask(self, command, **arguments):
        self.send(command, **arguments)
        return self.wait_for("request_seq", self._sent)

    def wait_for(self, key, value):
        while not (found := [each for each in self._unread if each.get(key) == value]):
            length = int(self._stream.readline().split()[1])
            self._stream.readline()
            self._unread.append(json.loads(self._stream.read(length)))
        self._unread.remove(found[0])
        return found[0].get("body")


def test_a_client_stops_on_a_breakpoint(display):
    launch = json.loads((ROOT / ".vscode/launch.json").read_bytes())["configurations"][0]
    (task,) = json.loads((ROOT / ".vscode/tasks.json").read_bytes())["tasks"]
    assert launch["preLaunchTask"] == task["label"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lines = SCRIPT.read_text("utf-8").splitlines()
    line = next(n for n, text in enumerate(lines, 1) if "set_locale" in text)
    options = "--language", "bn", "--debugpy-port", port
    game = start_dicebones(*task["args"][1:], *options, env=display)
    try:
        is_waiting = re.compile(task["problemMatcher"]["background"]["endsPattern"]).match
        assert any(map(is_waiting, game.stderr))
        client = Client(port)
        client.ask("initialize", adapterID="debugpy")
        client.send("attach", **launch)
        client.wait_for("event", "initialized")
        client.ask("setBreakpoints", source={"path": str(SCRIPT)}, breakpoints=[{"line": line}])
        client.ask("configurationDone")
        thread = client.wait_for("event", "stopped")["threadId"]
        top = client.ask("stackTrace", threadId=thread)["stackFrames"][0]
        assert (top["name"], top["line"]) == ("use", line)
        seen = client.ask("evaluate", expression="self.name, self.given", frameId=top["id"])
        assert seen["result"] == "('Language', 'bn')"
        client.ask("evaluate", expression="self.get_tree().quit(7)", frameId=top["id"])
        client.ask("setBreakpoints", source={"path": str(SCRIPT)}, breakpoints=[])
        client.ask("continue", threadId=thread)
        assert game.wait(60) == 7
    finally:
        game.kill()


def test_a_port_in_use_is_named(display):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in refusal(dicebones("play", "--debugpy-port", port, env=display))
