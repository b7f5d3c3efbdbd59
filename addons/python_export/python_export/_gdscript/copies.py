"""A pass that gives a result its variable's name at once, in place of a temporary's."""

import re
from collections import Counter

from python_export._gdscript import tree
from python_export._gdscript.printer import lines_of
from python_export._gdscript.tree import Block, Declare, Guard

_WORD = re.compile(r"\w+")


def drop_copies(block: Block, temporaries: set[str]) -> None:
    """For `var _value = f()` and `var x = _value`, with at most a guard between them."""
    uses: Counter[str] = Counter()
    for inner in [block, *(each for statement in tree.walk(block) for each in statement.blocks)]:
        for at in range(len(inner) - 1, 0, -1):
            made, copy = inner[max(at - 1 - isinstance(inner[at - 1], Guard), 0)], inner[at]
            if not (isinstance(made, Declare) and isinstance(copy, Declare)):
                continue
            if _is_copy(made, copy) and made.name in temporaries:
                uses = uses or Counter(_WORD.findall("\n".join(lines_of(block))))
                if uses[made.name] == 2:
                    made.name = copy.name
                    made.is_present |= copy.is_present
                    del inner[at]


def _is_copy(made: Declare, copy: Declare) -> bool:
    is_alike = made.annotation == copy.annotation
    return copy.value == made.name and is_alike and copy.name not in _WORD.findall(str(made.value))
