"""System packages that tests and screenshots need, but playing does not."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dicebones.tools._errors import UserError
from dicebones.tools._lock import locked
from dicebones.tools._paths import cache_folder
from dicebones.tools._process import run_quietly
from dicebones.tools._progress import step


class MissingSoftwareError(UserError):
    """This machine lacks something that we may not install. Tests that need it are skipped."""


@dataclass(frozen=True)
class Software:
    """Something that Debian's `packages` provide."""

    name: str
    packages: str
    is_present: Callable[[], object]


def _has_libraries(*names: str) -> bool:
    folders = [*Path("/usr/lib").glob("*-linux-gnu"), Path("/usr/lib64"), Path("/usr/lib")]
    return all(any((folder / name).exists() for folder in folders) for name in names)


def chromium() -> str | None:
    """The path of the Chromium on PATH."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


XVFB = Software("Xvfb", "xvfb", lambda: shutil.which("Xvfb"))
MESA = Software(
    "Mesa",
    "libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libgles2",
    lambda: _has_libraries("libGL.so.1", "libGLX_mesa.so.0", "dri/swrast_dri.so"),
)
XDOTOOL = Software("xdotool", "xdotool", lambda: shutil.which("xdotool"))
# Playwright drives it with a Node.js of its own, which links to libatomic.
CHROMIUM = Software(
    "Chromium", "chromium libatomic1", lambda: chromium() and _has_libraries("libatomic.so.1")
)
NPM = Software("npm", "npm", lambda: shutil.which("npm"))


def require_software(*wanted: Software) -> None:
    """Install what is missing if we are root. Otherwise raise with the line that would."""
    # Locked even to look, since a program appears before apt has put its libraries in place.
    with locked(cache_folder() / "system.lock", "installing system packages"):
        missing = [software for software in wanted if not software.is_present()]
        if not missing:
            return
        names = " and ".join(software.name for software in missing)
        packages = " ".join(software.packages for software in missing)
        if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
            raise MissingSoftwareError(
                f"This needs {names}. On Debian or Ubuntu, run: sudo apt-get install {packages}"
            )
        with step(f"Installing {names}"):
            _apt_install(packages.split(), f"Could not install {names}. Check the network.")


def _apt_install(packages: list[str], failure: str) -> None:
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    apt = ["apt-get", "--quiet", "--option", "DPkg::Lock::Timeout=300"]
    # One unreachable third-party source fails an update, though Debian's own lists have arrived.
    with suppress(UserError):
        run_quietly([*apt, "update"], failure, env)
    run_quietly([*apt, "install", "--yes", "--no-install-recommends", *packages], failure, env)
