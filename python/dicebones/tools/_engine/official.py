"""The official Godot release that this project pins."""

import os
import stat
import sysconfig
from pathlib import Path

from dicebones.tools._cache import made_once
from dicebones.tools._errors import UserError
from dicebones.tools._paths import cache_folder
from dicebones.tools._process import answers_version
from dicebones.tools._progress import step

VERSION = "4.6.3"

_RELEASES = "https://github.com/godotengine/godot-builds/releases/download"
_CHECKSUMS = Path(__file__).with_name("official.sha512")
_PREFIX = f"Godot_v{VERSION}-stable_"
_OWN_ENGINE = "set GODOT to a Godot 4.6 or newer"
# By the interpreter's platform, not the processor's: the engine has to load this Python's library.
_BUILDS = {
    "linux-x86_64": "linux.x86_64",
    "linux-aarch64": "linux.arm64",
    "macosx": "macos.universal",
    "win-amd64": "win64.exe",
    "win-arm64": "windows_arm64.exe",
}


def program() -> Path | None:
    """Where the engine is once `install` has run; None if this machine has no official build."""
    build = _build()
    if build is None:
        return None
    if build.startswith("macos"):
        return _folder() / "Godot.app/Contents/MacOS/Godot"
    # On Windows, only the console program passes on its output and waits for the game to end.
    return _folder() / f"{_PREFIX}{build}".replace(".exe", "_console.exe")


def install(otherwise: str = _OWN_ENGINE) -> Path:
    """Download and unpack the engine, once, and return it. `otherwise` is advice on failure."""
    engine = program()
    if engine is None:
        raise UserError(
            f"No Godot can be fetched for a Python built for {sysconfig.get_platform()}. "
            f"Use a 64-bit Python for x86 or ARM, or {otherwise}."
        )
    made_once(
        _folder(),
        "fetching Godot",
        lambda into: unpack(f"{_build()}.zip", into, otherwise),
        lambda: answers_version(engine),
    )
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
    platform = sysconfig.get_platform()
    return next((build for name, build in _BUILDS.items() if platform.startswith(name)), None)


def _folder() -> Path:
    return cache_folder() / f"godot-{VERSION}"


def _checksum(name: str) -> str:
    rows = (line.split() for line in _CHECKSUMS.read_text(encoding="utf-8").splitlines())
    return next(checksum for checksum, listed in rows if listed == name)
