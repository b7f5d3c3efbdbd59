"""Random programs print the same in both runtimes."""

import pytest

from tests.compiler.generator import run_programs

SEEDS = range(30)


@pytest.fixture(scope="module")
def outputs(tmp_path_factory, release_template):
    return run_programs(tmp_path_factory.mktemp("generated"), SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_program_behaves_alike(outputs, seed):
    interpreted, compiled = outputs[f"seed_{seed}"]
    assert len(interpreted) >= 2
    assert compiled == interpreted
