"""The checkout's .venv and the packages in it. Only the standard library is available here."""

import os
import sys
from pathlib import Path
from typing import Literal, NoReturn

from dicebones.tools._errors import UserError, reported
from dicebones.tools._lock import locked
from dicebones.tools._paths import IMPORT_FOLDERS, ROOT
from dicebones.tools._process import hand_over, run_quietly, use_utf8
from dicebones.tools._progress import step

Group = Literal["play", "art", "cc", "python", "debug", "test", "browsers", "lint"]
"""`play` is the dependencies in pyproject.toml; the others are its optional dependencies."""

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_PINS = ROOT / "requirements.txt"
_LOCK = ROOT / ".venv.lock"
_MADE = _VENV / "made.stamp"
_LIBRARY = _VENV / "libpython.stamp"


def launch(arguments: list[str]) -> NoReturn:
    """Run `dicebones` in the venv, making that first if need be."""
    use_utf8()
    with reported():
        prepare_venv()
        _install("play")
        hand_over([_PYTHON, "-P", "-m", "dicebones", *arguments])


def prepare_venv() -> None:
    """Make the venv, on a Python that can run inside Godot if one is to be had."""
    if _is_made() and _is_embeddable():
        return
    with locked(_LOCK, "making .venv"):
        if not _is_made():
            _make(sys.executable)
        if not _is_embeddable():
            _make_embeddable()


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
    # On Windows it is a program instead, and the library going is what tells.
    return _MADE.exists() and _PYTHON.exists() and (not _LIBRARY.exists() or _is_embeddable())


def _is_embeddable() -> bool:
    return _LIBRARY.exists() and Path(os.fsdecode(_LIBRARY.read_bytes())).is_file()


def _make(python: str | Path) -> None:
    _MADE.unlink(missing_ok=True)
    with step("Making .venv"):
        run_quietly(
            [python, "-m", "venv", "--clear", _VENV],
            "Could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv",
        )
    packages = _site_packages()
    # Relative paths keep the venv working when the checkout is moved.
    paths = [os.path.relpath(ROOT / folder, packages) for folder in IMPORT_FOLDERS]
    (packages / "dicebones.pth").write_text("\n".join(paths) + "\n", encoding="utf-8")
    _MADE.touch()


def _make_embeddable() -> None:
    from dicebones.tools._interpreter import examine, find_or_fetch

    packages = _site_packages()
    with step("Checking that this Python can run inside Godot"):
        _pip_install("probe", ["find-libpython"])
        verdict = examine(_PYTHON, packages)
    if verdict.obstacle:
        print(verdict.obstacle, file=sys.stderr)
        try:
            with step("Installing Python packages (python)"):
                _pip_install("python", _requirements("python"))
            sys.path.append(str(packages))  # For platformdirs, which knows where the cache is.
            python = find_or_fetch(_PYTHON.with_stem("uv"), packages)
        except UserError as error:
            print(f"{error}\nOnly commands that need no engine will work.", file=sys.stderr)
            return
        print(f"Using {python} instead.", file=sys.stderr)
        verdict = examine(python, packages)
        _make(python)
    _LIBRARY.write_bytes(os.fsencode(verdict.library))


def _site_packages() -> Path:
    return next(
        _VENV.glob("Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages")
    )


def _install(group: Group) -> None:
    stamp, contents = _VENV / f"{group}.stamp", _VENV / f"{group}.contents"
    wanted = _PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()

    def is_stamped() -> bool:
        return stamp.exists() and contents.exists() and stamp.read_bytes() == wanted

    def is_whole() -> bool:
        return set(contents.read_text("utf-8").splitlines()) <= _top_level_names()

    if is_stamped() and is_whole():
        return
    with locked(_LOCK, "installing packages"):
        if is_stamped():
            if is_whole():
                return
            _unfinished(group).touch()
        with step(f"Installing Python packages ({group})"):
            _pip_install(group, _requirements(group))
        contents.write_text("\n".join(_top_level_names()), "utf-8")
        stamp.write_bytes(wanted)


def _top_level_names() -> set[str]:
    """What can be imported. The rest comes and goes with upgrades."""
    names = {entry.name for entry in _site_packages().iterdir()}
    return {name for name in names if name.removesuffix(".py").isidentifier()} - {"__pycache__"}


def _unfinished(name: str) -> Path:
    """pip takes a half-written package for a whole one, so while this exists it starts over."""
    return _VENV / f"{name}.unfinished"


def _pip_install(name: str, requirements: list[str]) -> None:
    command: list[str | Path] = [_PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    if _unfinished(name).exists():
        command.append("--ignore-installed")
    _unfinished(name).touch()
    run_quietly(
        [*command, "--retries", "2", "--constraint", _PINS, *requirements],
        "Could not install the Python packages. The first start needs a network: "
        "check the connection and pip's settings, then start again.",
    )
    _unfinished(name).unlink()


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
