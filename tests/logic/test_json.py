import json
import random

import pytest

from dicebones.core.json_reader import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    MAX_ITEMS,
    MAX_VALUES,
    read_json,
)
from dicebones.core.json_value import write_json
from dicebones.core.problem import Problem

SAMPLE = {
    "whole": [0, -7, 2147483647],
    "real": [6.0, -0.25, 1e-07, 1e22],
    "text": ['a "b" \\ / \n\t\x01', "লুডু", "🎲", ""],
    "other": [True, False, None, [], {}, {"a": [[1]]}],
}


@pytest.mark.parametrize("options", [{}, {"indent": "\t"}, {"ensure_ascii": False}])
def test_it_reads_what_python_writes_and_keeps_the_types(options):
    assert repr(read_json(json.dumps(SAMPLE, **options))) == repr(SAMPLE)


def test_python_reads_what_it_writes():
    assert repr(json.loads(write_json(SAMPLE))) == repr(SAMPLE)


def test_an_escaped_backslash_starts_no_escape():
    assert read_json(r'"\\u0000"') == r"\u0000"


def test_a_byte_order_mark_and_crlf_are_accepted():
    assert read_json('\ufeff{\r\n"a": 1\r\n}\r\n') == {"a": 1}


@pytest.mark.parametrize(
    "text",
    [
        *[r'"\uD83D\u0041"', r'"\ud83d\ud83d"', r'"\\\u0000"'],
        *["", " ", "[1,]", "[,1]", "[1 2]", "[1}", "{,}", '{"a"}', '{"a":}', '{"a":1,}', "{a:1}"],
        *["01", "-01", "+1", ".5", "5.", "-", "1e", "1.2.3", "1e1.5", "0x10", "1_0", "৬", "1 1"],
        *["NaN", "Infinity", "1e999", "9" * 100, "True", "nul", "'a'", "// no\n1", "[] x"],
        *['"a', '"a\n"', r'"\x"', r'"\u12"', r'"\u12g4"', r'"\u0000"', r'"\ud800"', r'"\udc00"'],
    ],
)
def test_what_is_not_json_is_refused(text):
    assert isinstance(read_json(text), Problem)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n  "a": 1\n  "b": 2}', r'line 3, column 3: expected "," or "}", found "\""'),
        ('{"a": 1,\r\n "a": 2}', 'line 2, column 2: duplicate key "a"'),
        ("[1, yes]", 'line 1, column 5: expected a JSON value, found "yes"'),
        ("[1,", "line 1, column 4: expected a JSON value, found the end of the file"),
    ],
)
def test_a_problem_names_its_line_and_column(text, message):
    assert read_json(text).text == message


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: " " * MAX_CHARACTERS + "1", MAX_CHARACTERS),
        (lambda: "[" * 100_000, MAX_DEPTH),
        (lambda: '{"a":' * 100_000, MAX_DEPTH),
        (lambda: json.dumps([""] * (MAX_ITEMS + 1)), MAX_ITEMS),
        (lambda: json.dumps([[""] * 1000] * 300), MAX_VALUES),
    ],
)
def test_each_limit_is_named(make, limit):
    assert f"limit of {limit} " in read_json(make()).cause


def test_it_accepts_nothing_that_python_reads_differently():
    rng, original, accepted = random.Random(2), json.dumps(SAMPLE), 0
    for _ in range(3000):
        at = rng.randrange(len(original))
        text = original[:at] + rng.choice(["", *'"\\,:[]{}-+.0e9u \n']) + original[at + 1 :]
        value = read_json(text)
        if not isinstance(value, Problem):
            accepted += 1
            assert repr(value) == repr(json.loads(text))
    assert accepted > 300
