"""Finds every text that a player may see, in scenes, Python and the web page."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from dicebones.tools._paths import IMPORT_FOLDERS, ROOT

Text = tuple[str, str]
"""A text, and its plural or ""."""

_CALLS = {"say", "noted", "tr", "Message"}
_PLURAL_CALLS = {"say_count", "tr_n"}
_SIGN_OF_TEXT = re.compile(rf"\b(?:{'|'.join(_CALLS | _PLURAL_CALLS)})\b|_text\b".encode())
_NODE = re.compile(r"^\[node .*?(?=^\[\w+ |\Z)", re.MULTILINE | re.DOTALL)
_PROPERTY = re.compile(
    r'^(\w*text|accessibility_name|mouse|keyboard|gamepad) = ("(?:[^"\\]|\\.)*")', re.MULTILINE
)
_NOT_TRANSLATED = "auto_translate_mode = 2"
_IN_PAGE = re.compile(r'\bsay\(("(?:[^"\\]|\\.)*")\)')
_AT_HALT = re.compile(r'^const MESSAGE = "(.*)"$', re.MULTILINE)
_OWN_NAME = polib.POEntry(msgid="English", comment="Give your language's name for itself.")


def extract() -> polib.POFile:
    """The template. It names files but no lines, so that it changes only when a text does."""
    entries = {_OWN_NAME.msgid: _OWN_NAME}
    for file, texts in _sources():
        place = (file.relative_to(ROOT).as_posix() if ROOT in file.parents else file.name, "")
        for text, plural in texts:
            if re.search(r"[^\W\d]", re.sub(r"\{\w+\}", "", text)):
                entry = entries.setdefault(text, _entry(text, plural))
                if place not in entry.occurrences:
                    entry.occurrences.append(place)
    template = polib.POFile(wrapwidth=0)
    template.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    template.extend(entries.values())
    return template


def _entry(text: str, plural: str) -> polib.POEntry:
    return polib.POEntry(
        msgid=text, msgid_plural=plural, msgstr_plural={0: "", 1: ""} if plural else {}
    )


def _sources() -> Iterator[tuple[Path, Iterator[Text]]]:
    for file in sorted(ROOT.glob("scenes/**/*.tscn")):
        yield file, _in_scene(file.read_text(encoding="utf-8"))
    package = ROOT / IMPORT_FOLDERS[0] / "dicebones"
    for file in sorted(package.rglob("*.py")):
        if package / "tools" not in file.parents:
            yield file, _in_python(file.read_bytes())
    page = ROOT / "assets/web/page.html"
    yield page, ((json.loads(text), "") for text in _IN_PAGE.findall(page.read_text("utf-8")))
    halt = ROOT / "addons/python_export/python_export/_runtime/py_halt.gd"
    yield halt, ((text, "") for text in _AT_HALT.findall(halt.read_text("utf-8")))


def _in_scene(scene: str) -> Iterator[Text]:
    """A node that does not translate itself holds a pattern, or a sample that a script replaces."""
    for node in _NODE.findall(scene):
        for _, literal in _PROPERTY.findall(node):
            if _NOT_TRANSLATED not in node or "{" in literal:
                yield json.loads(literal.replace("\\'", "'"), strict=False), ""


def _in_python(source: bytes) -> Iterator[Text]:
    if not _SIGN_OF_TEXT.search(source):  # Most have none, and parsing is what takes the time.
        return
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # The compiler reports it.
        return
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *rest]):
                if name in _CALLS:
                    yield from ((text, "") for text in _literals(first))
                elif name in _PLURAL_CALLS and rest:
                    yield from zip(_literals(first), _literals(rest[0]), strict=False)
            case ast.Assign([ast.Name(id=name)], ast.Call(ast.Name("export")) as export):
                if name.endswith("_text"):
                    defaults = [each.value for each in export.keywords if each.arg == "default"]
                    for default in [*export.args[1:2], *defaults]:
                        yield from ((text, "") for text in _literals(default))


def _literals(expression: ast.expr) -> list[str]:
    match expression:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=otherwise):
            return _literals(body) + _literals(otherwise)
    return []
