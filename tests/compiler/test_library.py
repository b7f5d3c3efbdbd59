"""Every built-in, method, operator and format code that compiles does as under CPython."""

import math
import re
import unicodedata

import pytest

from tests.compiler.library_calls import calls, write_accepted
from tests.compiler.support import (
    HERE,
    disagreement,
    outcomes_in_both_runtimes,
    outputs_in_both_runtimes,
)

pytestmark = pytest.mark.slow
# A build names the value of an enum's member or a bool, a division in `divmod`, and the types in a
# sorted set in its own order.
OTHER_WORDS = r"Mood|^True$|^False$|divmod|^'<' not supported"


@pytest.fixture(scope="module")
def results(tmp_path_factory, release_template):
    files, lines = write_accepted(tmp_path_factory.mktemp("library"), list(calls(seed=0)))
    return [(lines[case], *pair) for case, pair in outcomes_in_both_runtimes(files).items()]


def differs_in_the_last_bit(line, interpreted, compiled):
    if not any(name in line for name in ("math.log", "math.hypot", "math.dist")):
        return False
    first, second = (float((each.lines or ["nan"])[0]) for each in (interpreted, compiled))
    return abs(first - second) <= math.ulp(first)


def names_another_fault(interpreted, compiled):
    """Of a bad value and an argument of a wrong type, a build may meet the second first."""
    is_raised = interpreted.error and compiled.error == "TypeError"
    return is_raised and interpreted.lines == compiled.lines


def test_an_error_has_the_words_of_cpython_or_none_that_a_program_can_read(results):
    wrong = {
        line: (interpreted.message, compiled.message)
        for line, interpreted, compiled in results
        if interpreted.ending == compiled.ending and not re.search(OTHER_WORDS, interpreted.message)
        if compiled.is_readable and interpreted.message != compiled.message
    }
    assert wrong == {}


def test_the_runtimes_agree(results):
    wrong = {
        line: disagreement(*pair)
        for line, *pair in results
        if disagreement(*pair)
        and not differs_in_the_last_bit(line, *pair)
        and not names_another_fault(*pair)
    }
    assert wrong == {}


def test_most_calls_compile_and_few_meet_a_limit_of_the_build(results):
    at_limit = [
        line
        for line, *pair in results
        if pair[0].ending != pair[1].ending and not names_another_fault(*pair)
    ]
    assert len(results) > 2000
    # This counts the calls with wrong or unknown types too, which compile and then may stop.
    assert len(at_limit) < len(results) / 16


LETTERS = """\
from texts import USUAL
def main() -> None:
    for c in USUAL:
        print(ord(c), c.upper(), c.lower(), c.title(), c.capitalize(), c.swapcase(), c.casefold())
        print(c.islower(), c.isupper(), c.isnumeric(), c.isdigit(), c.isalnum(), c.isalpha())
"""


def test_every_character_that_a_build_does_not_stop_at_is_treated_alike(tmp_path, release_template):
    helper = HERE.parents[1] / "addons/python_export/python_export/_runtime/py_letters.gd"
    tables = re.search(r"const ODD_.*?\n\n", helper.read_text("utf-8"), re.S)[0]
    ranges = re.findall(r'(?<=[" ])([0-9a-f]+)(?:-([0-9a-f]+))?(?=[" ])', tables)
    odd = {code for low, high in ranges for code in range(int(low, 16), int(high or low, 16) + 1)}
    odd.add(ord("Σ"))  # `swapcase` stops at it, as its small form depends on its place.
    # Later versions of Unicode, in either runtime, add letters and give old ones a capital.
    usual = [
        chr(code)
        for code in sorted(set(range(33, 0x3400)) - odd)
        if unicodedata.ucd_3_2_0.category(chr(code))[0] in "LMNPS"
    ]
    (tmp_path / "texts.py").write_text(f"USUAL = {''.join(usual)!r}\n", "utf-8")
    (tmp_path / "letters.py").write_text(LETTERS)
    interpreted, compiled = outputs_in_both_runtimes(tmp_path, ["letters"])["letters"]
    assert len(compiled) > 15000
    assert [pair for pair in zip(interpreted, compiled, strict=True) if pair[0] != pair[1]] == []
