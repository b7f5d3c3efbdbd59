"""The installer's steps, and the record that lets it skip them."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from _pythonscript_setup import engine_api, ffi_module, files, interpreter, loader, stubs
from _pythonscript_setup.errors import InstallError

Record = dict[str, str]


def install(godot: str | os.PathLike[str], report: Callable[[str], object] | None = None) -> bool:
    """Set the addon up for this interpreter and the engine `godot`; False if it already was.

    `report` is told of each step as it begins. Raises InstallError.
    """
    found = shutil.which(godot)
    if found is None:
        raise InstallError(f"no Godot binary at {godot}; name a Godot 4.6+ editor with --godot")
    engine = Path(found).absolute()
    record = {"python": sys.executable, "godot": str(engine), "inputs": _fingerprint(engine)}
    try:
        built = not _is_current(record) and _build_once(engine, record, report or (lambda _: None))
        loader.register()
    except OSError as error:
        raise InstallError(f"{error}; check the folder's permissions, and close Godot") from error
    return built


def _fingerprint(engine: Path) -> str:
    status = engine.stat()
    digest = hashlib.sha256(repr((sys.version, status.st_size, status.st_mtime_ns)).encode())
    for pattern in ("_pythonscript_setup/*.py", "native/*.[ch]"):
        for source in sorted(files.ADDON.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def _is_current(record: Record) -> bool:
    outputs = (files.API_DUMP, files.API_INDEX, files.STUBS, files.FFI_MODULE, loader.LIBRARY)
    if not all(path.is_file() and path.stat().st_size for path in (files.RECORD, *outputs)):
        return False
    built: Record = json.loads(files.RECORD.read_bytes())
    return Path(built.pop("libpython", "")).is_file() and built == record


def _build_once(engine: Path, record: Record, report: Callable[[str], object]) -> bool:
    """Build, unless another installer does so while this one waits for the lock."""
    interpreter.check()
    from filelock import FileLock

    files.BUILD.mkdir(exist_ok=True)
    with FileLock(files.BUILD / "install.lock"):
        if _is_current(record):
            return False
        files.RECORD.unlink(missing_ok=True)
        libpython = interpreter.libpython()
        _build(engine, libpython, report)
        files.write(files.RECORD, json.dumps(record | {"libpython": libpython}, indent=2))
    return True


def _build(engine: Path, libpython: str, report: Callable[[str], object]) -> None:
    report("Reading the engine's API")
    api = engine_api.dump(engine)
    files.write(files.API_INDEX, engine_api.index(api))
    files.write(files.STUBS, stubs.render(api))
    files.write(files.FFI_MODULE, ffi_module.render(files.HEADER.read_text("utf-8")))
    loader.build(api, libpython, report)
