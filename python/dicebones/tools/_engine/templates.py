"""Export templates: the official ones, and stand-ins from package registries."""

import os
import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebones.tools._engine import debian, official
from dicebones.tools._engine.finder import Engine, find_engine, inspect
from dicebones.tools._lock import locked
from dicebones.tools._paths import PROGRAM, cache_folder
from dicebones.tools._system import MissingSoftwareError

WEB_RELEASE = "web_nothreads_release.zip"

_OFFICIAL_MARK = "version.txt"
_STAND_IN_SUFFIX = ".stand-in"
_WAY_OUT = f"use `{PROGRAM} templates --from-packages` for local Linux and web builds"


def template_folder(engine: Engine) -> Path:
    """Where `engine` looks for its templates."""
    if any((engine.path.parent / marker).exists() for marker in ("._sc_", "_sc_")):
        data = engine.path.parent / "editor_data"  # Godot's self-contained mode.
    elif sys.platform == "win32":
        data = Path(os.environ["APPDATA"]) / "Godot"
    elif sys.platform == "darwin":
        data = Path.home() / "Library/Application Support/Godot"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "godot"
    return data / "export_templates" / engine.version


def is_stand_in(template: Path) -> bool:
    """Whether `install_stand_ins` put this template there."""
    return _marker(template).exists() and not template.with_name(_OFFICIAL_MARK).exists()


def install_official() -> Path:
    """Install the official templates and their engine, once. Return the templates' folder."""
    folder = template_folder(inspect(official.install(_WAY_OUT)))
    with locked(cache_folder() / "templates.lock", "installing templates"):
        if not (folder / _OFFICIAL_MARK).exists():
            folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder.parent, prefix=".partial-") as partial:
                official.unpack("export_templates.tpz", Path(partial), _WAY_OUT)
                # The mark goes last, because it says that the others are all there.
                files = Path(partial, "templates").iterdir()
                for file in sorted(files, key=lambda file: file.name == _OFFICIAL_MARK):
                    file.replace(folder / file.name)
    return folder


def install_stand_ins() -> list[Path]:
    """Fill in the templates that registries can supply, and return those that are stand-ins."""
    from dicebones.tools._engine.web_stand_in import web_stand_in

    folder = template_folder(find_engine())
    sources = dict.fromkeys((WEB_RELEASE, "web_nothreads_debug.zip"), web_stand_in())
    if debian.is_available():
        sources |= {_linux_name(kind): _linux_stand_in(kind) for kind in ("release", "debug")}
    folder.mkdir(parents=True, exist_ok=True)
    with locked(cache_folder() / "templates.lock", "installing templates"):
        for name, source in sources.items():
            if not (folder / name).exists():
                _marker(folder / name).touch()
                Path(shutil.copy(source, folder / "partial")).replace(folder / name)
    return [folder / name for name in sources if is_stand_in(folder / name)]


def linux_release_template() -> Path:
    """A release template that runs here: the installed one, or else the stand-in."""
    installed = template_folder(find_engine()) / _linux_name("release")
    if sys.platform != "linux":
        raise MissingSoftwareError("Running a compiled build from the command line needs Linux.")
    if installed.exists():
        return installed
    if not debian.is_available():
        raise MissingSoftwareError(f"This needs Godot's Linux template. Run: {PROGRAM} templates")
    return _linux_stand_in("release")


def _linux_stand_in(kind: str) -> Path:
    debian.install()
    return debian.program(f"godot-template-{kind}")


def _linux_name(kind: str) -> str:
    return f"linux_{kind}.{platform.machine().replace('aarch64', 'arm64')}"


def _marker(template: Path) -> Path:
    return template.with_name(template.name + _STAND_IN_SUFFIX)
