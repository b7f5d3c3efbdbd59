"""Godot from Debian testing, unpacked into the cache with the libraries that it was built for.

apt gets a state of its own, so nothing is installed into the system and root is not needed.
"""

import platform
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from dicebones.tools._cache import folder_lock, made_once
from dicebones.tools._errors import UserError
from dicebones.tools._paths import cache_folder
from dicebones.tools._process import Command, answers_version, run_quietly
from dicebones.tools._progress import step

_SUITE = "forky"
_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_PROGRAMS = ("godot", "godot-template-release", "godot-template-debug")
_NO_NETWORK = (
    "Could not download Godot from Debian's mirror. Check the network and start again, "
    "or set GODOT to a Godot 4.6 or newer."
)


def is_available() -> bool:
    """Whether this machine runs Debian itself. The mirrors of its derivatives lack the suite."""
    if sys.platform != "linux" or not _KEYRING.exists() or not shutil.which("apt-get"):
        return False
    return platform.freedesktop_os_release().get("ID") == "debian"


def program(name: str) -> Path:
    """Where the engine or one of its templates is, once `install` has run."""
    return _folder() / "usr/bin" / name


def install() -> Path:
    """Download and unpack the engine and its Linux templates, once. Return the engine."""
    if not _works():
        _repair()
        made_once(_folder(), "fetching Godot", _fill, _works)
    return program("godot")


def private_apt(state: Path, sources: str = "deb") -> list[str | Path]:
    """The start of an apt-get command that knows only testing, and keeps all it has in `state`."""
    return ["apt-get", "--quiet", "--config-file", _configure_apt(state, sources)]


def _works() -> bool:
    return all(answers_version(program(name)) for name in _PROGRAMS)


def _repair() -> None:
    """The programs name their libraries by full paths, which a move of the cache breaks."""
    with folder_lock(_folder(), "repairing Godot"):
        if program("godot").exists() and not _works():
            # If more is wrong than that, it is fetched again.
            with step("Linking Godot to where the cache is now"), suppress(UserError):
                _relink(_folder())


def _folder() -> Path:
    return cache_folder() / "debian"


def _fill(folder: Path) -> None:
    state = cache_folder() / "apt"  # It outlives an interruption, so that apt resumes.
    with step("Downloading Godot from Debian (200 MB)"):
        packages = _download(state)
    with step("Unpacking Godot"):
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda package: _unpack(package, folder), packages))
        _relink(folder)
    shutil.rmtree(state)


def _download(state: Path) -> list[Path]:
    apt = private_apt(state)
    run_quietly([*apt, "update", "--error-on=any"], _NO_NETWORK)
    fetch = ["install", "--yes", "--download-only", "--no-install-recommends"]
    run_quietly([*apt, *fetch, *_PROGRAMS, "patchelf"], _NO_NETWORK)
    run_quietly([*apt, "autoclean"], "Could not drop the packages of an earlier attempt.")
    return sorted(state.glob("cache/archives/*.deb"))


def _configure_apt(state: Path, sources: str) -> Path:
    for folder in ("lists/partial", "cache/archives/partial", "empty"):
        (state / folder).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    entry = f"{sources} [signed-by={_KEYRING}] {_mirror()} {_SUITE} main\n"
    (state / "sources.list").write_text(entry)
    (state / "apt.conf").write_text(
        f"""
        Dir::Etc::SourceList "{state}/sources.list";
        Dir::Etc::SourceParts "{state}/empty";
        Dir::Etc::Preferences "{state}/status";
        Dir::Etc::PreferencesParts "{state}/empty";
        Dir::State "{state}";
        Dir::State::Lists "{state}/lists";
        Dir::State::status "{state}/status";
        Dir::Cache "{state}/cache";
        Acquire::Languages "none";
        APT::Default-Release "";
        APT::Sandbox::User "root";
        #clear APT::Update;
        #clear DPkg;
        """,
        encoding="utf-8",
    )
    return state / "apt.conf"


def _mirror() -> str:
    """The mirror that this machine gets Debian from, whether or not apt has its lists yet."""
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Component: main"]
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    for wanted in (
        ["Origin: Debian", "Label: Debian"],
        ["--no-release-info", f"Release: {release}-updates"],
        ["--no-release-info", f"Release: {release}"],
    ):
        lines = run_quietly([*query, *wanted], "Could not read apt's sources.").splitlines()
        if mirrors := [line for line in lines if " " not in line]:  # The others are warnings.
            return mirrors[0]
    raise UserError("apt's sources name no Debian mirror. Set GODOT to a Godot 4.6 or newer.")


def _unpack(package: Path, folder: Path) -> None:
    run_quietly(["dpkg-deb", "--extract", package, folder], f"Could not unpack {package.name}.")


def _relink(folder: Path) -> None:
    """Point the programs at their own C library. LD_LIBRARY_PATH would leak it to children."""
    loader = next(folder.glob("usr/lib/*-linux-*/ld-linux*.so*"), None)
    if loader is None:
        raise UserError(f"Godot's C library is missing from {folder}.")
    libraries = loader.parent
    final = _folder() / libraries.relative_to(folder)

    def patchelf(*arguments: str | Path) -> None:
        start: Command = [loader, "--library-path", libraries, folder / "usr/bin/patchelf"]
        run_quietly([*start, *arguments], "Could not link Godot to its libraries.")

    for name in _PROGRAMS:
        binary = folder / "usr/bin" / name
        patchelf("--set-interpreter", final / loader.name, binary)
        patchelf("--force-rpath", "--set-rpath", f"{final}:{final}/pulseaudio", binary)
    # A library with a RUNPATH of its own ignores the program's RPATH.
    for library in libraries.rglob("libpulse*.so*"):
        if not library.is_symlink():
            patchelf("--remove-rpath", library)
