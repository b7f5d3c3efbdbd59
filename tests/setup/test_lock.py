"""The lock that keeps two starts from doing one step at once."""

import sys

from dicebones.tools._paths import ROOT
from tests.checkouts import finish, start, wait_for

HOLDER = """
import sys
from pathlib import Path
from dicebones.tools._lock import locked
from dicebones.tools._process import run_quietly

with locked(Path("lock"), "working"):
    run_quietly(["sh", "-c", sys.argv[1]], "failed")
"""


def hold(folder, work):
    return start([sys.executable, "-c", HOLDER, work], {"PYTHONPATH": ROOT / "python"}, cwd=folder)


def test_work_that_outlives_a_killed_start_is_waited_for(tmp_path):
    first = hold(tmp_path, "touch began; until [ -e go ]; do sleep 0.05; done; touch ended")
    wait_for((tmp_path / "began").exists)
    first.kill()
    finish(first)
    second = hold(tmp_path, "[ -e ended ]")
    notice = second.stderr.readline()
    (tmp_path / "go").touch()
    assert notice == "Waiting for another process that is working...\n"
    assert finish(second).returncode == 0
