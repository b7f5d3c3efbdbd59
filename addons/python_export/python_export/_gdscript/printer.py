"""The only place where statements become text."""

from collections.abc import Iterable

from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Lambda, Statement, typed

_PASS = ["pass"]
_DOCUMENTED = tree.Function | tree.Class


def script_text(script: tree.Script) -> str:
    heading = [
        f"# Compiled from {script.origin}. Line numbers in comments refer to that file.",
        *([_marked(f"extends {script.base}", script)] if script.base else []),
        *_documentation(script.documentation),
    ]
    return "\n".join(_spaced([heading, *map(lines_of, script.sections)], blank_lines=2)) + "\n"


def lines_of(block: Block) -> list[str]:
    return [line for statement in block for line in _statement(statement)]


def inline_lambda(function: Lambda) -> str | None:
    """The lambda as an expression, or None if it needs lines of its own."""
    match function.body:
        case []:
            return f"{_header(function)} pass"
        case [tree.Return() | tree.Evaluate() | tree.Assign(value=str()) as only]:
            return f"{_header(function)} {_lines(only)[0]}"
    return None


def _statement(statement: Statement) -> list[str]:
    lines = _lines(statement)
    lines[0] = _marked(lines[0], statement)
    if isinstance(statement, _DOCUMENTED):
        return [*_documentation(statement.documentation), *lines]
    return lines


def _lines(statement: Statement) -> list[str]:
    match statement:
        case tree.Evaluate(code):
            return [code]
        case tree.Declare():
            return _declaration(statement)
        case tree.Assign(target, value, operator):
            return _with_value(f"{target} {operator}=", value)
        case tree.Return(value):
            return [f"return {value}".rstrip()]
        case tree.Guard(test, actions, leaving):
            line = f"if {test}: {'; '.join([*actions, *_lines(leaving)])}"
            return [f"if {statement.suspicion}:", f"\t{line}"] if statement.suspicion else [line]
        case tree.Yield(value):
            return [f"yield {value}"]
        case tree.Break():
            return ["break"]
        case tree.Continue():
            return ["continue"]
        case tree.If(_, body, [], (first, *others)) if others:
            inner = tree.If(others[0], body, [], tuple(others))
            return _block(f"if {first}:", [inner])
        case tree.If(test, body, orelse):
            return [*_block(f"if {test}:", body), *_otherwise(orelse)]
        case tree.While(test, body):
            return _block(f"while {test}:", body)
        case tree.For(variable, annotation, items, body):
            return _block(f"for {typed(variable, annotation)} in {items}:", body)
    return _member(statement)


def _member(statement: Statement) -> list[str]:
    match statement:
        case tree.Function(name, parameters, result, body, is_static):
            arrow = f" -> {result}" if result else ""
            header = f"{'static ' * is_static}func {name}({', '.join(parameters)}){arrow}:"
            return _block(header, body)
        case tree.Property():
            return _property(statement)
        case tree.Signal(name, parameters):
            return [f"signal {name}({', '.join(parameters)})"]
        case tree.Class(name, base, sections):
            members = _spaced(map(lines_of, sections), blank_lines=1)
            return [f"class {name} extends {base}:", *_indented(members or _PASS)]
    raise TypeError(f"no pass has lowered {statement}")


def _declaration(statement: tree.Declare) -> list[str]:
    start = f"{statement.keyword} {typed(statement.name, statement.annotation)}"
    if not statement.value:
        return [start]
    first, *others = _with_value(f"{start} {':' * statement.inferred}=", statement.value)
    return [f"{first}  # {statement.comment}" if statement.comment else first, *others]


def _with_value(start: str, value: str | Lambda) -> list[str]:
    if isinstance(value, Lambda):
        return _block(f"{start} {_header(value)}", value.body)
    return [f"{start} {value}"]


def _header(function: Lambda, name: str = "func") -> str:
    return f"{f'{name} {function.name}'.rstrip()}({', '.join(function.parameters)}):"


def _property(statement: tree.Property) -> list[str]:
    (start,) = _declaration(statement.variable)
    getter, setter = statement.getter, statement.setter
    if isinstance(getter, Lambda) and isinstance(setter, Lambda):
        accessors = [*_block("get:", getter.body), *_block(_header(setter, "set"), setter.body)]
        return [f"{start}:", *_indented(accessors)]
    return [f"{start}: get = {getter}" + (f", set = {setter}" if setter else "")]


def _otherwise(block: Block) -> list[str]:
    if len(block) == 1 and isinstance(block[0], tree.If):
        first, *others = lines_of(block)
        return [f"el{first}", *others]
    return _block("else:", block) if block else []


def _block(header: str, body: Block) -> list[str]:
    return [header, *_indented(lines_of(body) or _PASS)]


def _marked(line: str, statement: Statement) -> str:
    return f"{line}  # line {statement.line}" if statement.line else line


def _documentation(text: str) -> list[str]:
    return [f"## {line}".rstrip() for line in text.splitlines()]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"\t{line}" if line else line for line in lines]


def _spaced(parts: Iterable[list[str]], blank_lines: int) -> list[str]:
    lines = [line for part in parts if part for line in [*[""] * blank_lines, *part]]
    return lines[blank_lines:]
