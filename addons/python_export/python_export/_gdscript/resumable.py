"""A pass that makes a generator's body a function that goes on from where it last yielded.

The body keeps its shape. Each yield has a number, and while that number is in the state variable,
every test leads towards that yield and nothing else runs. There the variables are restored.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from python_export._gdscript import tree
from python_export._gdscript.printer import lines_of
from python_export._gdscript.tree import Block, Statement

# The places in a frame, as in py_iter.gd.
STATE, ITEM, SENT, RESULT = range(4)
_RUNNING = -1


@dataclass
class Resumable:
    frame: str
    """The name of the array that outlasts each call."""
    new_name: Callable[[str], str]
    _places: dict[str, int] = field(default_factory=dict)
    _yields: int = 0

    def __post_init__(self) -> None:
        self._state = self.new_name("state")

    @property
    def frame_size(self) -> int:
        return RESULT + 1 + len(self._places)

    def of(self, block: Block, captured: Iterable[str], *, may_reenter: bool) -> Block:
        """A lambda forgets what it assigns to `captured` variables, so those are kept too."""
        return [
            tree.Declare(self._state, "int", f"{self.frame}[{STATE}]"),
            *[tree.Assign(f"{self.frame}[{STATE}]", str(_RUNNING))] * may_reenter,
            *self._block(block, list(captured)),
            tree.Return("false"),
        ]

    def _block(self, block: Block, kept: list[str]) -> Block:
        block = [part for each in block for part in self._without_for(each)]
        places = [at for at, each in enumerate(block) if _yields(each)]
        result, start, own = Block(), 0, list[str]()
        for at in places:
            plain, declared = self._skippable(block[start:at], _words(block[at:]))
            own += declared
            used_later = _words(block[at + isinstance(block[at], tree.Yield) :])
            inner = self._statement(block[at], [*kept, *filter(used_later.__contains__, own)])
            is_last = at == places[-1]
            if plain and isinstance(block[at], tree.Yield) and is_last:
                inner = _merged(plain.pop(), inner)
            result += plain
            result += inner if is_last else [tree.If(f"{self._state} <= {self._yields}", inner)]
            start = at + 1
        return result + block[start:]

    def _skippable(self, block: Block, needed: set[str]) -> tuple[Block, list[str]]:
        """Statements that run only on the first way through. Declarations stay in sight."""
        declared = [each for each in block if isinstance(each, tree.Declare)]
        names = [each.name for each in declared if each.name in needed]
        # A name that an inner block has used must not be declared before that block.
        inner = (each for outer in block for part in outer.blocks for each in tree.walk(part))
        used = {getattr(each, "name", None) or getattr(each, "variable", "") for each in inner}
        clash = next((each for each in declared[::-1] if each.name in used & needed), None)
        if clash and (at := block.index(clash)):
            before, early = self._skippable(block[:at], needed | _words(block[at:]))
            after, late = self._skippable(block[at:], needed)
            return before + after, [each for each in (*early, *late) if each in needed]
        heads: Block = [tree.Declare(e.name, e.annotation) for e in declared if e.name in needed]
        rest: Block = []
        for each in block:
            if not (isinstance(each, tree.Declare) and each.name in needed):
                rest.append(each)
            elif each.value:
                rest.append(tree.Assign(each.name, each.value, line=each.line))
        return [*heads, *[tree.If(f"{self._state} == 0", rest)] * bool(rest)], names

    def _statement(self, statement: Statement, kept: list[str]) -> Block:
        state = self._state
        if isinstance(statement, tree.While):
            return [tree.While("true", self._block(_flat(statement), kept), line=statement.line)]
        if isinstance(statement, tree.If):
            body = self._block(statement.body, kept)
            test = f"{state} <= {self._yields} if {state} else ({statement.test})"
            return [tree.If(test, body, self._block(statement.orelse, kept), line=statement.line)]
        assert isinstance(statement, tree.Yield)
        self._yields += 1
        places = {
            name: f"{self.frame}[{self._places.setdefault(name, self.frame_size)}]" for name in kept
        }
        leaving: Block = [
            tree.Assign(f"{self.frame}[{ITEM}]", statement.value),
            *(tree.Assign(place, name) for name, place in places.items()),
            tree.Assign(f"{self.frame}[{STATE}]", str(self._yields)),
            tree.Return("true"),
        ]
        return [
            tree.If(f"{state} == 0", leaving, line=statement.line),
            *(tree.Assign(name, place) for name, place in places.items()),
            tree.Assign(state, "0"),
        ]

    def _without_for(self, loop: Statement) -> Block:
        """The engine's `for` cannot be entered in the middle."""
        if not (isinstance(loop, tree.For) and _yields(loop)):
            return [loop]
        if loop.limits:
            count, end = self.new_name("count"), self.new_name("end")
            taken: Block = [
                tree.Declare(loop.variable, loop.annotation, count),
                tree.Assign(count, "1", "+"),
            ]
            return [
                tree.Declare(count, "int", loop.limits[0], line=loop.line),
                tree.Declare(end, "int", loop.limits[1]),
                tree.While(f"{count} < {end}", [*taken, *loop.body]),
            ]
        cursor, numbers = self.new_name("cursor"), loop.items.removeprefix("range(")
        is_range = numbers != loop.items
        made = f"PyIter.Counting.new({numbers}" if is_range else f"PyIter.cursor({loop.items})"
        item = tree.Declare(loop.variable, loop.annotation, f"{cursor}.item")
        return [
            tree.Declare(cursor, "", made, line=loop.line),
            tree.While(f"{cursor}.advance()", [item, *loop.body]),
        ]


def _merged(before: Statement, yielding: Block) -> Block:
    """Both start with the test that this is the first way through."""
    first, *others = yielding
    if isinstance(before, tree.If) and isinstance(first, tree.If):
        return [tree.If(first.test, before.body + first.body), *others]
    return [before, *yielding]


def _flat(loop: tree.While) -> Block:
    """The body, with its tests among the statements that resuming skips all at once."""
    ending: Block = [tree.If(f"not ({loop.test})", [tree.Break()])] * (loop.test != "true")
    *block, last = loop.body
    if isinstance(last, tree.If) and not last.orelse and _yields(last):
        skipping = tree.If(f"not ({last.test})", [tree.Continue()], line=last.line)
        return [*ending, *block, skipping, *last.body]
    return [*ending, *loop.body]


def _yields(statement: Statement) -> bool:
    return any(isinstance(each, tree.Yield) for each in tree.walk([statement]))


def _words(block: Block) -> set[str]:
    return set(re.findall(r"\w+", "\n".join(lines_of(block))))
