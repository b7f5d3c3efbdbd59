"""The engine's own debugger on Python lines, worked as in a terminal: `godot -d -b FILE:LINE`."""

import re

import pytest

from tests.binding.projects import Project

GAME = """\
import sys, threading
from dataclasses import dataclass
from godot import *
import rules

@dataclass
class Purse:
    coins: int

@exposed
class Main(Node):
    speed = export(float, 1.5)

    async def _ready(self):
        self.purse, self.loop = Purse(3), []
        self.loop.append(self.loop)
        await getattr(self, sys.argv[1])()
        self.get_tree().quit()

    def _process(self, delta):
        self.ticked = True

    async def stepping(self):
        lives, huge, later = 3, 2**70, self.pause
        total = rules.double(  # call
            sum([each for each in range(lives)]),
        )
        await self.get_tree().process_frame  # signal
        await self.pause()  # coroutine
        for turn in range(2):  # loop
            total += turn  # body
        print("total", total)  # last

    async def pause(self):
        await self.get_tree().create_timer(0.05).timeout  # timer
        self.paused = True  # woken

    async def asked(self):
        breakpoint()  # asked
        print("traced", sys.gettrace() is not None)  # after

    async def failing(self):
        self.call("fail", 0)  # calls
        print("goes on")

    def fail(self, count):
        rules.share(count)  # fails

    async def mixed(self):
        load("res://peer.gd").new().relay(self)  # to GDScript
        self.mixed = True  # back

    def answer(self):
        return 42  # answer

    async def threaded(self):
        worker = threading.Thread(target=rules.double, args=(4,))
        worker.start(), worker.join()

    async def idle(self):
        await self.pause()
        print("traced", sys.gettrace() is not None)
"""
RULES = """\
LIMIT = 6

def double(number):
    return 2 * number  # doubles

def share(count):
    return LIMIT / count  # divides
"""
PEER = "extends RefCounted\nfunc relay(to):\n\tto.answer()  # relays\n\treturn 1  # ends\n"
FILES = {"main.py": GAME, "rules.py": RULES, "peer.gd": PEER}
PLACES = {
    line.partition("  # ")[2]: f"res://{name}:{number}"
    for name, text in FILES.items()
    for number, line in enumerate(text.splitlines(), 1)
    if "  # " in line
}


@pytest.fixture(scope="module")
def debug(engine, tmp_path_factory):
    """Gives the comments on the lines where the game stopped, and all that it printed."""
    project = Project.create(engine, tmp_path_factory.mktemp("debugger"))
    project.write_scene(GAME)
    for name, text in FILES.items():
        project.write(name, text)

    def run(method, breakpoints, commands):
        marks = ["-b", ",".join(PLACES[each] for each in breakpoints)] if breakpoints else []
        typed = "".join(f"{each}\n" for each in commands.split(", "))
        process = project.run(
            "-d", *marks, "--quit-after", 2000, "main.tscn", "--", method, input=typed
        )
        assert process.returncode == 0, process.stderr
        names = {place: name for name, place in PLACES.items()}
        stopped = re.findall(r"Debugger Break.*\n\*Frame 0 - (\S+)", process.stdout)
        return [names.get(each, each) for each in stopped], process.stdout + process.stderr

    return run


def test_a_breakpoint_shows_the_stack_and_the_variables(debug):
    commands = "bt, lv, gv, fr 1, lv, mv, p self.purse.coins * lives, p nothing, c"
    stops, printed = debug("stepping", ["doubles"], commands)
    assert stops == ["doubles"]
    assert f"Frame 1 - {PLACES['call']} in function 'stepping'" in printed
    shown = "number: 3", "LIMIT: 6", "lives: 3", f"huge: {2**70}", "later: <bound method"
    for each in *shown, "speed: 1.5", "purse: Purse(coins=3)", "> 9\n", "NameError", "total 7":
        assert each in printed
    assert "ERROR" not in printed


def test_step_over_takes_each_statement_once_and_waits_for_awaits(debug):
    stops, _ = debug("stepping", ["call"], "n, " * 8 + "c")
    assert stops == ["call", "signal", "coroutine", "loop", "body", "loop", "body", "loop", "last"]


def test_step_goes_into_calls_and_follows_its_own_coroutine(debug):
    stops, _ = debug("stepping", ["call"], "s, " * 6 + "c")
    assert stops == ["call", "doubles", "signal", "coroutine", "timer", "woken", "loop"]


def test_step_out_and_breakpoints_set_while_stopped(debug):
    commands = f"o, br {PLACES['body']}, c, c, c"
    assert debug("stepping", ["timer"], commands)[0] == ["timer", "loop", "body", "body"]


def test_the_breakpoint_function_stops_and_steps(debug):
    stops, printed = debug("asked", [], "n, c")
    assert (stops, "traced False" in printed) == (["asked", "after"], True)


def test_an_uncaught_exception_stops_where_it_was_raised(debug):
    stops, printed = debug("failing", [], "bt, lv, c")
    assert stops == ["divides"]
    assert "Reason: 'ZeroDivisionError: division by zero'" in printed
    assert re.findall(r"Frame [12] - (\S+)", printed) == [PLACES["fails"], PLACES["calls"]]
    assert "count: 0" in printed
    assert "goes on" in printed


def test_steps_cross_between_python_and_gdscript(debug):
    assert debug("mixed", ["relays"], "s, s, s, c")[0] == ["relays", "answer", "ends", "back"]
    assert debug("mixed", ["to GDScript"], "n, c")[0] == ["to GDScript", "back"]


def test_a_thread_stops_too(debug):
    stops, printed = debug("threaded", ["doubles"], "lv, c")
    assert (stops, "number: 4" in printed) == (["doubles"], True)


def test_nothing_is_traced_without_a_breakpoint(debug):
    assert "traced False" in debug("idle", [], "")[1]
