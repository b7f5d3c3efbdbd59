"""Random programs print the same in both runtimes, and raise the same at the same line."""

import pytest

from tests.compiler.generator import run_programs
from tests.compiler.support import disagreement

SEEDS = range(32)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, release_template):
    return run_programs(tmp_path_factory.mktemp("generated"), SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_program_behaves_alike(outcomes, seed):
    assert disagreement(*outcomes[seed]) == ""


def test_the_programs_end_in_many_ways(outcomes):
    endings = [compiled.error for _, compiled in outcomes.values()]
    assert endings[::4] == [""] * len(SEEDS[::4])
    assert len(set(endings)) >= 5
