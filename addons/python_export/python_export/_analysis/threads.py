"""Refuse a thread that could touch what another one changes.

CPython's lock makes `append` or an assignment atomic. A build has no such lock, and the same race
corrupts its memory.
"""

import ast
from collections.abc import Iterator, Sequence

from python_export._analysis import syntax, types
from python_export._analysis.call_graph import CallGraph
from python_export._analysis.constants import is_fixed
from python_export._analysis.program import Attribute, Class, Function, Program, Storage
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._problems import Report, problem_at

_STARTERS = {"Thread": ("start",), "_WorkerThreadPool": ("add_task", "add_group_task")}
_CHANGEABLE = (Kind.LIST, Kind.DICT, Kind.SET, Kind.SEQUENCE)
_OPAQUE = (Kind.CALLABLE, Kind.FOREIGN, *types.UNKNOWN)
_READERS = ("len", "sorted", "sum", "min", "max", "list", "tuple", "enumerate", "zip", "print")
_HINT = (
    "A build has no global lock, so give the thread values that cannot change, "
    "and take its result from `wait_to_finish` or `call_deferred`"
)


_CATCHING = (
    "A thread in a program that catches exceptions cannot be exported",
    "A build has one pending exception for all threads, so spread the work over frames",
)


_UNFOLLOWED = (
    "A thread that is started in this way cannot be exported",
    "Write `thread.start(work)`, so that what the work shares can be seen",
)
_IN_A_GROUP = (
    "A sub-thread group cannot be exported",
    "A build has no global lock, so leave the group on the main thread",
)
_MAKING_SCRIPTS = ("load", "instantiate", "duplicate", "duplicate_deep", "set_script")
_CALLING_SCRIPTS = ("emit", "call", "callv", "call_group", "notification", "set")


def check_threads(program: Program, graph: CallGraph, report: Report) -> set[ast.AST]:
    """Give the functions and lambdas that may run outside the main thread."""
    threaded: set[ast.AST] = set()
    for module in program.modules.values() if _mentions_threads(program) else ():
        for node in module.source.nodes:
            if getattr(node, "attr", "") == "PROCESS_THREAD_GROUP_SUB_THREAD":
                report.add(problem_at(module.source.label, node, *_IN_A_GROUP))
            if _starts_unfollowed(program, node):
                report.add(problem_at(module.source.label, node, *_UNFOLLOWED))
            if isinstance(node, ast.Call) and (work := _work_of(program, node)):
                thread = _Thread(program, graph, work)
                threaded |= thread.code
                if program.catches:
                    report.add(problem_at(module.source.label, node, *_CATCHING))
                if shared := next(thread.shared(), None):
                    message = f"A thread that shares `{shared}` with others cannot be exported"
                    report.add(problem_at(module.source.label, node, message, _HINT))
    return threaded


def _mentions_threads(program: Program) -> bool:
    return any("thread" in each.lower() for each in program.identifiers)


def _starters(program: Program, receiver: Type) -> list[str]:
    """Those of its methods that start a thread."""
    classes = [each.engine_base for each in program.classes_of(receiver)]
    names = [*classes, *(option.name for option in receiver.options)]
    if receiver.is_vague:
        names = [each for each in _STARTERS if each.lstrip("_") in program.identifiers]
    return [method for name in names for method in _STARTERS.get(name, ())]


def _starts_unfollowed(program: Program, node: ast.AST) -> bool:
    if not isinstance(node, ast.Attribute):
        return False
    receiver = program.type_of(node.value)
    starters = [] if receiver.is_vague else _starters(program, receiver)
    is_called = getattr(syntax.parent(node), "func", None) is node
    is_passed_on = node.attr in starters and not is_called
    return is_passed_on or (bool(starters) and node.attr in NAMING_METHODS)


def _work_of(program: Program, node: ast.Call) -> ast.expr | None:
    if not isinstance(node.func, ast.Attribute):
        return None
    if node.func.attr not in _starters(program, program.type_of(node.func.value)):
        return None
    named = [each.value for each in node.keywords if each.arg in ("callable", "action")]
    work = [*node.args, *named, None][0]
    return work if work and not program.type_of(work).is_only(*types.NUMBERS) else None


