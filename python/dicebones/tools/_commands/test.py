"""`dicebones test`."""

import os
import sys
from pathlib import Path

import click

from dicebones.tools._errors import UserError
from dicebones.tools._paths import IS_CHECKOUT, ROOT
from dicebones.tools._process import hand_over
from dicebones.tools._venv import require
from dicebones.tools._verbatim import VerbatimCommand

# Whole files go to one worker each, because the tests in a file share an engine process.
_ON_ALL_CORES = ["--numprocesses=logical", "--dist=loadfile", "--no-loadscope-reorder"]
_WITH_ENGINE = ["-p", "godot.testing", "-p", "dicebones.tools._node_tests", "--engine"]


@click.command(cls=VerbatimCommand)
@click.pass_context
def command(context: click.Context) -> None:
    """Run the quick tests, or with --slow the others. Other arguments go to pytest.

    Either set runs on all cores. Named files and folders run whole, on one.
    Tests of node scripts run inside the headless engine.
    """
    if not IS_CHECKOUT:
        raise UserError("An installed copy has no tests. Run `./run test` in a checkout.")
    require("test", "art", "lint")
    arguments = context.args
    if not any(word and Path(word.partition("::")[0]).exists() for word in arguments):
        os.chdir(ROOT)
        arguments = arguments if "--pdb" in arguments else [*_ON_ALL_CORES, *arguments]
    hand_over([sys.executable, "-m", "pytest", *_WITH_ENGINE, *arguments])
