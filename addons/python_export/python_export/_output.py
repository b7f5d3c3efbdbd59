"""What the compiler makes."""

from dataclasses import dataclass
from pathlib import Path

from python_export._problems import Problem
from python_export._project import RESOURCE_PREFIX

ROOT = "res://_compiled"
PROJECT_DATA = f"{ROOT}/project_data.txt"


@dataclass(frozen=True)
class Compiled:
    """A compiled program."""

    files: dict[str, str]
    """The text of each file that a build needs, by its `res://` path."""
    modules: dict[Path, str]
    """For each script that was asked for, the GDScript that holds its module's functions."""
    warnings: tuple[Problem, ...] = ()
    """What mypy has complained of, although it compiles."""

    def with_project_data(self, text: str) -> "Compiled":
        """The same program, in which `godot.project_data()` gives `text`."""
        return Compiled(self.files | {PROJECT_DATA: text}, self.modules, self.warnings)

    def write(self, folder: Path) -> None:
        """Write the files into the folder that is to be `res://`."""
        for path, text in self.files.items():
            file = folder / path.removeprefix(RESOURCE_PREFIX)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8", newline="\n")
