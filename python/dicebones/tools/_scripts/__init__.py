"""A throwaway project that runs one Python file's `main()`, under CPython or compiled."""

import ast
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.project import prepare_binding, private_settings
from dicebones.tools._engine.templates import linux_release_template
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT
from dicebones.tools._process import run_quietly
from dicebones.tools.tuning_hook import tuning_json
from python_export import CompileError, compile_project

_HERE = Path(__file__).parent
_COMPILER = ROOT / "addons/python_export/python_export"
_BINDING = "addons/pythonscript"
_SETTINGS = """\
config_version=5

[application]

config/name="dicebones-script"
run/main_scene="res://main.tscn"
run/flush_stdout_on_print=true
run/print_header=false

[debug]

file_logging/enable_file_logging.pc=false

[python_script]

path={search_path}
data_hook="dicebones.tools.tuning_hook:tuning_json"
"""
_SCENE = """\
[gd_scene format=3]

[ext_resource type="Script" path="res://{launcher}" id="1"]

[node name="Script" type="Node"]
script = ExtResource("1")
module_path = {module}
"""


@contextmanager
def script_command(
    file: Path, *, exported: bool, launcher: Path | None = None, debug: bool = False
) -> Iterator[tuple[list[str], dict[str, str]]]:
    """Give the command line and the environment that run the file, until the block ends.

    `launcher` is a main scene's script to use in place of the one that calls `main()` once.
    With `debug`, compiled code runs on the editor's binary, which checks as a debug template does.
    """
    _require_main(file)
    engine = prepare_binding()
    with tempfile.TemporaryDirectory(prefix="dicebones-script-") as temporary:
        project = Path(temporary, "project")
        project.mkdir()
        environment = os.environ | private_settings(Path(temporary))
        program = [str(engine.path), "--path", str(project)]
        if exported:
            _compile(file, launcher or _COMPILER / "run_main.gd", project, debug=debug)
            if not debug:
                program = [str(_pack(project, engine, environment))]
        else:
            _link_binding(project)
            _write_project(project, file, launcher or _HERE / "interpreted.py", str(file))
        yield [*program, "--headless"], environment


def _require_main(file: Path) -> None:
    try:
        tree = ast.parse(file.read_bytes(), str(file))
    except SyntaxError as error:
        raise UserError(f"{file}:{error.lineno or 1}: {error.msg}.") from error
    except (OSError, ValueError) as error:
        raise UserError(f"{file} cannot be read as Python: {error}") from error
    functions = (ast.FunctionDef, ast.AsyncFunctionDef)
    if not any(isinstance(node, functions) and node.name == "main" for node in tree.body):
        raise UserError(f"{file} has no main() to run. Add `def main() -> None:`.")


def _search_paths(file: Path) -> list[Path]:
    """As for `python FILE`, its own folder comes first, unless it is part of the game's package."""
    game = ROOT / "python"
    return [game] if file.is_relative_to(game) else [file.parent, game]


def _write_project(project: Path, file: Path, launcher: Path, module: str) -> None:
    search_path = ";".join(path.as_posix() for path in _search_paths(file))
    settings = _SETTINGS.format(search_path=json.dumps(search_path, ensure_ascii=False))
    scene = _SCENE.format(launcher=launcher.name, module=json.dumps(module, ensure_ascii=False))
    (project / "project.godot").write_text(settings, "utf-8")
    (project / "main.tscn").write_text(scene, "utf-8")
    shutil.copy(launcher, project)


def _link_binding(project: Path) -> None:
    (project / _BINDING).parent.mkdir()
    if sys.platform == "win32":  # There a link needs a privilege that most users lack.
        shutil.copytree(ROOT / _BINDING, project / _BINDING)
    else:
        (project / _BINDING).symlink_to(ROOT / _BINDING)
    (project / ".godot").mkdir()
    extension = f"res://{_BINDING}/pythonscript.gdextension\n"
    (project / ".godot/extension_list.cfg").write_text(extension)


def _compile(file: Path, launcher: Path, project: Path, *, debug: bool) -> None:
    try:
        compiled = compile_project(ROOT, [file], search_paths=_search_paths(file), debug=debug)
    except CompileError as error:
        raise UserError(str(error)) from error
    compiled.with_project_data(tuning_json()).write(project)
    _write_project(project, file, launcher, compiled.modules[file])


def _pack(project: Path, engine: Engine, environment: dict[str, str]) -> Path:
    """Return a release template that will load the project's pack."""
    (project / "class_list.cfg").write_text("list=[]\n")
    program = project.parent / "script"
    packing = ["--script", str(_COMPILER / "pack.gd"), "--", f"{program}.pck"]
    command = [str(engine.path), "--headless", "--path", str(project), *packing]
    run_quietly(command, "Godot could not pack the compiled script.", environment)
    try:
        program.hardlink_to(linux_release_template())
    except OSError:
        shutil.copy(linux_release_template(), program)
    return program
