"""What an export says is missing before it starts, and the files that the presets name."""

import math

import pytest
from PIL import Image

from dicebones.tools._engine.finder import Engine
from dicebones.tools._errors import UserError
from dicebones.tools._export import needs, settings
from dicebones.tools._export.platforms import ANDROID_BUNDLE, PLATFORMS
from dicebones.tools._paths import ROOT
from tests.checkouts import dicebones, refusal

KEY = "GODOT_ANDROID_KEYSTORE_RELEASE_"
ANDROID = PLATFORMS["android"]


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file of a project, an engine or a machine that starts with nothing installed."""

    def write(name, text=""):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    for name in ("project.godot", "export_presets.cfg"):
        write(name, (ROOT / name).read_text())
    write("_sc_")
    monkeypatch.setattr(settings, "ROOT", tmp_path)
    for name in ("JAVA_HOME", "ANDROID_HOME", "PATH"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    for name in ("PATH", "USER", "PASSWORD"):
        monkeypatch.delenv(KEY + name, raising=False)
    return write


@pytest.fixture
def missing(tmp_path, write):
    def missing(platform, debug=False):
        try:
            needs.require_all(Engine(tmp_path / "godot", "4.7.stable"), platform, debug)
        except UserError as error:
            return str(error).split("\n- ")[1:]
        return []

    return missing


def test_android_names_all_four_at_once_and_a_debug_build_needs_no_key(missing):
    template, java, sdk, key = missing(ANDROID)
    assert "android_release.apk" in template
    assert "OpenJDK 17" in java
    assert "platform-tools and build-tools" in sdk
    assert f"{KEY}PATH, {KEY}USER, {KEY}PASSWORD" in key
    assert missing(ANDROID, debug=True) == [template.replace("release.", "debug."), java, sdk]
    assert "android_source.zip" in missing(ANDROID_BUNDLE)[0]


def test_what_was_entered_in_the_editor_counts(missing, write, tmp_path, monkeypatch):
    for file in ("jdk/bin/java", "sdk/platform-tools/adb", "sdk/build-tools/35/apksigner", "a key"):
        write(file)
    write("editor_data/export_templates/4.7.stable/android_release.apk")
    write(
        "editor_data/editor_settings-4.6.tres",
        f'[resource]\nexport/android/java_sdk_path = "{tmp_path}/jdk"\n'
        f'export/android/android_sdk_path = "{tmp_path}/sdk"\n',
    )
    write(
        ".godot/export_credentials.cfg",
        f'[preset.4.options]\nkeystore/release="{tmp_path}/a key"\n'
        'keystore/release_user="me"\nkeystore/release_password="a\\"\n[b]"\n',
    )
    assert missing(ANDROID) == []
    monkeypatch.setenv(f"{KEY}PATH", "~/typo")
    assert missing(ANDROID) == ["There is no keystore at ~/typo. Give its full path."]


def test_ios_names_the_template_the_version_and_the_team(missing, write):
    write("project.godot", '[application]\nconfig/version="1.0-beta"\n')
    template, version, team = missing(PLATFORMS["ios"])
    assert "ios.zip" in template
    assert '"1.0-beta"' in version
    assert "Project > Export > iOS" in team


def test_signing_for_windows_needs_a_tool_a_certificate_and_its_type(missing, write, monkeypatch):
    assert len(missing(PLATFORMS["windows"])) == 1
    presets = (ROOT / "export_presets.cfg").read_text()
    write("export_presets.cfg", presets.replace("codesign/enable=false", "codesign/enable=true"))
    _, tool, certificate = missing(PLATFORMS["windows"])
    assert "osslsigncode" in tool
    assert "GODOT_WINDOWS_CODESIGN_IDENTITY " in certificate
    monkeypatch.setenv("GODOT_WINDOWS_CODESIGN_IDENTITY", "mine.pfx")
    monkeypatch.setattr("shutil.which", lambda tool: tool)
    monkeypatch.setattr("sys.platform", "win32")
    assert "IDENTITY_TYPE=1" in missing(PLATFORMS["windows"])[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["ios", "--aab"], "is for android"), (["web", "--debug", "--pack-only"], "uses none")],
)
def test_options_that_do_not_go_together_are_refused(arguments, cause):
    assert cause in refusal(dicebones("export", *arguments))


@pytest.mark.parametrize("layer", ["foreground", "monochrome"])
def test_no_launcher_can_crop_the_android_icon(layer):
    with Image.open(
        ROOT
        / settings.Preset("Android")
        .get(f"launcher_icons/adaptive_{layer}_432x432")
        .removeprefix("res://")
    ) as picture:
        alpha = picture.getchannel("A").tobytes()
    drawn = (divmod(index, 432) for index, value in enumerate(alpha) if value)
    assert 100 < max(math.dist(point, (215.5, 215.5)) for point in drawn) <= 432 * 33 / 108
