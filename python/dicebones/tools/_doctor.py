"""What this machine gives the project, looked at and tried one part at a time."""

import os
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from _pythonscript_setup import interpreter
from _pythonscript_setup.errors import InstallError
from dicebones.tools._display import has_display
from dicebones.tools._engine.finder import find_engine, installed_engines
from dicebones.tools._engine.project import prepare, private_settings
from dicebones.tools._engine.templates import is_stand_in, template_folder
from dicebones.tools._errors import UserError
from dicebones.tools._export.platforms import PLATFORMS
from dicebones.tools._export.settings import project_version
from dicebones.tools._paths import PROGRAM, ROOT, cache_folder
from dicebones.tools._progress import step
from dicebones.tools._scripts import script_command
from dicebones.tools._tuning import CONFIG_VARIABLE, load_tuning

_PROBE = """\
import platform
from godot import Engine

def main():
    print("probe: Python", platform.python_version(), "runs in Godot",
          Engine.get_version_info()["string"])
"""
# Without the binding no script would ever end the engine.
_FRAMES = ["--quit-after", "10"]
_PATIENCE_SECONDS = 180
_LINES_SHOWN = 12


@dataclass(frozen=True)
class Finding:
    """One entry of the report. A fatal one rules out playing."""

    subject: str
    text: str
    is_fatal: bool = False


def findings() -> Iterator[Finding]:
    """Every part that can be judged. One that rests on a failed part is left out."""
    yield Finding("Project", f"{project_version()} in {ROOT}")
    yield Finding("System", platform.platform())
    yield Finding("Display", "found" if has_display() else f"none, so play with `{PROGRAM} serve`")
    yield Finding("Cache", str(cache_folder()))
    yield Finding("Variables", _variables())
    build = f"{platform.python_version()} for {sysconfig.get_platform()}"
    yield Finding("Python", f"{build} at {sys.executable}")
    yield (library := _tried("Library", interpreter.libpython))
    yield (tuning := _tried("Tuning", _tuning))
    yield (engine := _tried("Engine", _engine))
    if not engine.is_fatal:
        yield Finding("Templates", _templates())
    if not (engine.is_fatal or library.is_fatal):
        yield (binding := _tried("Binding", _binding))
        if not (binding.is_fatal or tuning.is_fatal):
            yield _tried("Menu", _menu)


def _tried(subject: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, attempt())
    except (UserError, InstallError, OSError) as error:
        return Finding(subject, str(error), is_fatal=True)


def _variables() -> str:
    """Ours alone: Godot's own hold the passwords for signing."""
    names = sorted(name for name in os.environ if name == "GODOT" or name.startswith("DICEBONES_"))
    return "\n".join(f"{name}={os.environ[name]}" for name in names) or "none"


def _tuning() -> str:
    chosen = os.environ.get(CONFIG_VARIABLE)
    load_tuning(Path(chosen) if chosen else None)
    return "valid"


def _engine() -> str:
    engine = find_engine()
    return f"Godot {engine.version} at {engine.path}"


def _templates() -> str:
    lines = []
    for folder in dict.fromkeys(map(template_folder, installed_engines())):
        files = {name: folder / target.template() for name, target in PLATFORMS.items()}
        present = [
            name + " (stand-in)" * is_stand_in(file)
            for name, file in files.items()
            if file.exists()
        ]
        lines.append(f"{', '.join(present) or 'none'} in {folder}")
    return "\n".join(lines)


def _binding() -> str:
    with TemporaryDirectory(prefix="dicebones-") as folder:
        probe = Path(folder, "probe.py")
        probe.write_text(_PROBE)
        with script_command(probe, exported=False) as (command, env):
            printed = _run_engine(command, env)
    if "probe: " not in printed:
        raise UserError(f"The engine ran no Python.\n{printed}")
    return "loads: " + printed.partition("probe: ")[2].splitlines()[0]


def _menu() -> str:
    engine = prepare()
    with TemporaryDirectory(prefix="dicebones-") as folder:
        env = os.environ | private_settings(Path(folder)) | {"DICEBONES_HOME": folder}
        _run_engine([str(engine.path), "--headless", "--path", str(ROOT)], env)
    return "opens, tried without a window"


def _run_engine(command: Sequence[str], env: Mapping[str, str]) -> str:
    try:
        with step("Trying the engine"):
            result = subprocess.run(
                [*command, *_FRAMES],
                env=env,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_PATIENCE_SECONDS,
            )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"The engine did not end within {_PATIENCE_SECONDS} s.") from error
    if result.returncode != 0 or "ERROR:" in result.stderr:
        heading = f"The engine ended with status {result.returncode}, and said:"
        raise UserError("\n".join([heading, *result.stderr.splitlines()[:_LINES_SHOWN]]))
    return result.stdout
