"""Build the native library, and register it with the project."""

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from _pythonscript_setup import files
from _pythonscript_setup.engine_api import Spec
from _pythonscript_setup.errors import InstallError, NoCompilerError

_PLATFORM, _SUFFIX = {"win32": ("windows", "dll"), "darwin": ("macos", "dylib")}.get(
    sys.platform, ("linux", "so")
)
LIBRARY = files.BUILD / f"pythonscript.{_SUFFIX}"
_ZIG = [sys.executable, "-m", "ziglang", "cc"]
_WITH_ZIG = " with ziglang, which can take some minutes the first time"
_TRY_TO_LOAD = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).pythonscript_init"
_MANIFEST = f"""\
; Written by install.py.
[configuration]
entry_symbol = "pythonscript_init"
compatibility_minimum = "4.6"

[libraries]
{_PLATFORM} = ".build/{LIBRARY.name}"
"""


def build(api: Spec, libpython: str, report: Callable[[str], object]) -> None:
    files.write(files.BUILD / "this_machine.h", _machine_header(api, libpython))
    failures = []
    for compiler in _compilers():
        report("Building the Python loader" + _WITH_ZIG * (compiler is _ZIG))
        try:
            files.write(LIBRARY, _compile(compiler))
        except subprocess.CalledProcessError as error:
            failures.append(f"{shlex.join(compiler)} failed:\n{error.stderr}")
        else:
            return
    if _ZIG in _compilers():
        raise InstallError("\n".join([*failures, "the loader could not be built"]))
    advice = f"install a C compiler, or run: {sys.executable} -m pip install ziglang"
    raise NoCompilerError("\n".join([*failures, f"the loader could not be built; {advice}"]))


def register() -> None:
    """List the extension now, as the editor would: a first import without it can crash at exit."""
    files.write(files.MANIFEST, _MANIFEST)
    listing = files.PROJECT / ".godot" / "extension_list.cfg"
    listed = listing.read_text("utf-8").splitlines() if listing.is_file() else []
    entry = f"res://{files.MANIFEST.relative_to(files.PROJECT).as_posix()}"
    if entry not in listed:
        files.write(listing, "".join(f"{line}\n" for line in [*listed, entry]))


def _compilers() -> list[list[str]]:
    words = shlex.split(os.environ.get("CC") or "cc", posix=os.name == "posix")
    system = [word.strip('"') for word in words]  # On Windows, shlex keeps the quotes.
    compilers = [system] if shutil.which(system[0]) else []
    if importlib.util.find_spec("ziglang"):
        compilers.append(_ZIG)
    return compilers


def _compile(compiler: list[str]) -> bytes:
    sources = sorted(str(path) for path in (files.ADDON / "native").glob("*.c"))
    options = ["-std=c11", "-O2", "-shared", "-fPIC", "-fvisibility=hidden", f"-I{files.BUILD}"]
    libraries = ["-ldl"] if _PLATFORM == "linux" else []
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, LIBRARY.name)
        for command in (
            [*compiler, *options, *sources, *libraries, "-o", str(output)],
            # A compiler may build for another processor than Python's, as a 32-bit MinGW does.
            [sys.executable, "-I", "-c", _TRY_TO_LOAD, str(output)],
        ):
            subprocess.run(command, check=True, capture_output=True, text=True, errors="replace")
        return output.read_bytes()


def _machine_header(api: Spec, libpython: str) -> str:
    bits = 64 if sys.maxsize > 2**32 else 32
    build = f"{'double' if api['header']['precision'] == 'double' else 'float'}_{bits}"
    sizes = next(
        s["sizes"] for s in api["builtin_class_sizes"] if s["build_configuration"] == build
    )
    string = next(spec for spec in api["builtin_classes"] if spec["name"] == "String")
    definitions = {
        "LIBPYTHON": _c_string(libpython),
        "PYTHON": _c_string(sys.executable),
        "PYTHON_WIDE": "L" + _wide_c_string(sys.executable),
        "REAL": build.partition("_")[0],
        "VARIANT_SIZE": next(size["size"] for size in sizes if size["name"] == "Variant"),
        "STRING_FROM_NAME_CONSTRUCTOR": next(
            constructor["index"]
            for constructor in string["constructors"]
            if [each["type"] for each in constructor.get("arguments", [])] == ["StringName"]
        ),
    }
    return "".join(f"#define {name} {value}\n" for name, value in definitions.items())


def _c_string(path: str) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in os.fsencode(path)) + '"'


def _wide_c_string(path: str) -> str:
    codes = [ord(character) for character in path]
    return '"' + "".join(f"\\x{c:x}" if c <= 0xFFFF else f"\\U{c:08x}" for c in codes) + '"'
