"""`match`, as a chain of `if`s."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Attribute
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.comparisons import equal, identical
from python_export._translation.conditions import condition, short_circuit
from python_export._translation.conversions import unsupported
from python_export._translation.keys import key
from python_export._translation.literals import literal
from python_export._translation.references import find_member, member_of
from python_export._translation.targets import store_static
from python_export._translation.type_tests import has_type
from python_export._translation.values import (
    NULL,
    Effect,
    Value,
    all_of,
    any_of,
    array,
    call,
    choose,
    compare,
    item_at,
    method,
    negation,
)

_Capture = ast.MatchAs | ast.MatchStar | ast.MatchMapping


@dataclass
class _Outcome:
    """What must hold for a pattern to match, and what it then binds."""

    reached: list[Value] = field(default_factory=list)
    """What must hold for this pattern to be tried at all."""
    tests: list[Value] = field(default_factory=list)
    bindings: dict[str, tuple[_Capture, Value]] = field(default_factory=dict)


def match_statement(body: Body, node: ast.Match) -> None:
    subject = body.value(node.subject)
    captures = any(
        getattr(each, "name", None) == syntax.last_name(node.subject)
        for each in syntax.walk(*[case.pattern for case in node.cases])
    )
    if captures or not subject.cheap or subject.effect > Effect.NONE:
        subject = body.keep(subject, "subject")
    _cases(body, subject, node.cases)


def _cases(body: Body, subject: Value, cases: list[ast.match_case]) -> None:
    case, *others = cases
    outcome = _Outcome()
    _match(body, case.pattern, subject, outcome)
    if not outcome.tests and case.guard is None:
        _bind(body, outcome)
        body.statements(case.body)
        return

    def guard(written: ast.expr) -> Value:
        _bind(body, outcome)
        return condition(body, written)

    test = all_of(outcome.tests)
    if case.guard:
        test = short_circuit(body, test, partial(guard, case.guard), "and")
    with body.when(test, case.pattern.lineno):
        if case.guard is None:
            _bind(body, outcome)
        body.statements(case.body)
    if others:
        with body.otherwise():
            _cases(body, subject, others)


def _when_reached(body: Body, outcome: _Outcome, make: Callable[[], Value]) -> Value:
    """A value whose statements, if it needs any, run only if all has matched so far."""
    with body.aside() as block:
        value = make()
    conditions = [*outcome.reached, *outcome.tests]
    if not (block and conditions):
        body.emit(*block)
        return value
    kept = body.new_variable("part", types.OBJECT)
    body.declare(kept)
    body.emit(tree.If(all_of(conditions).code, [*block, tree.Assign(kept.code, value.code)]))
    return kept.as_type(value.type)


def _bind(body: Body, outcome: _Outcome) -> None:
    for name, (node, value) in outcome.bindings.items():
        if variable := body.program.scopes.variable.get(node):
            body.store(
                variable,
                claims.claimed(body, node, value, variable.type)
                if claims.is_unproven(value.type, variable.type)
                else value,
            )
        else:
            store_static(body, node, body.module.variables[name], value)


def _match(body: Body, pattern: ast.pattern, subject: Value, outcome: _Outcome) -> None:
    match pattern:
        case ast.MatchValue(value):
            outcome.tests.append(
                _when_reached(body, outcome, lambda: equal(body, subject, body.value(value)))
            )
        case ast.MatchSingleton(constant):
            outcome.tests.append(
                identical(body, subject, NULL if constant is None else literal(constant))
            )
        case ast.MatchAs(inner, name):
            if inner:
                _match(body, inner, subject, outcome)
            if name:
                outcome.bindings[name] = pattern, subject
        case ast.MatchOr():
            _alternatives(body, pattern, subject, outcome)
        case ast.MatchSequence():
            _sequence(body, pattern, subject, outcome)
        case ast.MatchMapping():
            _mapping(body, pattern, subject, outcome)
        case ast.MatchClass():
            _class(body, pattern, subject, outcome)


def _alternatives(body: Body, pattern: ast.MatchOr, subject: Value, outcome: _Outcome) -> None:
    options: list[_Outcome] = []
    for alternative in pattern.patterns:
        missed = [negation(all_of(each.tests)) for each in options]
        options.append(_Outcome([*outcome.reached, *outcome.tests, *missed]))
        _match(body, alternative, subject, options[-1])
    outcome.tests.append(any_of(all_of(option.tests) for option in options))
    for name, (node, value) in options[-1].bindings.items():
        for option in reversed(options[:-1]):
            value = choose(all_of(option.tests), option.bindings[name][1], value, types.OBJECT)
        outcome.bindings[name] = node, value


def _narrowed(given: Type, *kinds: Kind) -> Type:
    if given.may_be(*types.UNKNOWN):
        return Type(kinds[0], (types.OBJECT,) * (2 if Kind.DICT in kinds else 1))
    return types.union(option for option in given.options if option.kind in kinds)


def _sequence(body: Body, pattern: ast.MatchSequence, subject: Value, outcome: _Outcome) -> None:
    parts = pattern.patterns
    star = next((at for at, part in enumerate(parts) if isinstance(part, ast.MatchStar)), None)
    held = _narrowed(subject.type, *types.ARRAYS, Kind.SEQUENCE)
    if subject.type.may_be(Kind.INSTANCE, *types.UNKNOWN):
        subject, held = call("PyList.matched", [subject], types.ANY), types.list_of(types.ANY)
    if not subject.type.is_only(*types.ARRAYS):
        outcome.tests.append(
            call("is_instance_of", [subject, Value("TYPE_ARRAY", types.INT)], types.BOOL)
        )
    if not (held.fixed and len(held.args) == len(parts) and star is None):
        size = method(subject, "size", [], types.INT)
        outcome.tests.append(
            compare(size, "==" if star is None else ">=", literal(len(parts) - (star is not None)))
        )
    for index, part in enumerate(parts):
        if isinstance(part, ast.MatchStar):
            after = len(parts) - index - 1
            bounds = [literal(index), *([literal(-after)] if after else [])]
            if part.name:
                outcome.bindings[part.name] = (
                    part,
                    method(subject, "slice", bounds, types.list_of(held.item)),
                )
            continue
        position = index if star is None or index < star else index - len(parts)
        in_range = held.fixed and -len(held.args) <= position < len(held.args)
        _match(
            body,
            part,
            item_at(subject, position, held.args[position] if in_range else held.item),
            outcome,
        )


def _mapping(body: Body, pattern: ast.MatchMapping, subject: Value, outcome: _Outcome) -> None:
    if not subject.type.is_only(Kind.DICT):
        outcome.tests.append(has_type(body, pattern, subject, Type(Kind.DICT)))
    mapping = subject.as_type(_narrowed(subject.type, Kind.DICT))

    def found(written: ast.expr) -> Value:
        return key(body, pattern, body.value(written), mapping.type.item, mapping)

    keys = [_when_reached(body, outcome, partial(found, each)) for each in pattern.keys]
    for index, part in zip(keys, pattern.patterns, strict=True):
        outcome.tests.append(method(mapping, "has", [index], types.BOOL))
        _match(body, part, item_at(mapping, index.code, mapping.type.result), outcome)
    if pattern.rest:
        rest = call("PyDict.without", [mapping, array(keys, types.OBJECT)], mapping.type)
        outcome.bindings[pattern.rest] = pattern, rest


def _class(body: Body, pattern: ast.MatchClass, subject: Value, outcome: _Outcome) -> None:
    wanted = body.program.facts.denoted_type(pattern.cls)
    if wanted is None:
        raise unsupported(pattern, "This class pattern", "Use `isinstance` in a guard")
    if wanted.kind in types.OBJECTS:
        subject = _when_reached(body, outcome, partial(guards.unfreed, body, pattern, subject))
    outcome.tests.append(has_type(body, pattern, subject, wanted))
    narrowed = replace(subject, type=subject.type.narrowed_to(wanted), is_present=True)
    if wanted.kind not in types.OBJECTS:
        for part in pattern.patterns:
            _match(body, part, narrowed, outcome)
    positional = _match_args(body, wanted) if wanted.kind in types.OBJECTS else []
    named = [
        *zip(positional, pattern.patterns, strict=False),
        *zip(pattern.kwd_attrs, pattern.kwd_patterns, strict=True),
    ]
    for name, part in named:
        found = find_member(body, wanted, name)
        declared = (
            found.type if isinstance(found, Attribute) else found.result if found else types.OBJECT
        )
        read = partial(member_of, body, pattern, narrowed, name, declared)
        _match(body, part, _when_reached(body, outcome, read), outcome)


def _match_args(body: Body, wanted: Type) -> list[str]:
    declared = body.program.class_of(wanted)
    if declared is None:
        return []
    for statement in (statement for each in declared.lineage() for statement in each.node.body):
        name, value = syntax.simple_assignment(statement) or ("", None)
        if name == "__match_args__" and value:
            names = value.elts if isinstance(value, ast.Tuple) else [value]
            if not all(isinstance(each, ast.Constant) for each in names):
                raise unsupported(value, "This `__match_args__`", "Write a tuple of strings")
            return list(ast.literal_eval(value))
    return [
        name
        for name, each in declared.fields.items()
        if each.in_init and not each.parameter.keyword_only
    ]
