"""A Godot project of the user's own, with both addons. No file of theirs is replaced."""

import re
import shutil
from pathlib import Path
from string import Template

from dicebones.tools._errors import UserError
from dicebones.tools._new_project import settings
from dicebones.tools._paths import ROOT

_TEMPLATES = Path(__file__).with_name("template")
_ADDONS = ("pythonscript", "python_export")
_GENERATED = (".build", "_engine.pyi", "pythonscript.gdextension*", "__pycache__")
_PACKAGES = (
    "cffi",
    "debugpy",
    "filelock",
    "find-libpython",
    "jedi",
    "mypy",
    "pytest",
    "pytest-cov",
)
_IGNORED = ("/.godot/", "/.venv/", "/build/", "__pycache__/")
_X86 = 'binary_format/architecture="x86_64"'
_PRESETS = (
    ("Linux", "Linux", "linux/game.x86_64", _X86),
    ("Windows", "Windows Desktop", "windows/game.exe", _X86),
    ("macOS", "macOS", "macos/game.zip", 'application/bundle_identifier="org.example.game"'),
    ("Android", "Android", "android/game.apk", 'package/unique_name="org.example.game"'),
    ("iOS", "iOS", "ios/game.ipa", 'application/bundle_identifier="org.example.game"'),
    ("Web", "Web", "web/index.html", "variant/thread_support=false"),
)


class NewProject:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.kept: list[str] = []
        """The files that were there already."""
        self._settings = self._read_settings()
        is_theirs = (folder / "run").exists() and not _is_our_runner(folder / "run")
        self.runner = folder / ("run-python" if is_theirs else "run")

    def write(self, *, update_addons: bool) -> None:
        is_first_time = not (self.folder / "addons" / _ADDONS[0]).exists()
        if is_first_time:  # Later, the user may have deleted them on purpose.
            self._add_first_scene()
        self._add(self.runner.name, _template("run"))
        self.runner.chmod(0o755)
        self._add("pyproject.toml", _template("pyproject.toml"))
        self._add("export_presets.cfg", _presets())
        for name in "launch.json", "tasks.json":
            text = (ROOT / ".vscode" / name).read_text("utf-8")
            self._add(f".vscode/{name}", text.replace('"run"', f'"{self.runner.name}"'))
        self._ignore_in_git()
        for addon in _ADDONS:
            self._add_addon(addon, update_addons)
        self._write_settings()

    def _read_settings(self) -> str:
        file = self.folder / "project.godot"
        if self.folder.is_relative_to(ROOT):
            raise UserError(f"{self.folder} is inside this project. Choose a folder outside it.")
        if not file.exists():
            return Template(_template("project.godot")).substitute(
                name=settings.quoted(self.folder.name)
            )
        text = file.read_bytes().decode(errors="surrogateescape")
        if re.search(r"^config_version=[1-4]\b", text, re.MULTILINE):
            raise UserError(f"{file} is for Godot 3. Convert it in Godot 4.6's project manager.")
        return text

    def _write_settings(self) -> None:
        text, run = self._settings, f"./{self.runner.name}"
        for addon in _ADDONS:
            text = settings.with_plugin(text, addon)
        for key, command in ("setup_command", "setup"), ("test_command", "test"):
            text = settings.with_default(text, "python_script", key, f'"{run} {command}"')
        if (self.folder / "hello.tscn").exists():
            text = settings.with_default(
                text, "application", "run/main_scene", '"res://hello.tscn"'
            )
        unfinished = self.folder / ".project.godot.new"
        unfinished.write_bytes(text.encode(errors="surrogateescape"))
        unfinished.replace(self.folder / "project.godot")

    def _add(self, name: str, text: str) -> None:
        file = self.folder / name
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8", newline="\n")
        elif file.read_bytes() != text.encode():
            self.kept.append(name)

    def _add_first_scene(self) -> None:
        names = "hello.py", "hello.tscn", "tests/test_hello.py"
        if taken := [name for name in names if (self.folder / name).exists()]:
            self.kept += taken
            return
        if not (self.folder / "tests").exists():  # One that exists may hold GDScript.
            self._add("tests/.gdignore", "")
        for name in names:
            self._add(name, _template(Path(name).name))

    def _ignore_in_git(self) -> None:
        file = self.folder / ".gitignore"
        text = file.read_bytes() if file.exists() else b""
        listed = {line.strip(b"/") for line in text.split()}
        missing = [each.encode() for each in _IGNORED if each.strip("/").encode() not in listed]
        with file.open("ab") as appended:
            appended.write(b"\n" * bool(missing and text and not text.endswith(b"\n")))
            appended.writelines(each + b"\n" for each in missing)

    def _add_addon(self, name: str, update: bool) -> None:
        target = self.folder / "addons" / name
        if target.exists() and not update:
            self.kept.append(f"addons/{name} (see --update)")
        else:
            unfinished = target.with_name(f".{name}.new")
            shutil.rmtree(unfinished, ignore_errors=True)
            left_out = shutil.ignore_patterns(*_GENERATED)
            shutil.copytree(ROOT / "addons" / name, unfinished, ignore=left_out)
            shutil.rmtree(target, ignore_errors=True)
            unfinished.rename(target)
        if name == _ADDONS[0] and not (target / "requirements.txt").exists():
            (target / "requirements.txt").write_text(_pins())


def _is_our_runner(file: Path) -> bool:
    return file.is_file() and b"_pythonscript_setup" in file.read_bytes()


def _template(name: str) -> str:
    return (_TEMPLATES / f"{name}.in").read_text("utf-8")


def _presets() -> str:
    fields = "name", "platform", "path", "options"
    preset = Template(_template("preset.cfg"))
    return "".join(
        preset.substitute(dict(zip(fields, each, strict=True)), number=number)
        for number, each in enumerate(_PRESETS)
    )


def _pins() -> str:
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines(keepends=True)
    return "".join(each for each in lines if each.partition("==")[0].replace("_", "-") in _PACKAGES)
