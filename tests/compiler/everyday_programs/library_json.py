import dataclasses
import json
from dataclasses import MISSING, asdict, astuple, dataclass, field, fields, is_dataclass, replace
from typing import Any

TEXTS = [
    '{"a": [1, 2.5, -3e2, true, null], "b": {"c": "\\u00e9\\n\\ud83d\\ude00"}, "a": 0}',
    ' [ ] ', '{}', '-0', '1E+2', 'NaN', '-Infinity', '"\\/"', '', '[1 2]', '{"a" 1}', '{a: 1}',
    '01', '1.', '1e', '-', '"abc', '"a\nb"', '"\\x"', '"\\u12"', '"\\u12zz"', 'tru', '"\\',
    '[1]\n\n x', '\ufeff1', '{"a": [}', '[', '{"a":',
    '[1,]', '{"a": 1,}', '[01]', '[1.]', '[.5]', '[+1]', '[1.5.2]', '[-0, -0.0, -0.001, 0.0]',
    '[0.1, 123456.789012345, 0.30000000000000004, 9007199254740993, 999999999999999999, 1e2]',
    '["a_b", "\\u00e9\\b\\/", "\\"", "#;", "é"]', '["\\a"]', '["\t"]', '[nulls]', '[Vector2(1, 2)]',
    '[[[[[[[[[[[[1, {"a": [2.5]}]]]]]]]]]]]]', '{"a": 1, "b": 2, "a": 3}', '{1: 2}', '[\n1\r,\t2 ]',
]  # fmt: skip


@dataclass(frozen=True)
class Rules:
    size: int = field(default=3, metadata={"range": (1, 9)})
    names: list[str] = field(default_factory=list)


@dataclass
class Game:
    rules: Rules
    speed: float = 1.5


def refuse(word: str) -> None:
    raise ValueError(f"no {word}")


def main() -> None:
    for text in TEXTS:
        try:
            value = json.loads(text)
            print(value, json.dumps(value), json.dumps(value, indent=2, ensure_ascii=False))
        except json.JSONDecodeError as error:
            print(error, "|", error.msg, error.lineno, error.colno, error.pos)
    print(json.loads('{"a": 1, "a": 2.0}', object_pairs_hook=list, parse_int=str, parse_float=len))
    print(json.dumps({"b": (1,), 2: None, 1.5: "\x7f"}, separators=(",", ":")), json.loads(b"[1]"))
    print(json.dumps({"b": 1, "a": {}}, sort_keys=True), json.dumps({1}, default=sorted))
    plain = {"z": [1, None, [], {}, ("a, b", True)], "a": {"k: ": -(2**62), "B": [[0]]}}
    for indent in (None, 0, 3, "\t"):
        print(
            json.dumps([plain, 0.5, ["\t\n", '"', "\x01"]], indent=indent, sort_keys=bool(indent))
        )
        print(
            json.dumps(plain, indent=indent, separators=(";", ": ")), json.dumps(["\x01", "\x0b"])
        )
    loop: list[Any] = []
    loop.append(loop)
    for attempt in (
        lambda: json.loads("NaN", parse_constant=refuse),
        lambda: json.dumps(loop),
        lambda: json.dumps(Rules()),
    ):
        try:
            attempt()
        except (TypeError, ValueError) as problem:
            print(problem)
    loop.clear()
    game = Game(Rules(names=["a"]))
    for each in fields(Rules):
        print(
            each.name, dict(each.metadata), each.default is MISSING, getattr(game.rules, each.name)
        )
    changes: dict[str, Any] = {"size": 5}
    print(
        replace(game.rules, **changes), asdict(game), astuple(game), fields(game)[1].type is float
    )
    print(is_dataclass(game), is_dataclass(Game), dataclasses.is_dataclass(3), Rules(**changes))
