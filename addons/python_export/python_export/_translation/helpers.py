"""What the compiler knows of the run-time helpers. It reads that from their source."""

import re
from dataclasses import dataclass
from functools import cache

from python_export._translation import layout

_FUNCTION = re.compile(r"^static func (\w+)\(.*?\)(?: -> (\w+))?:\n(.*?)(?=^\S|\Z)", re.M | re.S)
_NAME = re.compile(r"\b(?:Py\w*\.)?\w+(?=\(|\.bind|\))")
# Such a helper runs shipped code, by a special method or a Callable.
_CALLS_BACK = re.compile(r"\.__(?!value|name)\w+__\(|\.callv?\(|\.advance\(")


@dataclass(frozen=True)
class Helper:
    result: str
    """The GDScript type that it declares, or ""."""
    can_fail: bool


def named_in(code: str) -> list[Helper]:
    return [_helpers()[name] for name in re.findall(r"\bPy\w*\.\w+(?=\()", code)]


def named(name: str) -> Helper:
    return _helpers()[name]


@cache
def _helpers() -> dict[str, Helper]:
    results, uses, failing = {}, {}, {"Py.fail", "Py.give_up"}
    files = layout.runtime_files()
    for module, path in layout.runtime_paths().items():
        for name, result, code in _FUNCTION.findall(files[path]):
            full_name = f"{module}.{name}"
            results[full_name] = result
            uses[full_name] = {
                each if "." in each else f"{module}.{each}" for each in _NAME.findall(code)
            }
            if _CALLS_BACK.search(code):
                failing.add(full_name)
    while more := {name for name, used in uses.items() if used & failing} - failing:
        failing |= more
    return {name: Helper(result, name in failing) for name, result in results.items()}
