"""What is outside the subset is refused at its line, with a suggestion, all in one run."""

import re
import subprocess
import sys

import pytest

from python_export import CompileError, check_source, compile_project
from tests.compiler.support import HERE

FILES = sorted((HERE / "refused_programs").glob("*.py"))
EXPECTED = {
    (file.name, number): found[1]
    for file in FILES
    for number, line in enumerate(file.read_text("utf-8").splitlines(), start=1)
    if (found := re.search(r"# refused: (.*)", line))
}


def problems_in(project, files):
    with pytest.raises(CompileError) as raised:
        compile_project(project, files, search_paths=[files[0].parent])
    return raised.value.problems


def by_place(problems):
    return {(problem.path.rpartition("/")[2], problem.line): problem for problem in problems}


@pytest.fixture(scope="module")
def problems(project):
    return by_place(problems_in(project, FILES))


@pytest.mark.parametrize("place", EXPECTED, ids=lambda place: f"{place[0]}:{place[1]}")
def test_a_construct_is_refused_with_a_suggestion(problems, place):
    assert EXPECTED[place] in problems[place].message
    assert problems[place].suggestion


def test_nothing_else_is_refused(problems):
    assert [str(problems[place]) for place in problems.keys() - EXPECTED.keys()] == []


def test_the_quick_check_finds_what_syntax_alone_shows():
    file = HERE / "refused_programs" / "by_syntax.py"
    found = by_place(check_source(file.read_text("utf-8"), file.name, [file.parent]))
    assert found.keys() == {place for place in EXPECTED if place[0] == file.name}


def test_the_quick_check_does_not_load_mypy():
    code = "import python_export as p, sys; p.check_source('', 'a'); print('mypy' in sys.modules)"
    addon = HERE.parents[1] / "addons" / "python_export"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=addon).strip() == b"False"


def test_a_problem_reads_as_file_line_cause_and_remedy():
    (problem,) = check_source("open('save.txt')", "a/b.py")
    assert str(problem) == "a/b.py:1: `open()` cannot be exported. Use the engine's FileAccess."


def test_a_thread_is_refused_in_a_program_that_catches(project, tmp_path):
    file = tmp_path / "both.py"
    text = "from godot import Thread\ntry: Thread().start(lambda: 1)\nexcept KeyError: pass\n"
    file.write_text(text)
    (problem,) = problems_in(project, [file])
    assert (problem.line, "catches exceptions" in problem.message) == (2, True)


def test_a_wrong_type_is_a_warning_even_from_the_cache(project, tmp_path):
    file = tmp_path / "halving.py"
    file.write_text("def half(number: int) -> int:\n    return number / 2\n")
    for _ in range(2):
        (warning,) = compile_project(project, [file]).warnings
        assert (warning.line, "Incompatible return value" in warning.message) == (2, True)


def test_a_build_has_only_what_it_uses_of_the_library(project, tmp_path):
    file = tmp_path / "searching.py"
    file.write_text("from bisect import bisect_left\nprint(bisect_left([1], 2))\n")
    files = compile_project(project, [file]).files
    (library,) = (text for path, text in files.items() if "_library" in path)
    assert ("bisect_left" in library, "insort" in library) == (True, False)
    assert not any(path.endswith(("py_heap.gd", "py_copy.gd")) for path in files)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"x = 1\ndef f(:\n", 2, "not valid Python"),
        (b"x = '\xff'\n", 1, "UTF-8"),
        (b"x = 1\0\n", 1, "not valid Python"),
        (b"x = 1\nreturn x\n", 2, "outside function"),
        (None, 1, "cannot be read"),
    ],
)
def test_a_file_that_is_not_python_is_reported(project, tmp_path, content, line, cause):
    file = tmp_path / "broken.py"
    if content:
        file.write_bytes(content)
    (problem,) = problems_in(project, [file])
    assert (problem.path, problem.line) == (str(file), line)
    assert cause in problem.message


def test_a_sub_thread_group_in_a_scene_with_scripts_is_refused(project):
    script, scene = project / "crowd.py", project / "crowd.tscn"
    script.write_text("SIZE = 3\n")
    scene.write_text(
        '[gd_scene format=3]\n[ext_resource type="Script" path="res://crowd.py" id="1"]\n'
        '[node name="Crowd" type="Node"]\nprocess_thread_group = 2\n'
    )
    try:
        (problem,) = problems_in(project, [script])
    finally:
        scene.unlink()
    assert (problem.path, problem.line) == ("crowd.tscn", 4)
