"""Gives the editor's manual the docstrings of exports, which the Inspector shows as tooltips."""

import ast
import inspect
import textwrap
from itertools import pairwise
from typing import Any

import godot
from godot._runtime.script import PythonScript

_published: dict[int, object] = {}  # Each script's class, as the manual last saw it.
_is_publishing = False


def is_publishing() -> bool:
    """Only then does Python admit to having a manual. Otherwise the editor would import every
    script in the project to write it, and on another thread."""
    return _is_publishing


def publish_changed() -> None:
    global _is_publishing
    editor = godot.EditorInterface.get_script_editor()
    for script in PythonScript.living():
        if script.path and script.is_loaded and script.declared is not None:
            if _published.get(script.instance_id) is script.declared:
                continue
            _published[script.instance_id], _is_publishing = script.declared, True
            try:
                editor.update_docs_from_script(script.engine_object())
            finally:
                _is_publishing = False


def page(script: PythonScript) -> dict[str, Any]:
    declared = script.declared
    assert declared is not None
    texts: dict[str, str] = {}
    for cls in declared.own_classes:
        texts |= _docstrings(cls)
    return {
        "name": script._get_doc_class_name(),
        "inherits": declared.base_type,
        "brief_description": markup(declared.cls.__doc__ or ""),
        "is_script_doc": True,
        "script_path": script.path,
        "properties": [
            {"name": name, "type": each.type.engine_name, "description": texts.get(name, "")}
            for name, each in declared.exports.items()
        ],
    }


def _docstrings(cls: type) -> dict[str, str]:
    """Those of properties, and the strings that stand under assignments."""
    texts = {name: each.__doc__ for name, each in vars(cls).items() if isinstance(each, property)}
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    except (OSError, TypeError, SyntaxError, ValueError):  # The file has changed since its import.
        return {}
    for pair in pairwise(getattr(definition, "body", [])):
        match pair:
            case (
                ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)),
                ast.Expr(ast.Constant(str(text))),
            ):
                texts[name] = text
    return {name: markup(text or "") for name, text in texts.items()}


def markup(docstring: str) -> str:
    """In the manual's markup a line is a paragraph, and a bracket opens a tag."""
    paragraphs = inspect.cleandoc(docstring).replace("[", "[lb]").split("\n\n")
    pieces = "\n".join(" ".join(each.split()) for each in paragraphs).split("`")
    return "".join(f"[code]{each}[/code]" if i % 2 else each for i, each in enumerate(pieces))
