"""What the whole program tells about the dangers that each function has to guard against."""

import ast
from functools import cached_property

from python_export._analysis import syntax
from python_export._analysis.call_graph import CallGraph
from python_export._analysis.disguises import see_through_disguises
from python_export._analysis.flows import Flows
from python_export._analysis.handovers import Handovers
from python_export._analysis.narrowings import doubt_narrowings
from python_export._analysis.program import Class, Function, Program
from python_export._analysis.routes import Routes
from python_export._analysis.strays import may_have_strays
from python_export._analysis.threads import check_threads
from python_export._analysis.types import BOOL, CONTAINERS, UNKNOWN, Kind, Type
from python_export._analysis.unset import find_unset
from python_export._problems import Report

_COMPARING = ("__eq__", "__lt__", "__le__", "__gt__", "__ge__")
_AWAITABLE = (Kind.COROUTINE, Kind.SIGNAL)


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
        see_through_disguises(program, flows, report)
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
        self._freeing: set[Function] = set()
        self._frees_unseen = False
        if "free" in program.identifiers:
            self._find_freeing(graph)
        self._frees_unseen |= any(
            map(_has_engine_free, program.nodes_of(ast.Attribute, ast.Constant))
        )

    @cached_property
    def odd_comparisons(self) -> set[str]:
        """The names of the special methods for comparing that may give what is not a bool."""
        return {
            each.name
            for each in self._program.all_functions()
            if each.name in _COMPARING and each.result != BOOL and not _gives_bools(each.node)
        }

    @cached_property
    def closes_coroutines(self) -> bool:
        """Whether it would show that a coroutine has been dropped and not closed."""
        blocks: list[ast.Try | ast.With] = self._program.nodes_of(ast.Try, ast.With)
        return any(map(syntax.awaits_before_ending, blocks))

    @cached_property
    def awaits_unknown_calls(self) -> bool:
        """Whether `await` or `start` is given a call that may not be of a coroutine."""
        program = self._program
        started = (each for each in program.nodes_of(ast.Call) if syntax.last_name(each) == "start")
        given = [
            *(each.value for each in program.nodes_of(ast.Await)),
            *(each.args[0] for each in started if each.args and program.facts.reference(each.func)),
        ]
        return any(
            isinstance(each, ast.Call) and program.type_of(each).kind not in _AWAITABLE
            for written in given
            for each in _branches(written)
        )

    def may_free(self, function: Function) -> bool:
        """Whether an object may be freed on the spot while it runs."""
        return self._frees_unseen or function in self._freeing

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

    def _find_freeing(self, graph: CallGraph) -> None:
        functions = list(self._program.all_functions())
        self._freeing = graph.leading_to(each for each in functions if _frees(each.node))
        closures = (
            node
            for node in self._program.scopes.locals
            if isinstance(node, ast.Lambda) or node in self._program.scopes.variable
        )
        is_called_back = any(
            self.routes.is_called_back(each)
            or (each.owner and each.name.startswith("_"))
            or isinstance(each.node, ast.AsyncFunctionDef)
            for each in self._freeing
        )
        self._frees_unseen = is_called_back or any(
            _frees(node) or not self._freeing.isdisjoint(graph.named_in(syntax.walk(node)))
            for node in closures
        )


def _frees(code: ast.AST) -> bool:
    return any(
        isinstance(node, ast.Attribute) and node.attr == "free" for node in syntax.walk(code)
    )


def _has_engine_free(node: ast.AST) -> bool:
    """Whether this hands `free` to the engine, or asks it to free something at once."""
    match node:
        case ast.Attribute(attr="free"):
            return getattr(syntax.parent(node), "func", None) is not node
        case ast.Attribute(attr="unload_current_scene"):
            return True
        case ast.Constant("free" | "unload_current_scene"):
            return isinstance(syntax.parent(node), ast.Call)
    return False


def _branches(node: ast.expr) -> list[ast.expr]:
    return (
        [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]
    )


def _gives_bools(function: syntax.FunctionNode) -> bool:
    results = [each.value for each in syntax.walk(function) if isinstance(each, ast.Return)]
    return isinstance(function.body[-1], ast.Return) and all(map(_is_bool, results))


def _is_bool(node: ast.expr | None) -> bool:
    match node:
        case ast.BoolOp(values=options):
            return all(map(_is_bool, options))
        case ast.Call(ast.Name("isinstance" | "bool" | "all" | "any")) | ast.Name("NotImplemented"):
            return True
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
    return False
