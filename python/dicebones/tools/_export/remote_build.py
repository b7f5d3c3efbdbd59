"""The compiled Linux build that tools and tests drive through the remote."""

import hashlib
import os
import shutil
import time
from pathlib import Path

from dicebones.tools._cache import made_once
from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.project import prepare, private_settings, scanned_files
from dicebones.tools._engine.templates import linux_release_template
from dicebones.tools._export.exporter import run_export
from dicebones.tools._paths import ROOT, cache_folder
from dicebones.tools._tuning import CONFIG_VARIABLE
from dicebones.tools._tuning.folders import base_config

_PRESET = "Tests only"
_KEPT_SECONDS = 24 * 60 * 60


def remote_build(config: Path | None = None) -> Path:
    """The binary, with the tuning in the folder `config`. It is exported again only on a change."""
    engine, template = prepare(), linux_release_template()
    env = os.environ | private_settings(cache_folder() / "editor")
    env[CONFIG_VARIABLE] = str(config.resolve()) if config else ""

    def fill(folder: Path) -> None:
        _drop_unused(folder.parent)
        run_export(engine, _PRESET, folder / "dicebones.pck", env)
        try:  # A symbolic link would not do: a template looks for its pack beside its real path.
            (folder / "dicebones").hardlink_to(template)
        except OSError:
            shutil.copy(template, folder / "dicebones")

    folder = cache_folder() / "builds" / _digest(engine, template, config)
    files = (folder / "dicebones", folder / "dicebones.pck")
    os.utime(made_once(folder, "exporting", fill, lambda: all(map(Path.exists, files))))
    return folder / "dicebones"


def _digest(engine: Engine, template: Path, config: Path | None) -> str:
    digest = hashlib.sha256(repr((engine.version, template, template.stat().st_size)).encode())
    inputs = {*scanned_files(), ROOT / "project.godot", ROOT / "export_presets.cfg"}
    # The compiler and the tuning's reader shape a build too, though the editor does not scan them.
    for pattern in ("addons/python_export/**/*.*", "python/dicebones/tools/**/*.py"):
        inputs |= {file for file in ROOT.glob(pattern) if file.suffix != ".pyc"}
    named = {str(file.relative_to(ROOT)): file for file in inputs}
    named |= {f"config {file.name}": file for file in base_config().glob("*")}
    named |= {f"--config {file.name}": file for file in config.glob("*")} if config else {}
    for name, file in sorted(named.items()):
        if file.is_file():
            digest.update(os.fsencode(name) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:20]


def _drop_unused(builds: Path) -> None:
    for folder in builds.glob("[0-9a-f]" * 20):
        if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
            folder.with_suffix(".lock").unlink(missing_ok=True)
