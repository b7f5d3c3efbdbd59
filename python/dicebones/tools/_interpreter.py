"""Whether a Python can run inside Godot here, and finding or fetching one that can.

`run` needs this before the packages are installed. As a program, it prints its own verdict.
"""

import json
import os
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT, cache_folder, search_path
from dicebones.tools._process import run_quietly
from dicebones.tools._progress import step

# On Windows uv would fetch for its own processor, which is that of the Python being replaced.
_FETCHED = "cpython-3.13-windows-x86_64-none" if sys.platform == "win32" else "cpython-3.13"


class Verdict(NamedTuple):
    """A Python's shared library, or else why it will not do."""

    library: str = ""
    obstacle: str = ""
    makes_venvs: bool = False
    """Debian's does not, until python3-venv is installed."""


def examine(python: str | Path, packages: str | Path = "", root: Path = ROOT) -> Verdict:
    """Ask another interpreter. Unless it has find_libpython, the folder `packages` must."""
    command = [python, "-P", "-m", "dicebones.tools._interpreter"]
    env = os.environ | {"PYTHONPATH": search_path(packages, root=root)}
    try:
        printed = run_quietly(command, f"{python} does not run.", env)
    except UserError as error:
        return Verdict(obstacle=str(error))
    return Verdict(*json.loads(printed.splitlines()[-1]))


def find_or_fetch(uv: Path, packages: Path) -> Path:
    """A Python that will do: one that this machine has, or else one fetched into the cache."""
    env = os.environ | {"UV_PYTHON_INSTALL_DIR": str(cache_folder() / "python")}
    start: list[str | Path] = [uv, "--no-cache", "--no-config", "--system-certs", "python"]

    def find() -> Path | None:
        query = ["list", "cpython>=3.11", "--only-installed", "--output-format=json"]
        printed = run_quietly([*start, *query], "Could not look for other Pythons.", env)
        listing = next(line for line in printed.splitlines() if line.startswith("["))
        found = (Path(python["path"]).absolute() for python in json.loads(listing))
        return next((python for python in found if examine(python, packages).makes_venvs), None)

    with step("Looking for another Python"):
        python = find()
    if python is None:
        with step("Downloading Python 3.13 into the cache"):
            fetch = ["install", "--reinstall", "--no-bin", "--no-registry", _FETCHED]
            run_quietly([*start, *fetch], "Could not download Python. Check the network.", env)
            python = find()
    if python is None:
        raise UserError("The Python that was downloaded does not run here.")
    return python


def platform_obstacle(platform: str, bits: int, version: tuple[int, ...]) -> str:
    """Why the engine or the packages that we fetch would not suit such a Python, if so."""
    if bits < 64:
        return "it is a 32-bit build, and the engine is a 64-bit one"
    if platform == "win-arm64" and version < (3, 12):
        return "on Windows for ARM, the packages are built only for Python 3.12 and later"
    return ""


def _own_verdict() -> Verdict:
    from _pythonscript_setup import interpreter
    from _pythonscript_setup.errors import InstallError

    bits = sys.maxsize.bit_length() + 1
    if obstacle := platform_obstacle(sysconfig.get_platform(), bits, sys.version_info[:2]):
        return Verdict(obstacle=f"The Python in {sys.base_prefix} will not do: {obstacle}.")
    try:
        return Verdict(interpreter.libpython(), makes_venvs=find_spec("ensurepip") is not None)
    except InstallError as error:
        return Verdict(obstacle=str(error))


if __name__ == "__main__":
    print(json.dumps(_own_verdict()))
