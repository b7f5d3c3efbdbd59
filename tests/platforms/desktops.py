"""What a new Mac and signing for Windows do, imitated on Linux.

Run it with `./run test tests/platforms/desktops.py`.
"""

import os
import shutil
from pathlib import Path

import pytest
from pip._vendor import distlib

from dicebones.tools._export.build import has_signature
from dicebones.tools._system import Software, require_software
from dicebones.tools._venv import require
from tests.checkouts import copy_checkout, dicebones, refusal, succeed
from tests.exports.test_store_builds import VERSION, export, root, templates  # noqa: F401


def test_a_cc_that_only_prints_an_error_gives_way_to_ziglang(engine, tmp_path):
    require("cc")
    fresh = copy_checkout(tmp_path / "project")
    (tmp_path / "cc").write_text("#!/bin/sh\necho No developer tools were found. >&2; exit 1\n")
    (tmp_path / "cc").chmod(0o755)
    (tmp_path / "hello.py").write_text("def main(): print('hello')\n")
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "CC": None}
    result = dicebones("script", tmp_path / "hello.py", root=fresh, env=env)
    assert result.stdout == "hello\n", result.stderr
    assert "with ziglang" in result.stderr


@pytest.fixture
def certificate(templates, tmp_path):  # noqa: F811
    """What signs with a certificate of our own. Any program will do as the template."""
    require_software(Software("osslsigncode", "osslsigncode", lambda: shutil.which("osslsigncode")))
    program = Path(distlib.__file__).with_name("t64.exe")
    shutil.copy(program, templates / "windows_release_x86_64.exe")
    for command in (
        "req -x509 -nodes -newkey rsa:2048 -subj /CN=test -keyout key.pem -out key.pem",
        "pkcs12 -export -in key.pem -out mine.pfx -passout pass:right",
    ):
        succeed(["openssl", *command.split()], cwd=tmp_path)
    return {"GODOT_WINDOWS_CODESIGN_IDENTITY": tmp_path / "mine.pfx"}


def test_a_windows_build_is_kept_only_if_it_could_be_signed(export, root, certificate):  # noqa: F811
    presets = root / "export_presets.cfg"  # A timestamp would need a server.
    signing = "codesign/enable=true"
    presets.write_text(presets.read_text().replace(signing, f"{signing}\ncodesign/timestamp=false"))
    program = root / "build/windows/dicebones.exe"
    assert refusal(export("windows", **certificate, GODOT_WINDOWS_CODESIGN_PASSWORD="wrong"))
    assert not program.exists()
    result = export("windows", **certificate, GODOT_WINDOWS_CODESIGN_PASSWORD="right")
    assert result.returncode == 0, result.stderr
    assert has_signature(program)
    assert f"{VERSION}.0".encode("utf-16-le") in program.read_bytes()


def test_a_signer_that_fails_in_silence_is_noticed(export, certificate, tmp_path):  # noqa: F811
    """On Windows, Godot goes on in this way whatever signtool has said."""
    (tmp_path / "osslsigncode").write_text(
        '#!/bin/sh\necho "No certificates were found"\n'
        'for last; do :; done; cp "${last%_signed}" "$last"\n'
    )
    (tmp_path / "osslsigncode").chmod(0o755)
    message = refusal(export("windows", PATH=f"{tmp_path}{os.pathsep}{os.defpath}", **certificate))
    assert "No certificates were found\nSigning failed" in message
