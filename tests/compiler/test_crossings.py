"""Every cell of the manual's table of values that cross the engine, by each of its routes."""

import re
import textwrap

import pytest

from tests.compiler.support import HERE, outcomes_in_both_runtimes

MANUAL = (HERE.parents[1] / "docs" / "subset.md").read_text("utf-8")
HEADING, _, *ROWS = (
    [cell.strip(" `") for cell in line.split("|")[1:-1]]
    for line in re.search(r"^\| Sent \|.*?\n\n", MANUAL, re.M | re.S)[0].strip().splitlines()
)
# For each row, a type and a value of it.
SAMPLES = {
    "None": ("Node | None", "None"),
    "bool": ("bool", "True"),
    "int": ("int", "-7"),
    "float": ("float", "2.5"),
    "str": ("str", '"ঢাকা"'),
    "bytes": ("bytes", 'b"ab"'),
    "Vector2": ("Vector2", "Vector2(1, 2)"),
    "list": ("list[str]", '["a", "b"]'),
    "tuple": ("tuple[str, bool]", '("a", True)'),
    "dict": ("dict[str, list[float]]", '{"a": [0.5]}'),
    "Enum": ("Suit", "Suit.SPADES"),
    "IntEnum": ("Tool", "Tool.SAW"),
    "StrEnum": ("Mood", "Mood.GLAD"),
    "dataclass": ("Cell", "Cell(1)"),
    "Node": ("Node", "tree().root"),
    "Resource": ("Resource", "Resource()"),
}
LATER = {
    "bind": "Callable(Callable(post.<TAKE>).bind(sent)).call()",
    "call_deferred": 'post.call_deferred("<TAKE>", sent)\nawait frames()',
    "deferred_callable": "Callable(post.<TAKE>).call_deferred(sent)\nawait frames()",
    "deferred_signal": (
        "post.mailed.connect(post.<TAKE>, Node.CONNECT_DEFERRED)\n"
        "post.mailed.emit(sent)\nawait frames()"
    ),
    "tween": (
        "post.create_tween().tween_callback(Callable(post.<TAKE>).bind(sent))\nawait frames()"
    ),
}
ROUTES = {
    "At once": {
        "emit": "post.mailed.connect(post.take)\npost.mailed.emit(sent)",
        "emit_signal": 'post.mailed.connect(post.take)\npost.emit_signal("mailed", sent)',
        "call": 'post.call("take", sent)',
        "call_group": 'post.add_to_group("posts")\ntree().call_group("posts", "take", sent)',
        "callable": "Callable(post.take_anything).call(sent)",
        "await": "start(post.wait())\npost.mailed.emit(sent)",
    },
    "Later, declared": {name: code.replace("<TAKE>", "take") for name, code in LATER.items()},
    "Later, as `object": {
        f"{name}_as_object": code.replace("<TAKE>", "take_anything") for name, code in LATER.items()
    },
    "Kept": {
        "set": 'post.set("parcel", sent)\npost.take_anything(post.parcel)',
        "get": 'post.parcel = sent\npost.take_anything(post.get("parcel"))',
        "metadata": (
            'post.set_meta("kept", sent)\n'
            'post.take_anything(post.get_meta("kept") if post.has_meta("kept") else None)'
        ),
        "result": 'post.take_anything(post.call("give"))',
    },
    "Export": {"export": 'post.set("stamp", sent)\npost.take_anything(post.stamp)'},
    "JSON": {"json": "post.take_anything(JSON.parse_string(JSON.stringify(sent)))"},
}
CELLS = {
    (row, route): (code, fate)
    for row, *fates in ROWS
    for column, fate in zip(HEADING[1:], fates, strict=True)
    for route, code in ROUTES[column].items()
    if fate
}
COMMON = """\
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from typing import cast

from godot import Engine, SceneTree, Vector2

class Suit(Enum):
    CLUBS = "c"
    SPADES = "s"

class Tool(IntEnum):
    AXE = 0
    SAW = 1

class Mood(StrEnum):
    GLAD = "glad"

@dataclass
class Cell:
    x: int

def tree() -> SceneTree:
    return cast(SceneTree, Engine.get_main_loop())

async def frames() -> None:
    await tree().process_frame
    await tree().process_frame

def kind(value: object) -> str:
    if isinstance(value, Tool | Mood): return "member"
    if isinstance(value, bool): return "bool"
    if isinstance(value, int): return "int"
    if isinstance(value, float): return "float"
    if isinstance(value, str): return "str"
    if isinstance(value, bytes | Vector2): return "value"
    if isinstance(value, list): return "list"
    if isinstance(value, tuple): return "tuple"
    return "dict" if isinstance(value, dict) else "object"

def fate(sent: object, got: object) -> str:
    if kind(got) != kind(sent):
        is_equal = got == (list(sent) if isinstance(sent, tuple) else sent) or got == str(sent)
        return kind(got) if is_equal else "changed"
    if got != sent:
        return "changed"
    is_copy = kind(got) in ("list", "tuple", "dict", "member", "object") and got is not sent
    return "copy" if is_copy else "same"
"""
POST = """\
from godot import JSON, Callable, Node, Resource, Vector2, export, signal, start
from common import Cell, Mood, Suit, Tool, fate, frames, tree

class Post(Node):
    mailed = signal(parcel=object)
    {export}

    def __init__(self, sent: {type}) -> None:
        super().__init__()
        self.sent = sent
        self.parcel: object = 0
        tree().root.add_child(self)

    def take(self, got: {type}) -> None:
        print(fate(self.sent, got))

    def take_anything(self, got: object) -> None:
        print(fate(self.sent, got))

    def give(self) -> {type}:
        return self.sent

    async def wait(self) -> None:
        self.take_anything(await self.mailed)
"""
CASE = """
async def case_{route}() -> None:
    sent: {type} = {value}
    post = Post(sent)
{code}
    post.free()
"""


def program(row):
    declared, value = SAMPLES[row]
    is_exported = (row, "export") in CELLS
    export = f"stamp = export({declared.removesuffix(' | None')})" if is_exported else ""
    cases = [
        CASE.format(route=route, type=declared, value=value, code=textwrap.indent(code, "    "))
        for (each, route), (code, _) in CELLS.items()
        if each == row
    ]
    return POST.format(type=declared, export=export) + "".join(cases)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, release_template):
    folder = tmp_path_factory.mktemp("crossings")
    (folder / "common.py").write_text(COMMON)
    files = {folder / f"sending_{row}.py": row for row in SAMPLES}
    for file, row in files.items():
        file.write_text(program(row), "utf-8")
    return outcomes_in_both_runtimes(list(files))


def test_the_table_has_a_row_for_every_sample():
    assert [row for row, *_ in ROWS] == list(SAMPLES)


@pytest.mark.parametrize(("row", "route"), CELLS)
def test_a_value_arrives_as_the_manual_says(outcomes, row, route):
    _, fate = CELLS[row, route]
    for outcome in outcomes[f"sending_{row}.case_{route}"]:
        assert (outcome.lines, outcome.error, outcome.message) == ([fate], "", "")
