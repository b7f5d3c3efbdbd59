"""Between `res://` paths and the file system's."""

import os
from functools import cache
from pathlib import Path

import godot
from godot import _api

_LIBRARIES = ("<", f"{Path(os.__file__).parent}{os.sep}", f"{_api.ADDON}{os.sep}")


@cache
def project() -> Path:
    return to_file("res://")


def to_file(resource_path: str) -> Path:
    return Path(godot.ProjectSettings.globalize_path(resource_path)).absolute()


def to_resource(file: str) -> str:
    """The `res://` path of a project's file. Any other is given back as it is."""
    if not is_project_file(file):
        return file
    return f"res://{Path(file).relative_to(project()).as_posix()}"


def is_project_file(file: str) -> bool:
    """A virtual environment inside the project's folder is not part of it."""
    path = Path(file)
    return (
        path.is_relative_to(project()) and "site-packages" not in path.relative_to(project()).parts
    )


def is_library(file: str) -> bool:
    """Whether it is Python's own, an installed package's or the binding's."""
    return file.startswith(_LIBRARIES) or "site-packages" in file or "dist-packages" in file
