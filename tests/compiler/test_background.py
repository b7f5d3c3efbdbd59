"""The check that the editor runs on unsaved text. tests/editor has it in the editor itself."""

from python_export import BackgroundCheck
from tests.checkouts import wait_for


def verdict(check, file, text):
    assert check.problems(file, text) is None
    wait_for(check.poll)
    return check.problems(file, text)


def test_only_the_latest_text_is_compiled_and_it_is_never_run(project):
    check, file = BackgroundCheck(project), project / "draft.py"
    file.write_text("")
    assert check.problems(file, "print({1})\n") is None
    (problem,) = verdict(check, file, "raise SystemExit(3)\nprint({0.5})\n")
    assert (problem.path, problem.line) == ("draft.py", 2)
    assert not check.poll()
    assert verdict(check, file, "print(1)\n") == []


def test_a_compiler_that_cannot_run_says_why(tmp_path):
    (problem,) = verdict(BackgroundCheck(tmp_path), tmp_path / "a.py", "")
    assert problem.line == 1
    assert "could not check" in problem.message
    assert "project.godot" in problem.message
