"""Calls of the engine with suitable and unsuitable arguments end alike in both runtimes."""

import pytest

from tests.compiler.engine_calls import results, wrong


@pytest.mark.slow
def test_the_runtimes_agree(tmp_path, release_template):
    found = results(tmp_path, seed=0, count=600)
    assert wrong(found) == {}
    assert sum(not compiled.error for _, _, compiled in found) > 300
    assert sum(bool(compiled.error) for _, _, compiled in found) > 60
