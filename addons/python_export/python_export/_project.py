"""The few facts of a Godot project that the compiler needs."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from python_export._presets import presets_in
from python_export._problems import Problem

RESOURCE_PREFIX = "res://"
BINDING = Path(__file__).parents[2] / "pythonscript"
_DEFAULT_PATH = "res://;res://lib"
_SETTING = re.compile(r'^([\w/.]+)="(.*)"$')
_ATTACHED_SCRIPT = re.compile(r'^\[ext_resource [^\n]*\bpath="(res://[^"]+\.py)"', re.MULTILINE)
_SCENE_METHOD = re.compile(r'(?:\bsignal="(\w+)".*)?\bmethod(?:=|": &)"(\w+)"')
ANIMATED = ":"
_ANIMATED_PROPERTY = re.compile(r'^tracks/\d+/path = NodePath\("[^":]*(:)(\w+)', re.MULTILINE)
_SUB_THREAD = re.compile(r"^process_thread_group = 2\b", re.MULTILINE)
_GLOBAL_CLASS = re.compile(r'"class": &"(\w+)"')


@dataclass(frozen=True)
class Project:
    folder: Path
    search_paths: tuple[Path, ...]
    autoloads: dict[str, str]
    data_hook: str
    drafts: Mapping[Path, str] = field(default_factory=dict)
    """Unsaved texts, which count in place of their files."""
    is_debug: bool = False

    @classmethod
    def read(cls, folder: Path, more_paths: Sequence[Path] = ()) -> Self:
        folder = folder.resolve()
        settings = _text_settings(folder / "project.godot")
        setting = settings.get("python_script/path", _DEFAULT_PATH)
        listed = [path.strip() for path in setting.split(";") if path.strip()]
        paths = [folder / path.removeprefix(RESOURCE_PREFIX) for path in listed]
        autoloads = {
            key.removeprefix("autoload/"): value.removeprefix("*")
            for key, value in settings.items()
            if key.startswith("autoload/")
        }
        hook = settings.get("python_script/data_hook", "")
        return cls(folder, (*map(Path.absolute, more_paths), *paths), autoloads, hook)

    @property
    def cache(self) -> Path:
        return self.folder / ".godot" / "python_export"

    def file(self, resource_path: str) -> Path:
        return self.folder / resource_path.removeprefix(RESOURCE_PREFIX)

    def label(self, file: Path) -> str:
        """How messages name a file."""
        inside = file.is_relative_to(self.folder)
        return file.relative_to(self.folder).as_posix() if inside else str(file)

    def global_names(self) -> set[str]:
        """The names that this project adds to every GDScript's scope."""
        cache = self.folder / ".godot" / "global_script_class_cache.cfg"
        classes = _GLOBAL_CLASS.findall(cache.read_text("utf-8")) if cache.exists() else []
        return {*self.autoloads, *classes}

    def scripts_in_use(self) -> list[Path]:
        """The Python files that an autoload, or any scene or resource in text form, refers to,
        and those that some preset ships unused."""
        listed = self.folder / "export_presets.cfg"
        presets = presets_in(_text_settings(listed) if listed.exists() else {})
        autoloaded = set(self.autoloads.values())
        scripts = {self.file(path) for path in autoloaded if path.endswith(".py")}
        for file in self._visible_files():
            if file.suffix in (".tscn", ".tres"):
                scripts.update(map(self.file, _ATTACHED_SCRIPT.findall(file.read_text("utf-8"))))
            elif file.name.endswith(".py.uid") and file.read_text("utf-8").strip() in autoloaded:
                scripts.add(file.with_suffix(""))
            elif file.suffix == ".py":
                label = self.label(file)
                if any(each.ships(file, label) for each in presets):
                    scripts.add(file)
        return sorted(scripts)

    def scene_methods(self) -> set[tuple[str, str]]:
        """What scenes in text files call: a signal, or "" in an animation, and the method.

        A property that an animation sets comes with `ANIMATED`.
        """
        files = (each for each in self._visible_files() if each.suffix in (".tscn", ".tres"))
        return {
            pair
            for file in files
            for text in [file.read_text("utf-8", "replace")]
            for pair in (*_SCENE_METHOD.findall(text), *_ANIMATED_PROPERTY.findall(text))
        }

    def threaded_scenes(self) -> Iterator[Problem]:
        """Those with Python scripts in which the engine may run `_process` on other threads."""
        for file in (each for each in self._visible_files() if each.suffix == ".tscn"):
            text = file.read_text("utf-8", "replace")
            if (found := _SUB_THREAD.search(text)) and _ATTACHED_SCRIPT.search(text):
                line = text.count("\n", 0, found.start()) + 1
                message = "A sub-thread group in a scene with Python scripts cannot be exported"
                hint = "A build has no global lock, so leave Thread Group at Inherit"
                yield Problem(self.label(file), line, 1, message, hint)

    def _visible_files(self) -> Iterator[Path]:
        """Walk the project as the editor does."""
        for folder, subfolders, names in os.walk(self.folder):
            nested_project = "project.godot" in names and Path(folder) != self.folder
            if ".gdignore" in names or nested_project:
                subfolders.clear()
            else:
                subfolders[:] = [name for name in subfolders if not name.startswith(".")]
                yield from (Path(folder, name) for name in names)


def _text_settings(file: Path) -> dict[str, str]:
    settings = {}
    section = ""
    for line in file.read_text("utf-8").splitlines():
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1]
        elif found := _SETTING.match(line):
            settings[f"{section}/{found[1]}"] = found[2]
    return settings