class _Thread:
    def __init__(self, program: Program, graph: CallGraph, work: ast.expr) -> None:
        self._program = program
        self._handed = list(_handed_over(program, work))
        self._seen: set[Class] = set()
        self.code: set[ast.AST] = set()
        waiting: list[ast.AST] = [work]
        while waiting:
            nodes = [each for each in syntax.walk(waiting.pop()) if each not in self.code]
            self.code.update(nodes)
            waiting += (function.node for function in graph.named_in(nodes))
            waiting += (each for node in nodes for each in self._implied(node))
            waiting += (each for node in nodes for each in self._through_engine(node))
        self._nodes = sorted(self.code, key=lambda node: getattr(node, "lineno", 0))

    def _implied(self, node: ast.AST) -> Iterator[ast.AST]:
        """A nested function that a name stands for, and the special methods of a value."""
        if variable := self._program.scopes.variable.get(node):
            yield from (use for use in variable.uses if isinstance(use, syntax.FunctionNode))
        if isinstance(node, ast.expr):
            for part in self._program.type_of(node).walk():
                for declared in self._program.classes_of(part):
                    for owner in (*declared.lineage(), *declared.descendants()):
                        special = (each for each in owner.functions if each.name.startswith("__"))
                        yield from (each.node for each in special if "init" not in each.name)

    def _through_engine(self, node: ast.AST) -> Iterator[ast.AST]:
        """What the engine may run on this thread, if that asks it to make, emit or call."""
        program = self._program
        name = syntax.last_name(node) if isinstance(node, ast.Name | ast.Attribute) else ""
        owner = program.type_of(node.value) if isinstance(node, ast.Attribute) else types.NONE
        is_engines = owner.may_be(Kind.ENGINE, Kind.SIGNAL, *types.UNKNOWN) or any(
            each.engine_base for each in program.classes_of(owner)
        )
        scripts = (
            [each for each in program.all_functions() if each.owner and each.owner.engine_base]
            if name
            else []
        )
        if name in _MAKING_SCRIPTS and (is_engines or name == "load"):
            yield from (
                each.node for each in scripts if each.name == "__init__" or each.is_exported
            )
        elif is_engines and (name in _CALLING_SCRIPTS or name.startswith(("emit_", "propagate_"))):
            texts = {each.value for each in program.nodes_of(ast.Constant)}
            yield from (
                each.node
                for each in scripts
                if each.name.startswith("_on_") or each.name in texts or each.name == f"_{name}"
            )
            connections = (
                each for each in program.nodes_of(ast.Call) if syntax.last_name(each) == "connect"
            )
            for each in connections:
                if "DEFERRED" not in ast.dump(each):
                    yield from each.args

    def shared(self) -> Iterator[str]:
        program = self._program
        for value in self._handed:
            is_new = isinstance(value, ast.List | ast.Dict | ast.ListComp | ast.DictComp)
            given = program.type_of(value)
            if not all(map(self._is_steady, given.args if is_new else [given])):
                yield ast.unparse(value)
        for node in self._nodes:
            if isinstance(node, syntax.FunctionNode):
                for parameter, default in syntax.parameters_of(node.args):
                    if default and not self._is_steady(program.type_of(default)):
                        yield parameter.arg
            if variable := program.scopes.variable.get(node):
                if not self._is_safe_local(variable):
                    yield variable.name
            elif isinstance(found := self._static(node), Attribute):
                is_constant = found.storage is Storage.ENUM_MEMBER or is_fixed(program, found)
                if not self._is_safe(found, changes=not is_constant):
                    yield found.name

    def _static(self, node: ast.AST) -> Class | Function | Attribute | None:
        if not isinstance(node, ast.Attribute) or self._program.resolve(node):
            return self._program.resolve(node) if isinstance(node, ast.expr) else None
        receiver = self._program.type_of(node.value)
        classes = self._program.classes_of(
            receiver.item if receiver.kind is Kind.CLASS else receiver
        )
        members = (each.member(node.attr) for each in classes)
        return next(
            (each for each in members if getattr(each, "storage", None) is Storage.CLASS), None
        )

    def _is_safe_local(self, variable: Variable) -> bool:
        owner = next(node for node, own in self._program.scopes.locals.items() if variable in own)
        if owner in self.code or any(isinstance(use, syntax.FunctionNode) for use in variable.uses):
            return True
        return self._is_harmless(
            variable.type, variable.uses, changes=variable.changes_after_capture
        )

    def _is_safe(self, attribute: Attribute, *, changes: bool) -> bool:
        uses = [
            node
            for node in self._program.all_nodes()
            if isinstance(node, ast.Name | ast.Attribute)
            and syntax.last_name(node) == attribute.name
            and node not in self._program.scopes.variable
        ]
        return self._is_harmless(attribute.type, uses, changes=changes)

    def _is_harmless(self, given: Type, uses: Sequence[ast.AST], *, changes: bool) -> bool:
        if changes:  # A flag or a number is written in one step, but `+=` takes two.
            is_updated = any(isinstance(syntax.parent(use), ast.AugAssign) for use in uses)
            return given.kind in types.NUMBERS and not is_updated
        if given.kind in _CHANGEABLE:
            return all(map(self._is_steady, given.args)) and all(map(_only_reads, uses))
        return self._is_steady(given)

    def _is_steady(self, given: Type) -> bool:
        """Whether nothing can change what this thread sees of such a value."""
        if given.mentions(*_OPAQUE) or any(
            part.kind in _CHANGEABLE and part.name != "frozenset" for part in given.walk()
        ):
            return False
        classes = [each for part in given.walk() for each in self._program.classes_of(part)]
        return all(self._has_steady_attributes(each) for each in classes if each not in self._seen)

    def _has_steady_attributes(self, declared: Class) -> bool:
        self._seen.add(declared)
        used = {node.attr for node in self._nodes if isinstance(node, ast.Attribute)}
        changing = self._program.changing_attributes
        return all(
            self._is_safe(attribute, changes=name in changing)
            for owner in (*declared.lineage(), *declared.descendants())
            for name, attribute in owner.attributes.items()
            if name in used or name in owner.fields
        )


def _handed_over(program: Program, work: ast.expr) -> Iterator[ast.expr]:
    """The values that are worked out before the thread starts, other than variables."""
    match work:
        case ast.Call(ast.Attribute(inner, "bind" | "unbind"), arguments):
            yield from [*_handed_over(program, inner), *arguments]
        case ast.Call(ast.Name("Callable") | ast.Attribute(attr="Callable"), [inner]):
            yield from _handed_over(program, inner)
        case ast.Lambda(arguments):
            yield from arguments.defaults
        case ast.Attribute() if program.resolve(work):
            pass
        case ast.Attribute(receiver):
            yield receiver
        case ast.Name():
            pass
        case _:
            yield work


def _only_reads(use: ast.AST) -> bool:
    """Whether this use of a container neither changes it nor lets other code have it."""
    match syntax.parent(use):
        case ast.Subscript(ctx=ast.Load()) | ast.For() | ast.comprehension() | ast.Compare():
            return True
        case ast.Attribute(attr="get" | "keys" | "values" | "items" | "index" | "count" | "copy"):
            return True
        case ast.Call(ast.Name(name)):
            return name in _READERS
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return value is not use and not isinstance(value, ast.Name | ast.Attribute)
    return False
