"""What each preset in export_presets.cfg makes, and from which template."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Platform:
    """One target of `export`."""

    preset: str
    file: str
    template_pattern: str
    has_stand_in: bool = False
    superseded: tuple[str, ...] = ()
    """Files that an earlier build may have left, and that must not ship beside this one."""

    def template(self, debug: bool = False) -> str:
        """The template's file name."""
        return self.template_pattern.format(kind="debug" if debug else "release")


PLATFORMS = {
    "linux": Platform("Linux", "dicebones.x86_64", "linux_{kind}.x86_64", has_stand_in=True),
    "windows": Platform(
        "Windows",
        "dicebones.exe",
        "windows_{kind}_x86_64.exe",
        superseded=("dicebones.console.exe",),
    ),
    "macos": Platform("macOS", "dicebones.zip", "macos.zip"),
    "android": Platform("Android", "dicebones.apk", "android_{kind}.apk"),
    "ios": Platform("iOS", "dicebones.ipa", "ios.zip"),
    "web": Platform(
        "Web",
        "index.html",
        "web_nothreads_{kind}.zip",
        has_stand_in=True,
        superseded=("index.wasm", "index.wasm.gz", "index.pck", "index.pck.gz"),
    ),
}
ANDROID_BUNDLE = replace(
    PLATFORMS["android"], file="dicebones.aab", template_pattern="android_source.zip"
)
