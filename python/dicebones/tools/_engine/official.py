"""The official Godot release that this project pins."""

import os
import platform
import stat
import sys
from pathlib import Path

from dicebones.tools._cache import made_once
from dicebones.tools._errors import UserError
from dicebones.tools._paths import cache_folder
from dicebones.tools._progress import step

VERSION = "4.6.3"

_RELEASES = "https://github.com/godotengine/godot-builds/releases/download"
_CHECKSUMS = Path(__file__).with_name("official.sha512")
_PREFIX = f"Godot_v{VERSION}-stable_"
_OWN_ENGINE = "set GODOT to a Godot 4.6 or newer"
_BUILDS = {
    ("linux", "x86_64"): "linux.x86_64",
    ("linux", "aarch64"): "linux.arm64",
    ("darwin", "x86_64"): "macos.universal",
    ("darwin", "arm64"): "macos.universal",
    ("win32", "AMD64"): "win64.exe",
    ("win32", "ARM64"): "windows_arm64.exe",
}


def program() -> Path | None:
    """Where the engine is once `install` has run; None if this machine has no official build."""
    build = _build()
    if build is None:
        return None
    if sys.platform == "darwin":
        return _folder() / "Godot.app/Contents/MacOS/Godot"
    # On Windows, only the console program passes on its output and waits for the game to end.
    return _folder() / f"{_PREFIX}{build}".replace(".exe", "_console.exe")


def install(otherwise: str = _OWN_ENGINE) -> Path:
    """Download and unpack the engine, once, and return it. `otherwise` is advice on failure."""
    engine = program()
    if engine is None:
        machine = f"{sys.platform} on {platform.machine()}"
        raise UserError(f"Godot has no official build for {machine}: {otherwise}.")
    made_once(_folder(), "fetching Godot", lambda into: unpack(f"{_build()}.zip", into, otherwise))
    return engine


def unpack(release_file: str, folder: Path, otherwise: str) -> None:
    """Download a zip archive of the release, check it, and unpack it into `folder`."""
    import zipfile  # These two would slow down every start that has nothing to fetch.

    from dicebones.tools._engine.download import download

    name = _PREFIX + release_file
    releases = os.environ.get("DICEBONES_GODOT_MIRROR", _RELEASES).rstrip("/")
    file = download(f"{releases}/{VERSION}-stable/{name}", _checksum(name), otherwise)
    with step(f"Unpacking {name}"), zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            unpacked = Path(archive.extract(member, folder))
            if (member.external_attr >> 16) & stat.S_IXUSR:  # zipfile drops permissions.
                unpacked.chmod(0o755)
    file.unlink()


def _build() -> str | None:
    return _BUILDS.get((sys.platform, platform.machine()))


def _folder() -> Path:
    return cache_folder() / f"godot-{VERSION}"


def _checksum(name: str) -> str:
    rows = (line.split() for line in _CHECKSUMS.read_text(encoding="utf-8").splitlines())
    return next(checksum for checksum, listed in rows if listed == name)
