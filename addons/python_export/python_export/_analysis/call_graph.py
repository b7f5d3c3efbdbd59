"""Which shipped functions each one names, and so may call."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from python_export._analysis import syntax
from python_export._analysis.program import Class, Flavour, Function, Program
from python_export._analysis.types import Kind, Type

_Edges = Mapping[Function, list[Function]]


class CallGraph:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._named: dict[str, list[Function]] = {}
        for method in (each for each in program.all_functions() if each.owner):
            self._named.setdefault(method.name, []).append(method)
        self.callees = {
            function: list(dict.fromkeys(self.named_in(syntax.walk(*function.node.body))))
            for function in program.all_functions()
        }

        self._callers: dict[Function, list[Function]] = {each: [] for each in self.callees}
        for function, callees in self.callees.items():
            for callee in callees:
                self._callers[callee].append(function)
        self.recursive = self._in_cycles()

    def named_in(self, nodes: Iterable[ast.AST]) -> Iterator[Function]:
        program = self._program
        for node in nodes:
            if isinstance(node, ast.Name | ast.Attribute):
                found = program.resolve(node)
                if isinstance(found, Function):
                    yield found
                elif isinstance(node, ast.Attribute) and not found:
                    yield from self.methods(program.type_of(node.value), node.attr)
            elif isinstance(node, ast.Call) and program.type_of(node.func).kind is Kind.CLASS:
                for name in ("__init__", "__post_init__"):
                    yield from self.methods(program.type_of(node.func), name)

    def methods(self, receiver: Type, name: str) -> list[Function]:
        """What `receiver.name` may run: a method or a property's accessors, in any subclass."""
        owner = receiver.item if receiver.kind is Kind.CLASS else receiver
        if self._program.may_be_any_class(owner, name):
            return self._named.get(name, [])
        return [
            table[name]
            for declared in self._program.classes_of(owner)
            for each in self._candidates(declared)
            for table in (each.methods, each.setters)
            if name in table
        ]

    def leading_to(self, ends: Iterable[Function]) -> set[Function]:
        return set(_after_descendants(ends, self._callers, set()))

    def _candidates(self, declared: Class) -> Iterable[Class]:
        if declared.flavour is Flavour.PROTOCOL:
            return self._program.all_classes()
        return (*declared.lineage(), *declared.descendants())

    def _in_cycles(self) -> set[Function]:
        """Kosaraju's method: among callers, a search from the last function stays in its cycle."""

        seen: set[Function] = set()
        found: set[Function] = set()
        for function in reversed(_after_descendants(self.callees, self.callees, set())):
            group = _after_descendants([function], self._callers, seen)
            if len(group) > 1 or function in self._callers[function]:
                found.update(group)
        return found


def _after_descendants(
    starts: Iterable[Function], edges: _Edges, seen: set[Function]
) -> list[Function]:
    """A depth-first search, without recursion: a chain of calls can be of any length."""
    order = []
    path: list[tuple[Function | None, Iterator[Function]]] = [(None, iter(starts))]
    while path:
        function, rest = path[-1]
        if following := next((each for each in rest if each not in seen), None):
            seen.add(following)
            path.append((following, iter(edges.get(following, ()))))
        else:
            path.pop()
            order += [function] if function else []
    return order
