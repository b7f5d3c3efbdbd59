"""Take back what mypy concludes from a test, where that need not hold.

To mypy, an attribute that was None or false still is after a call, so that `self.name or 0` is an
int. Whatever equals 1 is an int, and in `a, b = b, a` the last `a` has its new type already.
Such values are left for the run to tell.
"""

import ast
from typing import cast

from python_export._analysis import reassignments, syntax, types
from python_export._analysis.program import Attribute, Program, Storage
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type

_NARROWED = (ast.Name, ast.Attribute, ast.Subscript, ast.BoolOp, ast.IfExp)
_CHOOSING = tuple(f"builtins.{name}" for name in ("abs", "min", "max", "sum", "round"))
_WIDER = {
    Kind.BOOL: (Kind.INT, Kind.FLOAT),
    Kind.INT: (Kind.FLOAT,),
    **dict.fromkeys((*types.CONTAINERS, Kind.STR, Kind.BYTES, Kind.LAZY), (Kind.SEQUENCE,)),
}


def doubt_narrowings(program: Program) -> None:
    narrower = _restore_inherited(program)
    for module in program.modules.values():
        candidates = (each for each in reversed(module.source.nodes) if type(each) in _NARROWED)
        waiting = [each for each in candidates if _is_unsure(program, each)]
        waiting += reassignments.misread(program, module.source.nodes)
        if narrower:
            waiting += (each for each in module.source.nodes if _reads(program, each, narrower))
        for node in waiting:
            if node not in program.doubted:
                program.known_types[node] = types.ANY
                program.doubted.add(node)
                waiting += _built_on(program, node)


def _restore_inherited(program: Program) -> set[Attribute]:
    """A base class may store what its subclass's annotation excludes, so the base's type holds.

    This gives those that are no objects. An object's class is checked where it is read.
    """
    narrower = set()
    for each in program.all_classes():
        for own in each.attributes.values() if each.base else ():
            inherited = each.base and each.base.member(own.name)
            if not isinstance(inherited, Attribute) or inherited.type.mentions(Kind.ANY):
                continue
            is_generic = any(
                part.kind is Kind.OBJECT and part.name for part in inherited.type.walk()
            )
            is_stored = own.storage is Storage.INSTANCE and not is_generic
            if is_stored and not covers(program, own.type, inherited.type):
                narrower |= set() if own.type.is_only(*types.OBJECTS) else {own}
                own.type = inherited.type
                program.changing_attributes.add(own.name)
    return narrower


def _reads(program: Program, node: ast.AST, attributes: set[Attribute]) -> bool:
    match node:
        case ast.Attribute(owner, name, ast.Load()):
            owners = program.classes_of(program.type_of(owner))
            return any(each.member(name) in attributes for each in owners)
    return False


def _is_unsure(program: Program, node: ast.AST) -> bool:
    match node:
        case ast.Name(_, ast.Load()) if variable := program.scopes.variable.get(node):
            may_change = variable.is_shared or (variable.stores > 1 and syntax.is_in_loop(node))
            is_stale = may_change and _is_emptied(program, node)
            return is_stale or _is_narrowed_by_equality(program, node, variable)
        case ast.Name(name, ast.Load()):
            is_stale = name in program.rebound_globals and _is_emptied(program, node)
            return is_stale or _may_be_a_bool(program, node)
        case ast.Attribute(_, _, ast.Load()):
            return _is_emptied(program, node) or _may_be_a_bool(program, node)
        case ast.Subscript(held, index, ast.Load()):
            is_guessed = not isinstance(index, ast.Slice) and _holds_anything(program.type_of(held))
            is_plain = program.type_of(node).is_only(*types.NUMBERS, Kind.STR)
            return _is_emptied(program, node) or (is_guessed and is_plain)
        case ast.BoolOp() | ast.IfExp() if not _is_condition(node):
            whole = program.type_of(node)
            return not all(_covers(program, whole, each) for each in _outcomes(program, node))
    return False


def _is_emptied(program: Program, node: ast.expr) -> bool:
    return program.type_of(node).kind in (Kind.NONE, Kind.NEVER)


def _holds_anything(held: Type) -> bool:
    item = held.result if held.kind is Kind.DICT else held.item
    return held.is_vague or (held.kind in types.CONTAINERS and not held.fixed and item.is_vague)


def _may_be_a_bool(program: Program, node: ast.Name | ast.Attribute) -> bool:
    """Whether it is an int only by `isinstance`."""
    if not program.type_of(node).may_be(Kind.INT):
        return False
    found = [program.resolve(node)]
    if isinstance(node, ast.Attribute):
        found += (
            each.member(node.attr) for each in program.classes_of(program.type_of(node.value))
        )
    declared = (each.type for each in found if isinstance(each, Attribute))
    return any(each in (types.ANY, types.OBJECT) for each in declared)


