"""Export templates: the official ones, and stand-ins from package registries."""

from pathlib import Path

from dicebones.tools._engine import debian
from dicebones.tools._system import MissingSoftwareError


def linux_release_template() -> Path:
    """A release template that runs on this machine, fetched if need be."""
    if not debian.is_available():
        raise MissingSoftwareError("This needs Godot's Linux template. Run: ./run templates")
    debian.install()
    return debian.program("godot-template-release")
