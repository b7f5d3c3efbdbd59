"""Where the generated files go in a build."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from python_export._analysis.program import Class
from python_export._output import ROOT

_RUNTIME_FOLDER = Path(__file__).parent.parent / "_runtime"


def module_path(module: str) -> str:
    return f"{ROOT}/{module.replace('.', '/')}.gd"


def script_path(exposed: Class) -> str:
    """An exposed class needs a file of its own, because only a file can be a node's script."""
    return f"{module_path(exposed.module.name).removesuffix('.gd')}.{exposed.name}.gd"


def remap(python_path: str, exposed: Class) -> dict[str, str]:
    """The files that make the engine load compiled code when a scene asks for a `.py`.

    A script that is loaded under two paths is two classes. So generated code names only the `.gd`,
    and the `.py` leads to a subclass of it.
    """
    attached = f"{script_path(exposed).removesuffix('.gd')}.attached.gd"
    return {
        f"{python_path}.remap": f'[remap]\n\npath="{attached}"\n',
        attached: f'extends "{script_path(exposed)}"\n',
    }


def runtime_paths() -> dict[str, str]:
    """The path of each run-time helper by its name in generated code: `PyList` is py_list.gd."""
    return {
        file.stem.title().replace("_", ""): f"{ROOT}/_runtime/{file.name}"
        for file in sorted(_RUNTIME_FOLDER.glob("*.gd"))
    }


def runtime_files(users: Mapping[str, str] | None = None) -> dict[str, str]:
    """All of them, or those that these files need."""
    files = {
        path: (_RUNTIME_FOLDER / path.rpartition("/")[2]).read_text("utf-8")
        for path in runtime_paths().values()
    }
    needed = {} if users else files
    texts = [*(users or {}).values(), 'preload("py.gd")']
    for text in texts:
        for name in set(re.findall(r'preload\("(?:[^"]*/_runtime/)?(py\w*\.gd)"\)', text)):
            if (path := f"{ROOT}/_runtime/{name}") not in needed:
                needed[path] = files[path]
                texts.append(files[path])
    if users and (letters := runtime_paths()["PyLetters"]) in needed:
        needed[letters] = needed[letters].replace('"<unassigned>"', f'r"[{_unassigned()}]"')
    return dict(sorted(needed.items()))


@cache
def _unassigned() -> str:
    """For a pattern's class. Above the first four planes, Unicode has no letters or digits."""
    kinds = "".join(map(unicodedata.category, map(chr, range(0x40000))))
    runs = (each.span() for each in re.finditer("(?:Cn)+", kinds))
    return "".join(f"\\x{{{start // 2:x}}}-\\x{{{end // 2 - 1:x}}}" for start, end in runs)
