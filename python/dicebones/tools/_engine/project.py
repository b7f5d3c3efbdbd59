"""Getting the project ready to run: an engine, the Python binding, and imported assets."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from dicebones.tools._engine.finder import Engine, find_engine
from dicebones.tools._engine.font import has_font, place_font
from dicebones.tools._errors import UserError
from dicebones.tools._lock import locked
from dicebones.tools._paths import IMPORT_FOLDERS, ROOT, cache_folder
from dicebones.tools._process import run_quietly
from dicebones.tools._progress import step, steps
from dicebones.tools._venv import require

# The engine reads these as they are. It needs to learn that they exist, but not that they changed.
_NOT_IMPORTED = (".py", ".pyi", ".tscn", ".tres", ".yaml", ".yml")
_STAMP = ROOT / ".godot/imported.stamp"


def prepare(engine: Engine | None = None) -> Engine:
    """Do whatever the project still lacks to run, and return the engine to run it with."""
    engine = prepare_binding(engine)
    if not has_font() or not _is_imported(engine):
        with editor_lock():
            if not has_font():
                place_font(engine.path, engine.version, private_settings(cache_folder() / "editor"))
            if not _is_imported(engine):
                _import_assets(engine)
    return engine


def prepare_binding(engine: Engine | None = None) -> Engine:
    """The part of `prepare` that scripts need: the engine and the binding, without the assets."""
    # These need packages that the logic tests go without.
    from _pythonscript_setup.errors import NoCompilerError
    from install import InstallError, install

    engine = engine or find_engine()
    try:
        try:
            with steps() as begin:
                install(engine.path, begin)
        except NoCompilerError:  # A new Mac has a cc, but it only prints an error.
            print("No C compiler works here, so ziglang will be used.", file=sys.stderr)
            require("cc")
            with steps() as begin:
                install(engine.path, begin)
    except InstallError as error:
        raise UserError(f"Could not set up Python scripting: {error}") from error
    return engine


def editor_lock() -> AbstractContextManager[None]:
    """Held while a headless editor works on the project, since each one rewrites .godot."""
    return locked(ROOT / ".godot/editor.lock", "importing or exporting")


def private_settings(folder: Path) -> dict[str, str]:
    """Environment variables that move Godot's editor settings, templates and user:// there."""
    names = {"win32": ["APPDATA"], "darwin": ["HOME"]}
    moved = names.get(sys.platform, ["XDG_CONFIG_HOME", "XDG_DATA_HOME"])
    return {"DICEBONES_CACHE": str(cache_folder())} | dict.fromkeys(moved, str(folder))


def scanned_files() -> Iterator[Path]:
    """The files that the editor scans, in a fixed order.

    The top level is left out: notes, screenshots and game files that lie there are no assets.
    """
    return (file for file in _files_below(ROOT) if file.parent != ROOT)


def _files_below(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as found:
        entries = sorted(found, key=lambda entry: entry.name)
    if any(entry.name == ".gdignore" for entry in entries):
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from _files_below(Path(entry.path))
        else:
            yield Path(entry.path)


def _is_imported(engine: Engine) -> bool:
    return _STAMP.exists() and _STAMP.read_text() == _fingerprint(engine)


def _import_assets(engine: Engine) -> None:
    import compileall

    with step("Importing assets"):
        for folder in IMPORT_FOLDERS:  # As pip would, so that no later start pays for it.
            compileall.compile_dir(ROOT / folder, quiet=2)
        run_quietly(
            [engine.path, "--headless", "--path", ROOT, "--import"],
            "Godot could not import the project.",
            os.environ | private_settings(cache_folder() / "editor"),
        )
    _STAMP.write_text(_fingerprint(engine))  # Importing adds .import and .uid files.


def _fingerprint(engine: Engine) -> str:
    # Deleting these is a common cure for trouble with imports.
    results = ("imported/*", "uid_cache.bin", "global_script_class_cache.cfg")
    facts = sorted(file.name for pattern in results for file in _STAMP.parent.glob(pattern))
    facts.append(engine.version)
    for file in scanned_files():
        facts.append(str(file))
        if file.suffix not in _NOT_IMPORTED:
            status = file.stat()
            facts.append(f"{status.st_size} {status.st_mtime_ns}")
    return hashlib.sha256(os.fsencode("\n".join(facts))).hexdigest()
