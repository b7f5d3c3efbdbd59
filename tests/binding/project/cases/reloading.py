"""A saved change reaches the running game, which keeps its state."""

import importlib
from pathlib import Path

from godot import Node, ProjectSettings, load

CLOCK = """\
from godot import *
from NAME_rules import STEP, Score, bonus

DOUBLE_STEP = STEP * 2
log = []


@exposed
class Clock(Node):
    rang = signal()
    pace = export(int, 1)

    def __init__(self):
        self.score, self.heard = Score(), []
        self.rang.connect(self.on_rang)
        self.rang.connect(lambda: self.heard.append("old lambda"))

    def on_rang(self):
        log.append("old method")

    @property
    def face(self):
        return "old face"

    def total(self):
        return [self.score.add(), bonus(), DOUBLE_STEP]
"""
RULES = """\
from dataclasses import dataclass

STEP = 1


@dataclass
class Score:
    points: int = 0

    def add(self):
        self.points += STEP
        return self.points


def bonus(extra=0):
    return 10 + extra
"""


def write(name, text):
    Path(ProjectSettings.globalize_path(f"res://{name}.py")).write_text(text, "utf-8")


class Game:
    def __init__(self, stage, name):
        self.name, self.source = name, CLOCK.replace("NAME", name)
        self.save()
        self.save_rules(RULES)
        importlib.invalidate_caches()
        self.clock = stage.add(load(f"res://{name}.py").new())
        self.module = importlib.import_module(name)

    def save(self, old="", new=""):
        write(self.name, self.source.replace(old, new))

    def save_rules(self, text):
        write(f"{self.name}_rules", text)


async def test_methods_change_and_state_stays(stage):
    game = Game(stage, "kept")
    clock = game.clock
    clock.pace = 5
    clock.rang.emit()
    assert clock.total() == [1, 10, 2]
    game.source = "# A line more.\n" + game.source
    game.save("old", "newer")
    game.save_rules(RULES.replace("STEP = 1", "STEP = 100").replace("extra=0", "extra=7"))
    await stage.until(lambda: clock.face == "newer face" and game.module.STEP == 100)
    clock.rang.emit()
    assert (clock.call("total"), clock.pace) == ([101, 17, 200], 5)
    assert game.module.log == ["old method", "newer method"]
    assert clock.heard == ["old lambda", "newer lambda"]
    assert type(stage.add(load("res://kept.py").new()).score) is type(clock.score)


async def test_new_members_work_at_once_and_removed_ones_go(stage):
    game = Game(stage, "grown")
    clock = game.clock
    clock.add_child(hand := Node())
    hand.name = "Hand"
    game.source = game.source.replace("def total", "def sum") + (
        "\n    ticked = signal()\n    size = export(int, 4)\n    hand = onready(Node, 'Hand')\n"
        "\n    def _process(self, delta):\n        super()._process(delta)\n"
        "        self.ticks += self.size\n        self.ticked.emit()\n"
    )
    game.save(
        "        self.rang.connect(self", "        self.ticks = 0\n        self.rang.connect(self"
    )
    await stage.until(lambda: hasattr(clock, "ticked"))
    await clock.ticked
    assert (clock.ticks >= 4, clock.get("size"), clock.hand) == (True, 4, hand)
    assert (clock.has_method("sum"), clock.has_method("total")) == (True, False)


async def test_a_broken_change_is_reported_and_the_old_code_runs_on(stage):
    game = Game(stage, "broken")
    game.source = game.source.replace("old face", "newer face")
    mistakes = {
        ("def total(self):", "def total(self)"): "res://broken.py:25: SyntaxError: expected ':'",
        ("DOUBLE_STEP]\n", "0]\nlog = 1\nlog / 0\n"): "res://broken.py:28: ZeroDivisionError",
    }
    for change, message in mistakes.items():
        game.save(*change)
        errors = []
        await stage.until(lambda errors=errors: errors.extend(stage.take_errors()) or errors)
        assert errors[0].startswith(message), errors
        assert (game.clock.face, game.clock.total()[2], game.module.log) == ("old face", 2, [])
    game.save()
    await stage.until(lambda: game.clock.face == "newer face")


async def test_a_decorated_function_and_a_changed_setter_follow(stage):
    game = Game(stage, "wrapped")
    game.source += (
        "\n    @face.setter\n    def face(self, text):\n        self.heard.append(text + 'old')\n"
        "\n\nfrom functools import lru_cache\n@lru_cache(0)\ndef word():\n    return 'old'\n"
    )
    game.save()
    await stage.until(lambda: hasattr(game.module, "word"))
    word = game.module.word
    game.save("old", "newer")
    await stage.until(lambda: word() == "newer")
    game.clock.face = "a "
    assert (game.clock.face, game.clock.heard) == ("newer face", ["a newer"])


async def test_a_change_that_takes_a_restart_says_so(stage):
    game = Game(stage, "fields")
    changed = RULES.replace("    points", "    lives: int = 3\n    points").replace(
        "+= STEP", "+= 5"
    )
    game.save_rules(changed)
    errors = []
    await stage.until(lambda: errors.extend(stage.take_errors()) or errors)
    assert errors[0].startswith("res://fields_rules.py:7: Restart the game"), errors
    assert game.clock.total()[0] == 5
