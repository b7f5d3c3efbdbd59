"""Autoloads are imported before pytest starts. This tells its coverage which lines they ran."""

from collections.abc import Generator

import coverage
import pytest


class EarlyCoverage:
    def __init__(self) -> None:
        self._early = coverage.Coverage(data_file=None, branch=True, config_file=False)
        self._early.set_option("run:disable_warnings", ["no-data-collected"])
        self._early.start()

    def stop(self) -> None:
        self._early.stop()

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if measuring := coverage.Coverage.current():
                self._add_to(measuring)

    def _add_to(self, measuring: coverage.Coverage) -> None:
        early, data = self._early.get_data(), measuring.get_data()
        files = early.measured_files() & data.measured_files()
        if measuring.get_option("run:branch"):
            data.add_arcs({file: early.arcs(file) or [] for file in files})
        else:
            data.add_lines({file: early.lines(file) or [] for file in files})
