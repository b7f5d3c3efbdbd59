"""What each preset in export_presets.cfg makes, and what it needs."""

from dataclasses import dataclass

from dicebones.tools._engine.templates import WEB_RELEASE
from dicebones.tools._paths import PROGRAM


@dataclass(frozen=True)
class Platform:
    """One target of `export`."""

    preset: str
    file: str
    template: str
    has_stand_in: bool = False
    advice: str = ""
    """The next step when Godot finds the machine or the preset not set up for this platform."""


PLATFORMS = {
    "linux": Platform("Linux", "dicebones.x86_64", "linux_release.x86_64", has_stand_in=True),
    "windows": Platform("Windows", "dicebones.exe", "windows_release_x86_64.exe"),
    "macos": Platform("macOS", "dicebones.zip", "macos.zip"),
    "android": Platform(
        "Android",
        "dicebones.apk",
        "android_release.apk",
        advice=f"Install OpenJDK 17 and the Android SDK, run `{PROGRAM} edit`, and name both under "
        "Editor > Editor Settings > Export > Android. A release also needs a keystore.",
    ),
    "ios": Platform(
        "iOS",
        "dicebones.ipa",
        "ios.zip",
        advice=f"Run `{PROGRAM} edit`, and enter your App Store Team ID under "
        "Project > Export > iOS. The result is a project for Xcode to build and sign.",
    ),
    "web": Platform("Web", "index.html", WEB_RELEASE, has_stand_in=True),
}