def _is_narrowed_by_equality(program: Program, node: ast.Name, variable: Variable) -> bool:
    if not variable.type.is_vague or not program.type_of(node).is_only(*types.NUMBERS, Kind.STR):
        return False
    return any(map(_tests_equality, map(syntax.parent, variable.uses)))


def _tests_equality(use: ast.AST | None) -> bool:
    if isinstance(use, ast.Match):
        patterns = syntax.walk(*[case.pattern for case in use.cases])
        return any(isinstance(each, ast.MatchValue) for each in patterns)
    kinds = ast.Eq | ast.NotEq | ast.In | ast.NotIn
    return isinstance(use, ast.Compare) and any(isinstance(each, kinds) for each in use.ops)


def _is_condition(node: ast.AST) -> bool:
    """Whether only its truth is used."""
    match use := syntax.parent(node):
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test):
            return test is node and isinstance(node, ast.BoolOp)
        case ast.comprehension(ifs=tests):
            return node in tests and isinstance(node, ast.BoolOp)
        case ast.BoolOp():
            return _is_condition(use)
    return isinstance(use, ast.UnaryOp) and isinstance(use.op, ast.Not)


def _outcomes(program: Program, node: ast.BoolOp | ast.IfExp) -> list[Type]:
    if isinstance(node, ast.IfExp):
        return [*program.type_of(node.body).options, *program.type_of(node.orelse).options]
    *firsts, last = map(program.type_of, node.values)
    passed_over = (Kind.NONE,) if isinstance(node.op, ast.Or) else (*types.OBJECTS, Kind.CALLABLE)
    early = (part for each in firsts for part in each.options if part.kind not in passed_over)
    return [*early, *last.options]


def covers(program: Program, whole: Type, given: Type) -> bool:
    """Whether a place of the first type takes every such value."""
    return all(_covers(program, whole, each) for each in given.options)


def _covers(program: Program, whole: Type, part: Type) -> bool:
    if whole.is_vague or part.kind in (Kind.NEVER, Kind.COROUTINE):
        return True
    if part.kind in types.OBJECTS:
        return any(_is_base(program, each, part) for each in whole.options)
    return any(
        each.kind in (part.kind, *_WIDER.get(part.kind, ()))
        and all(
            item.is_vague or _covers(program, place, item)
            for items, place in (types.paired_items(part, each) if _has_items(part) else ())
            for item in items.options
        )
        for each in whole.options
    )


def _has_items(given: Type) -> bool:
    return given.kind in types.CONTAINERS and bool(given.args)


def _is_base(program: Program, base: Type, derived: Type) -> bool:
    declared, engine_base = program.class_of(derived), program.engine_base(derived)
    if wanted := program.class_of(base):
        return not wanted.is_emitted or (declared is not None and wanted in declared.lineage())
    ancestors = program.facts.engine_ancestors(engine_base) if engine_base else []
    return base.name in ancestors or base.kind in (Kind.SEQUENCE, Kind.CALLABLE, Kind.INT, Kind.STR)


def _stored_in(program: Program, *targets: ast.expr) -> list[ast.AST]:
    names = (each for each in syntax.walk(*targets) if isinstance(each, ast.Name))
    stored = (each for each in names if isinstance(each.ctx, ast.Store))
    return [read for each in stored for read in reassignments.untyped(program, each)]


def _built_on(program: Program, node: ast.AST) -> list[ast.AST]:
    """What has its type from this: the expression that it is a part of, or a variable's reads."""
    match use := syntax.parent(node):
        case ast.BoolOp() if not _is_condition(use):
            return [use]
        case ast.IfExp(test) if test is not node:
            return [use]
        case ast.BinOp() | ast.UnaryOp(ast.USub() | ast.UAdd()):
            return [use]
        case ast.Tuple(items, ast.Load()) | ast.List(items, ast.Load()):
            match syntax.parent(use):
                case ast.Assign([ast.Tuple(targets)]) if len(targets) == len(items):
                    return _stored_in(program, targets[items.index(cast(ast.expr, node))])
                case ast.Subscript() | ast.Call() | ast.For() | ast.Tuple():
                    return [use]
        case ast.Subscript(held, _, ast.Load()) if held is node:
            return [use]
        case ast.Call(callee) if callee is node or program.facts.reference(callee) in _CHOOSING:
            return [use]
        case ast.Call(ast.Attribute(attr="get"), [_, default]) if default is node:
            return [use]
        case ast.Lambda() if isinstance(call := syntax.parent(use), ast.Call) and call.func is use:
            return [call]
        case ast.Assign(targets, value) if value is node:
            return _stored_in(program, *targets)
        case ast.AugAssign(target, _, value) | ast.For(target, value) if value is node:
            return _stored_in(program, target)
        case ast.Lambda() if isinstance(holder := syntax.parent(use), ast.Assign):
            return reassignments.untyped(program, holder.targets[0])
        case ast.NamedExpr(target, value) if value is node:
            return [use, *reassignments.untyped(program, target)]
    return []
