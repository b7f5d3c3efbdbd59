"""Every built-in, method, operator and format code that compiles does as under CPython."""

import math

import pytest

from tests.compiler.library_calls import calls, write_accepted
from tests.compiler.support import disagreement, outcomes_in_both_runtimes

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def results(tmp_path_factory, release_template):
    files, lines = write_accepted(tmp_path_factory.mktemp("library"), list(calls(seed=0)))
    return [(lines[case], *pair) for case, pair in outcomes_in_both_runtimes(files).items()]


def differs_in_the_last_bit(line, interpreted, compiled):
    if not any(name in line for name in ("math.log", "math.hypot", "math.dist")):
        return False
    first, second = (float((each.lines or ["nan"])[0]) for each in (interpreted, compiled))
    return abs(first - second) <= math.ulp(first)


def test_the_runtimes_agree(results):
    wrong = {
        line: disagreement(*pair)
        for line, *pair in results
        if disagreement(*pair) and not differs_in_the_last_bit(line, *pair)
    }
    assert wrong == {}


def test_most_calls_compile_and_few_meet_a_limit_of_the_build(results):
    at_limit = [line for line, ours, theirs in results if ours.ending != theirs.ending]
    assert len(results) > 2000
    assert len(at_limit) < len(results) / 25
