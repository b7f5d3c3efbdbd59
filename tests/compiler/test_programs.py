"""Each program prints the same under CPython and compiled, on the release template."""

import shutil

import pytest

from tests.compiler.support import HERE, outputs_in_both_runtimes


def names_in(folder):
    return sorted(file.stem for file in (HERE / folder).glob("*.py"))


def run_folder(tmp_path_factory, name, *, awaited):
    folder = shutil.copytree(HERE / name, tmp_path_factory.mktemp("both") / name)
    return outputs_in_both_runtimes(folder, names_in(name), awaited=awaited)


@pytest.fixture(scope="module")
def language(tmp_path_factory, release_template):
    return run_folder(tmp_path_factory, "programs", awaited=False)


@pytest.fixture(scope="module")
def scripting(tmp_path_factory, release_template):
    return run_folder(tmp_path_factory, "engine_programs", awaited=True)


@pytest.mark.parametrize("name", names_in("programs"))
def test_the_language_behaves_alike(language, name):
    interpreted, compiled = language[name]
    assert interpreted
    assert compiled == interpreted


@pytest.mark.parametrize("name", names_in("engine_programs"))
def test_node_scripts_behave_alike(scripting, name):
    interpreted, compiled = scripting[name]
    assert interpreted
    assert compiled == interpreted


def test_a_cancelled_animation_resumes_its_coroutine_and_leaks_nothing(scripting):
    _, compiled = scripting["cancelled_coroutines"]
    assert compiled[5:8] == ["cancelled starts", "started", "cancelled ends False"]
    assert compiled[-1] == "leaked 0.0"
