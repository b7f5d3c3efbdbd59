"""Imports the project's Python files, and notices when they change."""

import hashlib
import importlib
import importlib.util
import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType

import godot
from godot import _api, _components
from godot._runtime import paths

PATH_SETTING = "python_script/path"
DEFAULT_PATH = "res://;res://lib"

sources: dict[str, bytes] = {}
"""The text that each imported file runs."""
observers: list[Callable[[bytes, CodeType], None]] = []

_roots: list[Path] = []
_stamps: dict[Path, tuple[int, int] | None] = {}


def install() -> None:
    """Put the project after the standard library, but before any installed copy of itself."""
    setting: str = godot.ProjectSettings.get_setting(PATH_SETTING, DEFAULT_PATH)
    _roots[:] = [paths.to_file(entry.strip()) for entry in setting.split(";") if entry.strip()]
    sys.path[:] = [entry for entry in sys.path if Path(entry) != _api.ADDON]
    installed = [i for i, entry in enumerate(sys.path) if entry.endswith("-packages")]
    place = installed[0] if installed else len(sys.path)
    sys.path[place:place] = map(str, _roots)
    sys.path_hooks.insert(0, _find_in_project)
    sys.path_importer_cache.clear()


def roots() -> list[Path]:
    return list(_roots)


def _find_in_project(folder: str) -> machinery.FileFinder:
    is_listed = "site-packages" not in folder and any(map(Path(folder).is_relative_to, _roots))
    is_ours = is_listed or paths.is_project_file(folder)
    if not is_ours or Path(folder).is_relative_to(_api.ADDON / "godot"):
        raise ImportError
    if not Path(folder).is_dir():
        raise ImportError
    extensions = (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES)
    return machinery.FileFinder(folder, extensions, (_ProjectLoader, machinery.SOURCE_SUFFIXES))


class _ProjectLoader(machinery.SourceFileLoader):
    """Keeps bytecode out of the FileSystem dock, and checks it by content: `__pycache__` goes by
    whole seconds, and so misses a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        watch(Path(self.path))
        source = self.get_data(self.path)
        code = self._compiled(source)
        note_code(source, code)
        return code

    def _compiled(self, source: bytes) -> CodeType:
        digest = importlib.util.source_hash(source + _components.VERSION)
        heading = importlib.util.MAGIC_NUMBER + digest
        name = hashlib.sha1(os.fsencode(self.path)).hexdigest()
        cached = str(paths.project() / ".godot" / "python" / name)
        with suppress(OSError, EOFError, ValueError):
            if (data := self.get_data(cached)).startswith(heading):
                return marshal.loads(data[len(heading) :])  # type: ignore[no-any-return]
        code = _components.compile_script(source, self.path)
        self.set_data(cached, heading + marshal.dumps(code))
        return code


def note_code(source: bytes, code: CodeType) -> None:
    sources[code.co_filename] = source
    for observer in observers:
        observer(source, code)


def import_file(file: Path) -> ModuleType:
    """The module that `import` would give for this file, or a private one if it would not."""
    watch(file)
    for root in sorted(_roots, key=lambda root: -len(root.parts)):
        if file.is_relative_to(root):
            parts = file.relative_to(root).with_suffix("").parts
            if _is_importable(root, parts):
                return importlib.import_module(".".join(parts).removesuffix(".__init__"))
    name = paths.to_resource(str(file)).removesuffix(".py").replace(".", "_")
    return sys.modules.get(name) or _import_privately(name, file)


def _is_importable(root: Path, parts: tuple[str, ...]) -> bool:
    """Not so for `token.py` or `random.py`: the standard library has those names."""
    if any("." in part for part in parts):
        return False
    try:
        top = importlib.util.find_spec(parts[0])
    except ValueError:
        return False
    places = [top.origin or "", *(top.submodule_search_locations or [])] if top else []
    return any(Path(place) in (root / parts[0], root / f"{parts[0]}.py") for place in places)


def _import_privately(name: str, file: Path) -> ModuleType:
    loader = _ProjectLoader(name, str(file))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def watch(file: Path) -> None:
    if file not in _stamps:
        note_as_seen(file)


def note_as_seen(file: Path) -> None:
    _stamps[file] = stamp(file)


def stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def changed_files() -> set[Path]:
    return {file for file, seen in _stamps.copy().items() if stamp(file) != seen}


def forget_all() -> None:
    """Drop every project module, since any of them may hold something from a changed one."""
    for name, module in sys.modules.copy().items():
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        if file and Path(file) in _stamps:
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:
                vars(sys.modules[parent]).pop(child, None)
    _stamps.clear()
    importlib.invalidate_caches()
