"""A copy of the `godot` package in which each engine class has a stub file to itself.

To list a class's members Jedi goes through every name in its file, once for each base class. With
the one stub file that mypy prefers, that takes it a second.
"""

import hashlib
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from godot import _api

PACKAGE = _api.ADDON / "godot"
CLASSES = "_engine_classes"
_CLASS = re.compile(
    r"^class (\w+).*\n(?:    .*\n)+(?:\n\w+: \1\n)?", re.MULTILINE
)  # And its singleton.


def folder_in(cache: Path) -> Path:
    """The folder to import the copy from. It is made again when the package has changed."""
    sources = sorted([*PACKAGE.glob("*.py"), PACKAGE / "_engine.pyi"])
    digest = hashlib.sha1(b"".join(map(Path.read_bytes, [*sources, Path(__file__)])))
    folder = cache / f"stubs-{digest.hexdigest()[:12]}"
    if not folder.exists():
        for outdated in cache.glob("stubs-*"):
            shutil.rmtree(outdated, ignore_errors=True)
        cache.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=cache))
        _write(sources, unfinished / "godot")
        with suppress(OSError):  # Another editor was first.
            unfinished.rename(folder)
    return folder


def _write(sources: list[Path], package: Path) -> None:
    (package / CLASSES).mkdir(parents=True)
    (package / CLASSES / "__init__.py").touch()
    for source in sources:
        shutil.copyfile(source, package / source.name)
    whole = (package / "_engine.pyi").read_text("utf-8")
    preamble = whole.partition("__all__")[0]
    texts = {found[1]: found[0] for found in _CLASS.finditer(whole)}
    for name, text in texts.items():
        used = (set(re.findall(r"\w+", text)) & texts.keys()) - {name}
        imports = "".join(_import_of(each, each) for each in used)
        (package / CLASSES / f"{name}.pyi").write_text(preamble + imports + text, "utf-8")
    rest = _CLASS.sub(lambda found: _import_of(found[1], found[1].lstrip("_")), whole)
    (package / "_engine.pyi").write_text(rest, "utf-8")


def _import_of(module: str, name: str) -> str:
    return f"from godot.{CLASSES}.{module} import {name} as {name}\n"
