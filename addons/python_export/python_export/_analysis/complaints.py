"""What follows from each of mypy's complaints: most only cost speed, and are warnings."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from python_export._analysis import library, syntax
from python_export._analysis.sources import Source
from python_export._problems import Problem

_ERROR = re.compile(
    r"(?P<file>.+?):(?:(?P<line>\d+):)?(?:(?P<column>\d+):)? error: "
    r"(?P<text>.*?)(?:  \[(?P<code>[\w-]+)\])?$"
)
_NO_MEMBER = re.compile(r'"(?P<owner>[^"]+)" has no attribute "(?P<name>\w+)"')
# Unreachable code is checked for its types' sake, and mypy then forgets why it was unreachable.
_HARMLESS_TEXTS = ('to "assert_never"', "Cannot infer type of lambda")
# Under CPython too these fail, or they leave a name without a meaning.
_FATAL_CODES = (
    "name-defined",
    "import",
    "syntax",
    "no-redef",
    "used-before-def",
    "call-arg",
    "top-",
)
_FATAL_TEXTS = ("at least one argument", "Module ", "final", "elative import", "read-only", "rozen")


class Gravity(Enum):
    FATAL = auto()
    UNKNOWN_MEMBER = auto()  # It is looked for as the program runs.
    WRONG_TYPE = auto()  # Some annotation or inference is wrong.


@dataclass(frozen=True)
class Complaint:
    source: Source
    line: int
    """In the text that mypy has read."""
    problem: Problem
    gravity: Gravity
    is_worth_telling: bool
    suspects: Sequence[str]
    """The modules whose annotations may be to blame."""


def read_complaints(
    sources: Sequence[Source],
    messages: Iterable[str],
    engine_has: Callable[[str, str], bool | None],
) -> Iterator[Complaint]:
    """`engine_has(owner, name)` gives None if only a script on such an object could have it."""
    by_file = {source.file: source for source in sources}
    for found in filter(None, map(_ERROR.match, messages)):
        source, text = by_file.get(Path(found["file"])), found["text"]
        if source is None or source.is_library or any(each in text for each in _HARMLESS_TEXTS):
            continue
        gravity, is_worth_telling = Gravity.WRONG_TYPE, library.PREFIX not in text
        hint = "It exports, but the types in this file are then checked as it runs, which is slower"
        code, member = found["code"] or "syntax", _NO_MEMBER.search(text)
        line = int(found["line"] or 1)
        if code == "used-before-def" and _is_in_function(source, line):
            continue  # A build checks such a local as it runs, and mypy is not always right.
        if code.startswith(_FATAL_CODES) or any(each in text for each in _FATAL_TEXTS):
            gravity = Gravity.FATAL
        elif member and "__" not in member["name"] and code in ("attr-defined", "union-attr"):
            is_known = _is_defined(sources, member["name"]) or engine_has(*member.groups())
            gravity = Gravity.UNKNOWN_MEMBER
            if is_known is False and code == "attr-defined" and member["owner"] != "object":
                gravity = Gravity.FATAL
            is_worth_telling = not (source.is_loose and (is_known or code == "union-attr"))
            hint = "It exports, and a build looks for the member as it runs"
        elif source.is_loose and not source.is_erased:
            is_worth_telling &= code not in ("assignment", "override", "has-type")
        if gravity is Gravity.FATAL:
            hint = "Correct the code"
            if "Module " in text and library.PREFIX in text:
                hint = "A build has only a part of this module: write what you need of it"
        place = source.label, source.first_lines.get(line, line), int(found["column"] or 1)
        problem = Problem(*place, text.rstrip(".").replace(library.PREFIX, ""), hint)
        suspects = [source.name, *_callees(sources, text)] if gravity is Gravity.WRONG_TYPE else []
        yield Complaint(source, line, problem, gravity, is_worth_telling, suspects)


def _callees(sources: Sequence[Source], text: str) -> Iterator[str]:
    """The modules that define the function or class that mypy says gets a wrong argument."""
    found = re.match(r'Argument \S+ to "(\w+)"(?: of "(\w+)")?', text)
    name = (found[2] or found[1]) if found else None
    for source in sources if name else ():
        if not source.is_library and any(
            getattr(each, "name", "") == name for each in source.tree.body
        ):
            yield source.name


def _is_in_function(source: Source, line: int) -> bool:
    functions = (each for each in source.nodes if isinstance(each, syntax.FunctionNode))
    return any(first < line <= last for first, _, last, _ in map(syntax.checked_at, functions))


def _is_defined(sources: Sequence[Source], name: str) -> bool:
    for node in (node for source in sources for node in source.nodes):
        match node:
            case ast.Attribute(_, found, ast.Store()) | ast.Name(found, ast.Store()) if (
                found == name
            ):
                return True
            case ast.Name("setattr"):
                return True
        if isinstance(node, syntax.FunctionNode) and node.name == name:
            return True
    return False
