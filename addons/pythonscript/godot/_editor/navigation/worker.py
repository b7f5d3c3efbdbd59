"""The process that holds Jedi. It reads one question a line, as JSON, and answers each."""

import gc
import json
import os
import sys
from pathlib import Path
from typing import Any

import jedi

from godot import _api
from godot._editor.navigation import split_stubs

Answer = dict[str, Any]

_CARET = "\uffff"  # The script editor highlights what is between two of these.
_MOST_SIGNATURES, _LONGEST_LINE = 8, 100
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # Syntax trees are large, and live long.


class _Navigator:
    def __init__(self, project: str, *roots: str) -> None:
        cache = Path(project, ".godot", "python", "jedi")
        jedi.settings.cache_directory = str(cache)
        self._stubs = split_stubs.folder_in(cache)
        search_path = [str(self._stubs), *roots, *filter(None, sys.path)]
        self._project = jedi.Project(project, sys_path=search_path, smart_sys_path=False)
        self._environment = jedi.InterpreterEnvironment()

    def answer(self, kind: str, file: str, text: str, line: int, column: int) -> Answer:
        script = jedi.Script(text, path=file, project=self._project, environment=self._environment)
        if kind == "complete":
            options = [self._option(each) for each in script.complete(line, column, fuzzy=True)]
            options = [each for each in options if each[1] != "path"]  # They are not res:// paths.
            signatures = script.get_signatures(line, column)[:_MOST_SIGNATURES]
            return {"options": options, "hint": "\n".join(map(_hint, signatures))}
        found = script.goto(line, column, follow_imports=True)
        return self._definition(found[0]) if found else {}

    def _option(self, completion: Any) -> tuple[str, str, bool]:
        """Its name, Jedi's word for its kind, and whether it is the project's own."""
        name = completion.name
        if name in _api.section("classes") or _api.is_value_type(name):
            return name, "class", False  # Asking would have Jedi read that class's file.
        path = completion.module_path
        is_library = path is None or path.suffix == ".pyi" or path.is_relative_to(self._stubs)
        return name, completion.type, not is_library

    def _definition(self, found: Any) -> Answer:
        path = found.module_path
        if path is not None and path.is_relative_to(self._stubs):
            if path.parent.name == split_stubs.CLASSES or found.full_name.count(".Signal."):
                owner = "Signal" if path.suffix == ".py" else path.stem.lstrip("_")
                return {"engine": [owner, "" if found.name.lstrip("_") == owner else found.name]}
            if path.suffix == ".pyi":
                return {"engine": ["", found.name]}
            path = split_stubs.PACKAGE / path.name
        is_code = found.type in ("function", "class", "module")
        return {
            "file": str(path or ""),
            "line": found.line or 1,
            "type": "" if is_code else " | ".join(sorted({each.name for each in found.infer()})),
            "signatures": [each.to_string() for each in found.get_signatures()] * is_code,
            "docstring": found.docstring(raw=True),
        }


def _hint(signature: Any) -> str:
    parts = [each.to_string() for each in signature.params]
    result = signature.to_string().rpartition(") -> ")
    if sum(map(len, parts)) > _LONGEST_LINE:  # The editor does not wrap it.
        names = [each.name for each in signature.params]
        parts = [parts[n] if n == signature.index else name for n, name in enumerate(names)]
    if signature.index is not None:
        parts[signature.index] = _CARET + parts[signature.index] + _CARET
    return f"{signature.name}({', '.join(parts)})" + f" -> {result[2]}" * bool(result[1])


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    sys.stdout = sys.stderr  # Jedi imports extension modules, and one may print.
    navigator = _Navigator(*sys.argv[1:])
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for question in sys.stdin:
        try:
            answer = navigator.answer(*json.loads(question))
        except Exception:  # Jedi fails on some unfinished code, and the next letter mends that.
            answer = {}
        print(json.dumps(answer), file=answers, flush=True)
