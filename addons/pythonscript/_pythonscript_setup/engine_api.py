"""Ask the engine to describe itself, and index the description for a quick start."""

import json
import marshal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from _pythonscript_setup import files
from _pythonscript_setup.errors import InstallError

Spec = dict[str, Any]

OLDEST_ENGINE = (4, 6)
# `from godot import *` must not hide Python's own functions of these names.
PYTHON_BUILTINS = frozenset({"abs", "hash", "max", "min", "pow", "print", "round", "str"})


def dump(godot: Path) -> Spec:
    """Keep the engine's API description and C header in the build folder; return the former."""
    command = [str(godot), "--headless", "--dump-extension-api", "--dump-gdextension-interface"]
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=300)
            description = Path(folder, files.API_DUMP.name).read_bytes()
            header = Path(folder, files.HEADER.name).read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            raise InstallError(
                f"{godot} did not describe its API; it must be a Godot 4.6+ editor ({error})"
            ) from error
    api: Spec = json.loads(description)
    version = api["header"]["version_major"], api["header"]["version_minor"]
    if version < OLDEST_ENGINE:
        raise InstallError(f"{godot} is Godot {version[0]}.{version[1]}; 4.6 or later is needed")
    files.write(files.API_DUMP, description)
    files.write(files.HEADER, header)
    return api


def constants(api: Spec) -> dict[str, int]:
    """Every global constant, enum values included."""
    values = [value for enum in api["global_enums"] for value in enum["values"]]
    return {value["name"]: value["value"] for value in [*api["global_constants"], *values]}


def functions(api: Spec) -> list[Spec]:
    return [spec for spec in api["utility_functions"] if spec["name"] not in PYTHON_BUILTINS]


def value_types(api: Spec) -> list[Spec]:
    """The built-in types that get a class, because Python has no type of its own for them."""
    builtins = api["builtin_classes"]
    return [spec for spec in builtins if "members" in spec or spec["name"] in ("RID", "Callable")]


def _variant_types(api: Spec) -> dict[str, int]:
    numbers = {name.replace("_", ""): value for name, value in constants(api).items()}
    return {spec["name"]: numbers[f"TYPE{spec['name'].upper()}"] for spec in api["builtin_classes"]}


def index(api: Spec) -> bytes:
    """Pack each description apart, so that a game unpacks only those that it uses."""

    def packed(specs: list[Spec]) -> dict[str, bytes]:
        return {spec["name"]: marshal.dumps(spec) for spec in specs}

    return marshal.dumps(
        {
            "classes": packed(api["classes"]),
            "builtins": packed(api["builtin_classes"]),
            "functions": packed(api["utility_functions"]),
            "enums": packed(api["global_enums"]),
            "singletons": {spec["name"]: spec["type"] for spec in api["singletons"]},
            "constants": constants(api),
            "values": dict.fromkeys(spec["name"] for spec in value_types(api)),
            "variant_types": _variant_types(api),
        }
    )
