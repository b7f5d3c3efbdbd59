"""A pass that gives a file the constants through which it reaches other files."""

import re
from collections.abc import Mapping

from python_export._gdscript.printer import lines_of
from python_export._gdscript.tree import Block, Declare

_QUALIFIER = re.compile(r"(?<![\w.])(\w++(?=\.)|(?=\w+_py)\w+)")


def qualifiers_in(sections: list[Block]) -> set[str]:
    """Every name that is written before a dot, or that may be a module's."""
    return set(_QUALIFIER.findall("\n".join(line for each in sections for line in lines_of(each))))


def preloads(paths: Mapping[str, str]) -> Block:
    return [Declare(name, "", f'preload("{paths[name]}")', "const") for name in sorted(paths)]
