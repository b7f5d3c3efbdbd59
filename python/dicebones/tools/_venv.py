"""The checkout's .venv and the packages in it. Only the standard library is available here."""

import os
import sys
from pathlib import Path
from typing import Literal, NoReturn

from dicebones.tools._errors import UserError, reported
from dicebones.tools._lock import locked
from dicebones.tools._paths import IMPORT_FOLDERS, ROOT
from dicebones.tools._process import hand_over, run_quietly

Group = Literal["play", "art", "cc", "test", "lint"]
"""`play` is the dependencies in pyproject.toml; the others are its optional dependencies."""

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_PINS = ROOT / "requirements.txt"
_MADE = _VENV / "made.stamp"


def launch(arguments: list[str]) -> NoReturn:
    """Run `dicebones` in the venv, making that first if need be."""
    with reported():
        if not _is_made():
            with locked(ROOT / ".venv.lock", "making .venv"):
                if not _is_made():
                    _make()
        _install("play")
        hand_over([_PYTHON, "-P", "-m", "dicebones", *arguments])


def require(*groups: Group) -> None:
    """Make these groups of packages importable. Only the checkout's own venv is ever changed."""
    for group in groups:
        if Path(sys.prefix).resolve() == _VENV.resolve():
            _install(group)
        else:
            _check_installed(group)
    sys.path_importer_cache.clear()


def _is_made() -> bool:
    # The interpreter is a link, which dangles once the Python that it came from is removed.
    return _MADE.exists() and _PYTHON.exists()


def _make() -> None:
    print("Making .venv...", file=sys.stderr)
    run_quietly(
        [sys.executable, "-m", "venv", "--clear", _VENV],
        "Could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv",
    )
    packages = next(_VENV.glob("[Ll]ib/**/site-packages"))
    # Relative paths keep the venv working when the checkout is moved.
    paths = [os.path.relpath(ROOT / folder, packages) for folder in IMPORT_FOLDERS]
    (packages / "dicebones.pth").write_text("\n".join(paths) + "\n", encoding="utf-8")
    _MADE.touch()


def _install(group: Group) -> None:
    stamp = _VENV / f"{group}.stamp"
    wanted = _PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    with locked(ROOT / ".venv.lock", "installing packages"):
        if stamp.exists() and stamp.read_bytes() == wanted:
            return
        _pip_install(group)
        stamp.write_bytes(wanted)


def _pip_install(group: Group) -> None:
    print(f"Installing Python packages ({group})...", file=sys.stderr)
    command: list[str | Path] = [_PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    # pip takes a half-written package for a whole one, so after an interruption it starts over.
    unfinished = _VENV / f"{group}.unfinished"
    if unfinished.exists():
        command.append("--ignore-installed")
    unfinished.touch()
    run_quietly(
        [*command, "--retries", "2", "--constraint", _PINS, *_requirements(group)],
        "Could not install the Python packages. The first start needs a network: "
        "check the connection and pip's settings, then start again.",
    )
    unfinished.unlink()


def _check_installed(group: Group) -> None:
    import re
    from importlib.metadata import distributions

    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in _requirements(group)]
    if missing := [name for name in names if not any(distributions(name=name))]:
        raise UserError(
            f"Some packages are missing. Run: {sys.executable} -m pip install {' '.join(missing)}"
        )


def _requirements(group: Group) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups: dict[str, list[str]] = project["optional-dependencies"]
    return (groups | {"play": project["dependencies"]})[group]
