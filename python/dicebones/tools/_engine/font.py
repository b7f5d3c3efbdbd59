"""The font for Bengali. The editor carries it, so nothing is downloaded and nothing committed."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from dicebones.tools._cache import made_once
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT, cache_folder
from dicebones.tools._process import run_quietly
from dicebones.tools._progress import step

_FILES = ["bengali.licence", "bengali.res"]
_FOLDER = ROOT / "assets/fonts"
_FAILURE = "Could not copy the font Noto Sans Bengali out of Godot's editor."


def has_font() -> bool:
    return all((_FOLDER / name).is_file() for name in _FILES)


def place_font(editor: Path, version: str, environment: Mapping[str, str]) -> None:
    def fill(folder: Path) -> None:
        with step("Copying the font"), tempfile.TemporaryDirectory() as project:
            Path(project, "project.godot").touch()
            script = shutil.copy(ROOT / "addons/translations/copy_font.gd", project)
            options = ["--headless", "--editor", "--path", project, "--script", script]
            arguments = ["Noto Sans Bengali", str(folder / _FILES[-1])]
            run_quietly(
                [editor, *options, "--", *arguments], _FAILURE, {**os.environ, **environment}
            )
        if not (folder / _FILES[-1]).is_file():
            raise UserError(_FAILURE)

    kept = cache_folder() / f"font-{version}"
    made_once(
        kept, "copying the font", fill, lambda: all((kept / name).exists() for name in _FILES)
    )
    shutil.copytree(kept, _FOLDER, dirs_exist_ok=True)
