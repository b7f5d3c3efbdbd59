"""Random programs print the same in both runtimes, and raise the same at the same line."""

import pytest

from tests.compiler import retyping
from tests.compiler.generator import run_programs
from tests.compiler.support import disagreement


@pytest.mark.parametrize("batch", ["few", pytest.param("many", marks=pytest.mark.slow)])
def test_generated_programs_behave_alike(tmp_path, release_template, batch, repeats):
    seeds = range(32) if batch == "few" else range(32, 32 + repeats(500))
    outcomes = run_programs(tmp_path, seeds)
    assert {seed: wrong for seed in seeds if (wrong := disagreement(*outcomes[seed]))} == {}
    endings = [compiled.error for _, compiled in outcomes.values()]
    assert endings[::4] == [""] * len(seeds[::4])
    assert len(set(endings)) >= 4


@pytest.mark.slow
def test_programs_that_catch_and_yield_behave_alike_with_or_without_annotations(
    tmp_path, release_template
):
    seeds = range(32)
    outcomes = run_programs(tmp_path, seeds, everyday=True)
    assert {seed: wrong for seed in seeds if (wrong := disagreement(*outcomes[seed]))} == {}
    assert sum(ours.ending == theirs.ending for ours, theirs in outcomes.values()) > 0.8 * len(
        seeds
    )


def test_variables_that_change_type_behave_alike(tmp_path, release_template):
    seeds = range(100)
    outcomes = retyping.run_programs(tmp_path, seeds)
    assert {seed: wrong for seed in seeds if (wrong := disagreement(*outcomes[seed]))} == {}
    assert sum(ours.ending == theirs.ending for ours, theirs in outcomes.values()) >= 90
