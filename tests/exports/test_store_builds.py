"""Godot's real exports for the stores, on templates without an engine, read file by file."""

import io
import json
import plistlib
import re
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from dicebones.tools._engine.finder import inspect
from dicebones.tools._engine.project import private_settings
from dicebones.tools._paths import ROOT
from tests.checkouts import copy_checkout, dicebones
from tests.exports.packs import read_pack
from tests.exports.stand_in_templates import GRADLE, apple_templates, write_zip

pytestmark = pytest.mark.slow

VERSION = "2.13.4"
PLISTS = (".plist", ".entitlements", ".xcprivacy", "CodeResources")
XML = (".xml", ".storyboard", ".xcscheme", ".xcworkspacedata")


@pytest.fixture(scope="module")
def root(tmp_path_factory, engine):
    """A copy of the project, with a version, a team and signing for Windows entered."""
    root = copy_checkout(tmp_path_factory.mktemp("stores") / "project")
    shutil.copytree(ROOT / ".godot", root / ".godot")
    shutil.copytree(ROOT / "addons", root / "addons", dirs_exist_ok=True)
    for file, key, value in (
        ("project.godot", "config/version", f'"{VERSION}"'),
        ("export_presets.cfg", "application/app_store_team_id", '"ABCDE12345"'),
        ("export_presets.cfg", "codesign/enable", "true"),
    ):
        (root / file).write_text(re.sub(f"{key}=.*", f"{key}={value}", (root / file).read_text()))
    return root


@pytest.fixture
def templates(tmp_path, engine):
    folder = tmp_path / "godot/export_templates" / inspect(engine).version
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def export(root, tmp_path):
    def run(*arguments, **env):
        return dicebones("export", *arguments, root=root, env=private_settings(tmp_path) | env)

    return run


def files_in(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def parsed(files, scratch):
    """Each file as the reader for its kind gives it. No placeholder may be left in a text."""

    def parse(name, data):
        if name.endswith((".png", ".icns")):
            return Image.open(io.BytesIO(data)).convert("RGBA")
        if name.endswith(".pck"):
            (scratch / "game.pck").write_bytes(data)
            return read_pack(scratch / "game.pck")
        if name.endswith(".a") or "/MacOS/" in name:
            return data
        assert not re.findall(r"\$[a-z]\w+", data.decode()), name
        if name.endswith(PLISTS):
            return plistlib.loads(data)
        if name.endswith(XML):
            return ElementTree.fromstring(data)
        if name.endswith(".strings"):  # These are no XML, so an escape would show as it is.
            assert b"&amp;" not in data
        return json.loads(data) if name.endswith(".json") else data.decode()

    return {name: parse(name, data) for name, data in files.items()}


def keeps_its_saves_folder(pack):
    return re.search(rb"custom_user_dir_name.{12}dicebones", pack["project.binary"], re.DOTALL)


def test_the_macos_app(export, templates, tmp_path):
    shutil.copy(apple_templates() / "macos.zip", templates)
    result = export("macos")
    assert result.returncode == 0, result.stderr
    with zipfile.ZipFile(result.stdout.strip()) as app:
        names = [name for name in app.namelist() if not name.endswith("/")]
        files = parsed({name.partition("/Contents")[2]: app.read(name) for name in names}, tmp_path)
    info = files["/Info.plist"]
    assert info["CFBundleName"] == info["CFBundleExecutable"] == "Dice and Bones"
    assert info["CFBundleVersion"] == info["CFBundleShortVersionString"] == VERSION
    assert b"org.dicebones.game" in files["/MacOS/Dice and Bones"]  # In its signature.
    assert "Resources/Dice and Bones.pck" in files["/_CodeSignature/CodeResources"]["files"]
    assert keeps_its_saves_folder(files["/Resources/Dice and Bones.pck"])


def test_the_ios_project(export, templates, tmp_path):
    shutil.copy(apple_templates() / "ios.zip", templates)
    result = export("ios")
    assert result.returncode == 0, result.stderr
    files = parsed(files_in(Path(result.stdout.strip())), tmp_path)
    project = files["dicebones.xcodeproj/project.pbxproj"]
    assert 'CFBundleDisplayName = "Dice and Bones";' in project
    assert f"MARKETING_VERSION = {VERSION};" in project
    assert "DEVELOPMENT_TEAM = ABCDE12345;" in project
    for scale in ("2x", "3x"):
        launch = files[f"dicebones/Images.xcassets/SplashImage.imageset/splash@{scale}.png"]
        with Image.open(ROOT / f"assets/store/launch@{scale}.png") as ours:
            assert launch.tobytes() == ours.tobytes()
    assert not [name for name in files["dicebones.pck"] if "assets/store" in name]


def test_the_android_bundle_as_far_as_gradle(export, root, templates, tmp_path):
    for tool in ("jdk/bin/java", "sdk/platform-tools/adb", "sdk/build-tools/35.0.0/apksigner"):
        (tmp_path / tool).parent.mkdir(parents=True)
        (tmp_path / tool).write_text("#!/bin/sh\n")
        (tmp_path / tool).chmod(0o755)
    (tmp_path / "godot/keystores").mkdir()
    (tmp_path / "godot/keystores/debug.keystore").touch()
    source = {"build.gradle": "", "gradlew": GRADLE, "res/values/keep.xml": "<resources/>"}
    write_zip(templates / "android_source.zip", source)
    tools = {"JAVA_HOME": tmp_path / "jdk", "ANDROID_HOME": tmp_path / "sdk"}
    result = export("android", "--aab", "--debug", **tools)
    assert result.stdout == f"{root}/build/android/dicebones.aab\n", result.stderr
    files = files_in(root / "android/build")
    asked = set(files["asked.txt"].decode().splitlines())
    assert {"bundleStandardDebug", f"-Pexport_version_name={VERSION}"} < asked
    assert "-Pexport_version_code=2013004" in asked
    files = parsed({name: files[name] for name in files if name.endswith(".xml")}, tmp_path)
    assert files["res/values/godot_project_name_string.xml"][0].text == "Dice & Bones"
    with Image.open(next(root.glob("android/build/res/*-xxxhdpi*/icon_foreground.*"))) as layer:
        assert layer.getpixel((60, 216))[3] == 0
