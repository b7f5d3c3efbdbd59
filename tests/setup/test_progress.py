"""A long step shows that it is alive."""

import re
import threading

from dicebones.tools import _progress
from tests.checkouts import wait_for


def test_each_step_keeps_reporting_until_the_next_begins(monkeypatch, capsys):
    monkeypatch.setattr(_progress, "_SECONDS_IN_A_LOG", 0.01)
    before, log = set(threading.enumerate()), []

    def has_reported():
        log.append(capsys.readouterr().err)
        return "".join(log).rpartition("...")[2].count("still working") > 1

    with _progress.steps() as begin:
        for work in ("Reading", "Building"):
            begin(work)
            wait_for(has_reported)
    life = r"(  still working \(\d+ s\)\n)+"
    assert re.fullmatch(
        f"Reading...\n{life}Building...\n{life}", "".join(log) + capsys.readouterr().err
    )
    assert set(threading.enumerate()) <= before
