"""Finds the tuning files, and lays them over one another."""

import os
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from dicebones.core.field import Field
from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.dungeon.validator import read_dungeon_tuning
from dicebones.ludo.tuning import LudoTuning, read_ludo_tuning
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT
from dicebones.tools._tuning.document import Document
from dicebones.tuning import Tuning

CONFIG_VARIABLE = "DICEBONES_CONFIG"
BASE_VARIABLE = "DICEBONES_BASE_CONFIG"
PROJECT_CONFIG = ROOT / "config"

_GAMES = [LUDO, DUNGEON]
_SUFFIXES = (".yaml", ".yml")
_EXPECTED = "expected a folder with ludo.yaml, dungeon.yaml or both"

_GameTuning = TypeVar("_GameTuning", LudoTuning, DungeonTuning)


def base_config() -> Path:
    """config/, or the folder that stands in for it."""
    return Path(os.environ.get(BASE_VARIABLE) or PROJECT_CONFIG).resolve()


def load_tuning(overlay: Path | None = None, config: Path | None = None) -> Tuning:
    """Read `config`, then `overlay` over it. One UserError lists every mistake in either."""
    config = config or base_config()
    mistakes: list[str] = []
    folders = [config] if overlay is None or overlay.resolve() == config else [config, overlay]
    files = [_find_files(folder, mistakes) for folder in folders]
    tuning = Tuning(
        _read_layers(LUDO, files, read_ludo_tuning, LudoTuning(), mistakes),
        _read_layers(DUNGEON, files, read_dungeon_tuning, DungeonTuning(), mistakes),
    )
    if mistakes:
        raise UserError("\n".join(mistakes))
    return tuning


def _find_files(folder: Path, mistakes: list[str]) -> dict[str, Path]:
    """Each game's file in a folder."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        mistakes.append(f"{folder}: {error.strerror}; {_EXPECTED}")
        return {}
    files: dict[str, Path] = {}
    for path in paths:
        game = path.stem.lower()
        is_tuning = game in _GAMES and path.suffix.lower() in _SUFFIXES
        if is_tuning and files.setdefault(game, path) != path:
            mistakes.append(f"{path}: {files[game].name} tunes the same game; keep one of them")
    misnamed = _misnamed(paths, [game for game in _GAMES if game not in files])
    mistakes.extend(misnamed)
    if paths and not files and not misnamed:
        mistakes.append(f"{folder}: no tuning here; {_EXPECTED}")
    return files


def _misnamed(paths: list[Path], missing: list[str]) -> list[str]:
    """Files such as dungon.yaml and ludo.yaml.txt, which would otherwise be ignored in silence."""
    return [
        f"{path}: not the name of a tuning file (nearest: {game}.yaml)"
        for path in paths
        if path.name.lower().removesuffix(".txt").endswith(_SUFFIXES)
        for game in get_close_matches(path.name.lower().split(".")[0], missing, n=1)
    ]


def _read_layers(
    game: str,
    folders: list[dict[str, Path]],
    read: Callable[[Field, _GameTuning], _GameTuning],
    tuning: _GameTuning,
    mistakes: list[str],
) -> _GameTuning:
    for path in [files[game] for files in folders if game in files]:
        try:
            document = Document(path)
        except UserError as error:
            mistakes.append(str(error))
            continue
        root = Field(document.data, "", [])
        layered = read(root, tuning)
        root.reject_unknown_keys()
        mistakes.extend(document.mistakes(root.problems))
        if not root.problems:
            tuning = layered
    return tuning
