"""A build for players, which replaces the one before it only if it succeeds."""

import os
import shutil
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebones.tools._engine.finder import Engine, find_engine, installed_engines
from dicebones.tools._engine.project import prepare
from dicebones.tools._engine.templates import is_stand_in, renew_stand_in, template_folder
from dicebones.tools._errors import UserError
from dicebones.tools._export.exporter import run_export
from dicebones.tools._export.needs import is_signed_for_windows, require_all
from dicebones.tools._export.platforms import ANDROID_BUNDLE, Platform
from dicebones.tools._paths import ROOT

_GRADLE_PROJECT = ROOT / "android/build/build.gradle"


def build(platform: Platform, folder: Path, pack_only: bool = False, debug: bool = False) -> Path:
    """Export into `folder`, and return the build's main file."""
    if pack_only:
        file = Path(platform.file).with_suffix(".pck")
        engine = prepare()
        with _staged(folder.resolve()) as stage:
            run_export(engine, platform.preset, stage / file, os.environ)
        return folder / file

    engine = _engine_for(platform.template(debug))
    require_all(engine, platform, debug)
    template = template_folder(engine) / platform.template(debug)
    renew_stand_in(template)
    prepare(engine)
    is_bundle = platform is ANDROID_BUNDLE
    env = os.environ | {"EXPORT_ANDROID_BUNDLE": "1" * is_bundle}  # For addons/android_release.
    # Installing it again would undo the user's changes to it.
    options = ["--install-android-build-template"] * (is_bundle and not _GRADLE_PROJECT.exists())
    with _staged(folder.resolve(), platform.superseded) as stage:
        log = run_export(engine, platform.preset, stage / platform.file, env, debug, options)
        if is_signed_for_windows(platform) and not has_signature(stage / platform.file):
            said = [line for line in log.splitlines() if "sign" in line.lower()]
            raise UserError("\n".join([*said, "Signing failed, so nothing was exported."]))
    if is_stand_in(template):
        print("Built on a stand-in template: for local use only.", file=sys.stderr)
    return folder / platform.file if (folder / platform.file).exists() else folder


def has_signature(program: Path) -> bool:
    """Whether a 64-bit Windows program has a certificate table. Godot ships it either way."""
    header_offset_at, table_size_at = 0x3C, 172
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, header_offset_at)
    return struct.unpack_from("<I", data, header + table_size_at) != (0,)


def _engine_for(template: str) -> Engine:
    """A template fits one version of the engine, which need not be the one that plays."""
    fitting = (each for each in installed_engines() if (template_folder(each) / template).exists())
    return next(fitting, None) or find_engine()


@contextmanager
def _staged(folder: Path, superseded: tuple[str, ...] = ()) -> Iterator[Path]:
    """An empty folder whose contents move to `folder` on success. Other files there are kept."""
    if not folder.exists():
        _make_unscanned(folder)
    with TemporaryDirectory(dir=folder, prefix=".export-") as stage:
        yield Path(stage)
        for name in superseded:
            (folder / name).unlink(missing_ok=True)
        for new in Path(stage).iterdir():
            if new.is_dir():
                shutil.rmtree(folder / new.name, ignore_errors=True)
            new.replace(folder / new.name)


def _make_unscanned(folder: Path) -> None:
    """Make `folder`, and keep the editor from importing the build's icons as assets."""
    outermost = next(path for path in (folder, *folder.parents) if path.parent.exists())
    folder.mkdir(parents=True, exist_ok=True)
    if folder.is_relative_to(ROOT):
        (outermost / ".gdignore").touch()
