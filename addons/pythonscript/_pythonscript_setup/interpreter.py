"""Find the shared library of the Python that is running the installer."""

import importlib.util
import sys
import sysconfig

from _pythonscript_setup.errors import InstallError

_PACKAGES = {"cffi": "cffi", "find_libpython": "find-libpython", "filelock": "filelock"}


def check() -> None:
    """Raise InstallError unless this Python can run the binding."""
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise InstallError("free-threaded Python is not supported; use a standard build")
    missing = [name for module, name in _PACKAGES.items() if not importlib.util.find_spec(module)]
    if missing:
        raise InstallError(
            f"packages are missing; run: {sys.executable} -m pip install {' '.join(missing)}"
        )


def libpython() -> str:
    from find_libpython import find_libpython

    path: str | None = find_libpython()
    # A Python without a shared library is at times reported as its own executable.
    if path is None or not _is_library(path):
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        raise InstallError(
            f"{sys.executable} has no shared library (libpython), which Godot needs to run it. "
            f"On Debian or Ubuntu: sudo apt install libpython{version}. With pyenv, rebuild with "
            'PYTHON_CONFIGURE_OPTS="--enable-shared".'
        )
    return path


def _is_library(path: str) -> bool:
    return ".so" in path or ".framework" in path or path.endswith((".dll", ".dylib"))
