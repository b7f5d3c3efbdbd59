"""Where the installer's inputs and outputs live."""

import os
from pathlib import Path

ADDON = Path(__file__).absolute().parent.parent
PROJECT = ADDON.parent.parent
BUILD = ADDON / ".build"
RECORD = BUILD / "install.json"
API_DUMP = BUILD / "extension_api.json"
HEADER = BUILD / "gdextension_interface.h"
API_INDEX = BUILD / "api.marshal"
FFI_MODULE = BUILD / "_godot_ffi.py"
MANIFEST = ADDON / "pythonscript.gdextension"
STUBS = ADDON / "godot" / "_engine.pyi"


def write(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that no reader and no interruption sees half of it."""
    data = content.encode() if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
