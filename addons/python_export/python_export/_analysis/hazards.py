"""What the whole program tells about the dangers that each function has to guard against."""

import ast
from functools import cached_property

from python_export._analysis import coroutines, syntax
from python_export._analysis.call_graph import CallGraph
from python_export._analysis.comparers import odd_comparisons
from python_export._analysis.disguises import see_through_disguises
from python_export._analysis.erasures import refuse_looking_at_erased
from python_export._analysis.flows import Flows
from python_export._analysis.freeing import find_freeing
from python_export._analysis.handovers import Handovers
from python_export._analysis.narrowings import doubt_narrowings
from python_export._analysis.program import Class, Function, Program
from python_export._analysis.routes import Routes
from python_export._analysis.strays import may_have_strays
from python_export._analysis.threads import check_threads
from python_export._analysis.types import CONTAINERS, UNKNOWN, Kind, Type
from python_export._analysis.unset import find_unset
from python_export._problems import Report


class Hazards:
    def __init__(
        self, program: Program, scene_methods: set[tuple[str, str]], report: Report
    ) -> None:
        self._program = program
        doubt_narrowings(program)
        self.routes = Routes(program, scene_methods)
        self.handovers = Handovers(program, self.routes, scene_methods)
        graph = self._graph = CallGraph(program)
        find_unset(program)
        flows = Flows(program, self.routes, graph)
        see_through_disguises(program, flows)
        refuse_looking_at_erased(program, flows, report)
        self.has_strays = may_have_strays(program, flows)
        """Whether a container's items may be of other types than it declares."""
        self.threaded = check_threads(program, graph, report)
        """The syntax that may run outside the main thread."""
        self.hooked_classes = [
            each
            for each in program.all_classes()
            if each.engine_base and (each.member("_get") or each.member("_set"))
        ]
        self.recursive = graph.recursive
        self.freeing = find_freeing(program, self.routes, graph)
        self.odd_comparisons = odd_comparisons(program)
        self.closes_coroutines = coroutines.may_close(program)
        self.coroutine_values = coroutines.passed_on(program, self.routes)
        self.awaits_unknown_calls = coroutines.awaits_unknown_calls(program)

    def is_leaf(self, function: Function) -> bool:
        """Whether it names no shipped function."""
        return not self._graph.callees[function]

    def has_effects(self, code: ast.AST) -> bool:
        """Whether it, or a function that it calls, prints or changes what outlives the call."""
        nodes = syntax.walk(code)
        return any(map(self._is_effect, nodes)) or not self._affecting.isdisjoint(
            self._graph.named_in(nodes)
        )

    @cached_property
    def _affecting(self) -> set[Function]:
        return self._graph.leading_to(
            function
            for function in self._program.all_functions()
            if "init__" not in function.name
            and any(map(self._is_effect, syntax.walk(function.node)))
        )

    def _is_effect(self, node: ast.AST) -> bool:
        match node:
            case ast.Global() | ast.Call(ast.Name("print")) | ast.Attribute(ctx=ast.Store()):
                return True
            case ast.Subscript(held, _, ast.Store() | ast.Del()):
                return held not in self._program.scopes.variable
            case ast.Attribute(held, "append" | "add" | "pop" | "remove" | "extend" | "insert"):
                is_container = self._program.type_of(held).may_be(*CONTAINERS)
                return (
                    is_container
                    and isinstance(held, ast.Attribute | ast.Name)
                    and held not in self._program.scopes.variable
                )
        return False

    def forms_chains(self, declared: Class, held: Type) -> bool:
        """Whether what an instance holds may in turn hold such an instance."""
        family = {*declared.lineage(), *declared.descendants()}
        waiting, seen = [held], set[Class]()
        while waiting:
            given = waiting.pop()
            if given.mentions(Kind.CALLABLE, *UNKNOWN):
                return True
            for found in (each for part in given.walk() for each in self._program.classes_of(part)):
                if found in family or not (found.is_emitted or found.fields):
                    return True
                if self._program.is_freeable(found.type):  # Letting go of it does not free it.
                    continue
                owners = {*found.lineage(), *found.descendants()} - seen
                seen |= owners
                waiting += (each.type for owner in owners for each in owner.attributes.values())
        return False
