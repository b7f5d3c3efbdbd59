"""Find the shared library of the Python that is running the installer."""

import importlib.util
import sys
import sysconfig
from pathlib import Path, PurePath

from _pythonscript_setup.errors import InstallError

_PACKAGES = {"cffi": "cffi", "find_libpython": "find-libpython", "filelock": "filelock"}
_FROM_ITS_MAKERS = "Use one from python.org."


def check() -> None:
    """Raise InstallError unless this Python has the packages that the binding needs."""
    missing = [name for module, name in _PACKAGES.items() if not importlib.util.find_spec(module)]
    if missing:
        raise InstallError(
            f"packages are missing; run: {sys.executable} -m pip install {' '.join(missing)}"
        )


def libpython() -> str:
    """The library for Godot to load. Raises InstallError if this Python cannot be embedded."""
    from find_libpython import find_libpython

    python = f"The Python in {sys.base_prefix}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise InstallError(
            f"{python} is free-threaded, which is not supported. Use a standard one."
        )
    if "WindowsApps" in Path(sys.base_prefix).parts:
        raise InstallError(
            f"{python} is from the Microsoft Store, and Windows lets no other program load it. "
            + _FROM_ITS_MAKERS
        )
    path: str | None = find_libpython()
    if path is None or not is_library(Path(path)):
        raise InstallError(
            f"{python} has no shared library (libpython), which Godot needs to run it. {_remedy()}"
        )
    return path


def is_library(path: PurePath) -> bool:
    """A Python without a shared library is at times reported as its own executable."""
    in_framework = path.parent.parent.name == "Versions"
    return in_framework or path.name.startswith("libpython") or path.suffix.lower() == ".dll"


def _remedy() -> str:
    prefix = Path(sys.base_prefix)
    if (prefix / "conda-meta").exists():
        return "Use another conda environment, with Python 3.13."
    if any("pyenv" in part for part in prefix.parts):
        return 'Install it again with PYTHON_CONFIGURE_OPTS="--enable-shared".'
    if sys.platform == "linux":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return f"Install its package; on Debian or Ubuntu: sudo apt install libpython{version}"
    return _FROM_ITS_MAKERS
