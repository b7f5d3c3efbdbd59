"""Keeps the last few programs' output, so that exporting for six platforms compiles once."""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from importlib.metadata import version
from pathlib import Path

from python_export._analysis.sources import Source
from python_export._problems import Problem
from python_export._project import BINDING, Project

_ENTRIES_KEPT = 24


class CacheEntry:
    """The place for the output of exactly these sources, this compiler and this engine's API."""

    def __init__(
        self, project: Project, sources: Sequence[Source], scene_methods: set[tuple[str, str]]
    ) -> None:
        inputs = [(each.name, each.label, each.text, each.written) for each in sources]
        digest = hashlib.sha256(
            repr(
                [inputs, sorted(project.global_names()), sorted(scene_methods), project.is_debug]
            ).encode()
        )
        digest.update(f"{version('mypy')} {sys.version_info[:2]}".encode())
        tools = [*Path(__file__).parent.rglob("*.[pg][yd]"), *(BINDING / "godot").glob("*.py*")]
        for file in sorted(tools):
            digest.update(file.read_bytes())
        self._file = project.cache / "compiled" / f"{digest.hexdigest()}.json"

    def read(self) -> tuple[dict[str, str], list[Problem]] | None:
        """The files, and the warnings."""
        try:
            files, warnings = json.loads(self._file.read_bytes())
            os.utime(self._file)  # The entries that go are those that were not used for longest.
            return dict(files), [Problem(*each) for each in warnings]
        except (OSError, TypeError, ValueError):
            return None

    def write(self, files: dict[str, str], warnings: Sequence[Problem]) -> None:
        """A folder that cannot be written, or that another run is tidying, only costs time."""
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            unfinished = self._file.with_suffix(f".{os.getpid()}")
            unfinished.write_text(json.dumps([files, [astuple(each) for each in warnings]]))
            unfinished.replace(self._file)
            for stale in sorted(self._file.parent.iterdir(), key=os.path.getmtime)[:-_ENTRIES_KEPT]:
                stale.unlink()
