"""Each program prints the same under CPython and compiled, on the release template."""

import shutil

import pytest

from tests.compiler.support import HERE, outputs_in_both_runtimes

FOLDERS = [HERE / "programs", HERE / "engine_programs"]
EVERYDAY = HERE / "everyday_programs"
EVERYDAY_NAMES = [file.stem for file in sorted(EVERYDAY.glob("*.py"))]
NAMES = [file.stem for folder in FOLDERS for file in sorted(folder.glob("*.py"))]


@pytest.fixture(scope="module")
def outputs(tmp_path_factory, release_template):
    copy = tmp_path_factory.mktemp("both")
    for folder in FOLDERS:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
    return outputs_in_both_runtimes(copy, NAMES)


@pytest.fixture(scope="module")
def everyday_outputs(tmp_path_factory, release_template):
    """These catch exceptions, which changes how the whole of a program fails."""
    copy = shutil.copytree(EVERYDAY, tmp_path_factory.mktemp("everyday"), dirs_exist_ok=True)
    return outputs_in_both_runtimes(copy, EVERYDAY_NAMES)


@pytest.mark.parametrize("name", EVERYDAY_NAMES)
def test_an_everyday_program_behaves_alike(everyday_outputs, name):
    interpreted, compiled = everyday_outputs[name]
    assert interpreted
    assert compiled == interpreted


@pytest.mark.parametrize("name", NAMES)
def test_a_program_behaves_alike(outputs, name):
    interpreted, compiled = outputs[name]
    assert interpreted
    assert compiled == interpreted


def test_a_cancelled_animation_resumes_its_coroutine_and_leaks_nothing(outputs):
    _, compiled = outputs["cancelled_coroutines"]
    assert compiled[5:8] == ["cancelled starts", "started", "cancelled ends False"]
    assert compiled[-1] == "leaked 0.0"
