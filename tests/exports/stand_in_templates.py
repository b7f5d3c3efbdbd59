"""Templates for the platforms whose own we lack. Godot's export runs on them; the result cannot."""

import struct
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebones.tools._cache import made_once
from dicebones.tools._engine import debian
from dicebones.tools._paths import cache_folder
from dicebones.tools._system import MissingSoftwareError
from tests.checkouts import succeed

# It does what Godot asks of Gradle last, and keeps what it was asked.
GRADLE = """#!/bin/sh
printf '%s\\n' "$@" >> "$(dirname "$0")/asked.txt"
for word; do
    case $word in
        -Pexport_path=file:*) folder=${word#*:};;
        -Pexport_filename=*) echo bundle > "$folder/${word#*=}";;
    esac
done
"""


def write_zip(file, members):
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100755 << 16
            archive.writestr(member, content)


def apple_templates():
    """A folder with macos.zip and ios.zip, made from the skeletons in Godot's source."""
    if not debian.is_available():
        raise MissingSoftwareError("This needs Debian's source package of Godot.")
    return made_once(cache_folder() / "apple-skeletons", "fetching Godot's source", _fill)


def _fill(folder):
    with TemporaryDirectory() as name:
        apt = debian.private_apt(Path(name), "deb-src")
        succeed([*apt, "update"])
        succeed([*apt, "source", "--download-only", "godot"], cwd=name)
        files = {}
        with tarfile.open(next(Path(name).glob("godot_*.orig.tar.*")), "r|*") as source:
            for member in source:
                if member.isfile() and (path := member.name.partition("/misc/dist/")[2]):
                    files[path] = source.extractfile(member).read()
    macos = {name: data for name, data in files.items() if name.startswith("macos_template.app/")}
    macos["macos_template.app/Contents/MacOS/godot_macos_release.universal"] = _empty_mach_o()
    write_zip(folder / "macos.zip", macos)
    xcode = "apple_embedded_xcode/"
    ios = {name[len(xcode) :]: data for name, data in files.items() if name.startswith(xcode)}
    ios["libgodot.ios.release.xcframework/ios-arm64/libgodot.a"] = b"!<arch>\n"
    write_zip(folder / "ios.zip", {name: ios[name] for name in ios if "visionos" not in name})


def _empty_mach_o():
    """An arm64 program with no code, but with the parts that signing it changes."""
    page = 0x4000

    def segment(name, start, section=b""):
        layout = (0x19, 72 + len(section), name, start, page, start, page, 1, 1, bool(section), 0)
        return struct.pack("<2I16s4Q4I", *layout) + section

    code = struct.pack("<16s16s2Q8I", b"__text", b"__TEXT", page // 2, 4, page // 2, *[0] * 7)
    commands = segment(b"__TEXT", 0, code) + segment(b"__LINKEDIT", page)
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 2, 2, len(commands), 0, 0)
    return (header + commands).ljust(2 * page, b"\0")
