"""Whatever the text, the compiler gives output or problems, and never fails itself."""

import ast
import contextlib
import random

import pytest

from python_export import CompileError, compile_project
from tests.compiler.support import HERE

ODD_TEXTS = [
    "x = " + "(" * 500 + ")" * 500,
    "x = " + " + ".join(["1"] * 5000),
    "class A:\n    @property\n    def size(): ...\n    @classmethod\n    def make(): ...",
    "class A(A): ...",
    "class A: ...\nclass A:\n    x = 1",
    "def f() -> None: ...\nf = 3\ndel f",
    "from godot import Node, export, onready, signal\n"
    "class A(Node):\n    a = export()\n    b = onready()\n    c = signal(1, 2)",
    "from godot import start\nstart()\nlen()\nnext()\nisinstance(1)\nstr.lower()\nmap()",
    "from enum import Enum\nclass E(Enum): ...\nE()\nE[1]",
    "from typing import cast\nx = cast(int)\ny = cast(val=1, typ=int)",
    "class A:\n    __match_args__ = tuple('a')\nmatch A():\n    case A(1): pass",
    "super().x\nsuper().__init__()",
    "a, b = 1, 2, 3\n[] = []\n(*c,) = 1",
    "print(*1, **{})\nf'{1!a}'\n... + ...",
    "from . import x\nfrom .. import *",
]
SOURCES = sorted([*HERE.glob("programs/*.py"), *HERE.glob("engine_programs/*.py")])


def damaged(file, seed):
    """The program with a few of its expressions swapped, and a statement left out."""
    chance, tree = random.Random(seed), ast.parse(file.read_bytes())
    lists = [
        value
        for node in ast.walk(tree)
        for name, value in ast.iter_fields(node)
        if name in ("args", "elts", "body", "bases", "keywords")
        and isinstance(value, list)
        and value
    ]
    leaves = [node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Constant)]
    for items in chance.sample(lists, 3):
        if isinstance(items[0], ast.expr) and chance.random() < 0.7:
            items[chance.randrange(len(items))] = chance.choice(leaves)
        elif len(items) > 1 or not isinstance(items[0], ast.stmt):
            del items[chance.randrange(len(items))]
    with contextlib.suppress(IndexError):  # A parameter has gone, and its default has not.
        return ast.unparse(tree)
    return ""


def faults(project, folder, text):
    file = folder / "text.py"
    file.write_text(text + "\n", "utf-8")
    try:
        compile_project(project, [file], search_paths=[folder, *{each.parent for each in SOURCES}])
    except CompileError as error:
        return [str(each) for each in error.problems if "compiler failed" in each.message]
    return []


@pytest.mark.slow
@pytest.mark.parametrize("text", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_an_odd_text_gets_a_verdict(project, tmp_path, text):
    assert faults(project, tmp_path, text) == []


@pytest.mark.slow
@pytest.mark.parametrize("file", SOURCES, ids=lambda file: file.stem)
def test_a_damaged_program_gets_a_verdict(project, tmp_path, file):
    assert faults(project, tmp_path, damaged(file, seed=0)) == []
