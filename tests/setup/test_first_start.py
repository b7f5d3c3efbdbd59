"""`./run` in a fresh clone, after the worst first starts that a user can have."""

import os
import signal
import sys
from types import SimpleNamespace

import pytest

from tests.checkouts import copy_checkout, finish, refusal, start, succeed, wait_for

pytestmark = pytest.mark.slow


def start_run(root, *arguments, env=None, **options):
    return start([sys.executable, root / "run", *arguments], env, cwd=root.parent, **options)


@pytest.fixture(scope="module")
def offline(dead_url):
    return {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": dead_url, "PIP_EXTRA_INDEX_URL": None}


@pytest.fixture(scope="module")
def starts(tmp_path_factory, engine, offline):
    """One start without a network, one killed while pip writes files, then two at once."""
    root = copy_checkout(tmp_path_factory.mktemp("first") / "লুডু খেলা")
    without_network = finish(start_run(root, "--help", env=offline))

    killed = start_run(root, "--help", start_new_session=True)
    wait_for(lambda: any(root.glob(".venv/lib/*/site-packages/mypy/*")) or killed.poll())
    os.killpg(killed.pid, signal.SIGKILL)
    finish(killed)

    together = [start_run(root, "godot", "--version") for _ in range(2)]
    together = [finish(process) for process in together]
    return SimpleNamespace(root=root, without_network=without_network, together=together)


def test_without_a_network_it_says_so(starts):
    assert "The first start needs a network" in refusal(starts.without_network)


def test_two_at_once_both_succeed_and_do_each_step_once(starts):
    log = "".join(result.stderr for result in starts.together)
    assert [(result.returncode, result.stdout[:2]) for result in starts.together] == [(0, "4.")] * 2
    assert log.count("Installing Python packages (play)") == log.count("Importing assets") == 1


def test_the_interrupted_packages_are_whole_and_pinned(starts):
    python = starts.root / ".venv/bin/python"
    succeed([python, "-c", "import mypy.build, rich.progress, yaml, cffi"])
    installed = succeed([python, "-m", "pip", "freeze"]).stdout.splitlines()
    assert set(installed) <= set((starts.root / "requirements.txt").read_text().splitlines())
    assert not [line for line in installed if line.startswith(("pytest", "numpy", "playwright"))]


def test_the_next_start_does_nothing_and_needs_no_network(starts, offline):
    result = finish(start_run(starts.root, "godot", "--version", env=offline))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_changed_asset_is_imported_again_but_a_changed_script_is_not(starts):
    def log_after_changing(name):
        with (starts.root / name).open("a") as file:
            file.write("\n")
        return finish(start_run(starts.root, "godot", "--version")).stderr

    assert log_after_changing("python/dicebones/games.py") == ""
    assert log_after_changing("assets/icon.svg").startswith("Importing assets...\n")


def test_a_deleted_import_is_made_again(starts):
    lost = next(starts.root.glob(".godot/imported/icon.svg-*.ctex"))
    lost.unlink()
    assert finish(start_run(starts.root, "godot", "--version")).returncode == 0
    assert lost.exists()


def test_a_deleted_package_is_missed(starts, offline):
    package = next(starts.root.glob(".venv/lib/*/site-packages/click"))
    package.rename(starts.root / "aside")
    result = finish(start_run(starts.root, "--help", env=offline | {"PIP_NO_INDEX": "1"}))
    (starts.root / "aside").rename(package)
    assert "Could not install the Python packages" in refusal(result)


def test_a_bare_run_plays_or_says_that_there_is_no_display(starts):
    result = finish(start_run(starts.root, env={"DISPLAY": None, "WAYLAND_DISPLAY": None}))
    assert "There is no display" in refusal(result)
    assert "./run serve" in result.stderr
