"""A pass that makes a block the body of a `try`: a loop that runs once, and is left by `break`."""

from dataclasses import dataclass, field

from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Statement


@dataclass
class Attempt:
    failure: str
    """What is true while an exception is pending."""
    reason: str
    """The name for a variable that says which way out the block had taken."""
    result: str
    """The name for a variable that holds what it was about to return."""
    _ways_out: list[Statement] = field(default_factory=list)

    def around(self, block: Block) -> Block:
        self._redirect(block, in_loop=False)
        gives_value = any(getattr(each, "value", "") for each in self._ways_out)
        return [
            *[tree.Declare(self.reason, "int", "0")] * bool(self._ways_out),
            *[tree.Declare(self.result, "", "null")] * gives_value,
            tree.While("true", [*block, tree.Break()]),
        ]

    def resumed(self) -> Block:
        """Go on with the `return`, `break` or `continue` that was held up."""
        return [
            tree.If(f"{self.reason} == {number}", [way_out])
            for number, way_out in enumerate(self._ways_out, start=1)
        ]

    def _redirect(self, block: Block, *, in_loop: bool) -> bool:
        """Give whether anything in the block leaves the attempt."""
        leaves, redirected = False, Block()
        for each in block:
            replacement = [each]
            match each:
                case tree.Guard(exit=tree.Return()):
                    each.exit, leaves = tree.Break(), True
                case tree.Return(is_failure=True):
                    replacement, leaves = [tree.Break()], True
                case tree.Return(value) if value:
                    kept = tree.Assign(self.result, value, line=each.line)
                    replacement, leaves = [kept, *self._held_up(tree.Return(self.result))], True
                case tree.Return():
                    replacement, leaves = self._held_up(each), True
                case tree.Break() | tree.Continue() if not in_loop:
                    replacement = self._held_up(each)
                case tree.For() | tree.While():
                    if self._redirect(each.body, in_loop=True):
                        test = self.failure + f" or {self.reason}" * bool(self._ways_out)
                        replacement, leaves = [each, tree.If(test, [tree.Break()])], True
                case _:
                    for inner in each.blocks:
                        leaves |= self._redirect(inner, in_loop=in_loop)
            redirected += replacement
        block[:] = redirected
        return leaves

    def _held_up(self, way_out: Statement) -> Block:
        outlines = [(type(each), getattr(each, "value", "")) for each in (*self._ways_out, way_out)]
        number = outlines.index(outlines[-1])
        if number == len(self._ways_out):
            self._ways_out.append(way_out)
        return [tree.Assign(self.reason, str(number + 1)), tree.Break()]
