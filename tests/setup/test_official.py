"""The official engine and templates, fetched from a local server."""

import hashlib
import io
import random
import signal
import ssl
import zipfile

import pytest

from dicebones.tools._engine import debian, official
from dicebones.tools._engine.finder import find_engine
from dicebones.tools._engine.templates import install_official, is_stand_in
from dicebones.tools._errors import UserError
from tests.checkouts import (
    copy_checkout,
    dicebones,
    finish,
    refusal,
    start_dicebones,
    succeed,
    wait_for,
)

ENGINE = official.program().name
ENGINE_ZIP = f"{ENGINE}.zip"
TEMPLATES_ZIP = "Godot_v4.6.3-stable_export_templates.tpz"
CHECKSUMS = "python/dicebones/tools/_engine/official.sha512"


def archive(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o755 << 16
            zipped.writestr(member, content)
    return buffer.getvalue()


RELEASE = {
    ENGINE_ZIP: archive(
        {
            ENGINE: "#!/bin/sh\necho 4.6.3.stable.official\n",
            "bulk": random.Random(0).randbytes(1 << 20),
        }
    ),
    TEMPLATES_ZIP: archive(
        {
            "templates/version.txt": "4.6.3.stable",
            "templates/web_nothreads_release.zip": "official",
        }
    ),
}
HALF = len(RELEASE[ENGINE_ZIP]) // 2


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A copy of the project that pins the checksums of our small release."""
    root = copy_checkout(tmp_path_factory.mktemp("official") / "project")
    rows = [f"{hashlib.sha512(data).hexdigest()}  {name}\n" for name, data in RELEASE.items()]
    (root / CHECKSUMS).write_text("".join(rows))
    return root


@pytest.fixture(autouse=True)
def server(release_server, monkeypatch, tmp_path):
    release_server.files = {f"/4.6.3-stable/{name}": data for name, data in RELEASE.items()}
    monkeypatch.setenv("DICEBONES_GODOT_MIRROR", release_server.url)
    monkeypatch.setenv("DICEBONES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return release_server


@pytest.fixture
def templates(tmp_path):
    return tmp_path / "data/godot/export_templates/4.6.3.stable"


@pytest.fixture
def half_downloaded(tmp_path):
    file = tmp_path / "cache/downloads" / ENGINE_ZIP
    return lambda: file.exists() and file.stat().st_size == HALF


def engine_requests(server):
    return [first for path, first in server.requests if path.endswith(ENGINE_ZIP)]


def test_outside_debian_the_first_start_fetches_the_engine(monkeypatch, root, server, tmp_path):
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(official, "_CHECKSUMS", root / CHECKSUMS)
    assert not debian.is_available()
    assert find_engine().path == find_engine().path == tmp_path / "cache/godot-4.6.3" / ENGINE
    assert engine_requests(server) == [0]


def test_the_pinned_checksum_refuses_any_other_file(tmp_path):
    with pytest.raises(UserError, match="does not match its checksum"):
        official.install()
    assert [file.suffix for file in tmp_path.rglob("*") if file.is_file()] == [".lock"]


def test_every_build_has_a_pinned_checksum():
    for build in official._BUILDS.values():
        assert len(official._checksum(f"Godot_v{official.VERSION}-stable_{build}.zip")) == 128


def test_templates_installs_them_with_their_engine_once(root, server, templates):
    first, second = dicebones("templates", root=root), dicebones("templates", root=root)
    assert (first.returncode, first.stdout) == (0, f"{templates}\n")
    assert (templates / "web_nothreads_release.zip").read_text() == "official"
    assert official.program().exists()
    assert (second.stdout, second.stderr, len(server.requests)) == (first.stdout, "", 2)


def test_a_deleted_engine_and_a_deleted_template_are_fetched_again(monkeypatch, root, templates):
    monkeypatch.setattr(official, "_CHECKSUMS", root / CHECKSUMS)
    install_official()
    lost = [official.program(), templates / "web_nothreads_release.zip"]
    for file in lost:
        file.unlink()
    install_official()
    assert [file for file in lost if not file.exists()] == []


def test_a_host_is_trusted_only_by_the_systems_certificates(monkeypatch, root, server, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    succeed([*request.split(), *names, "-keyout", key, "-out", certificate])
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    monkeypatch.setenv("DICEBONES_GODOT_MIRROR", server.url.replace("http:", "https:"))
    monkeypatch.setattr(official, "_CHECKSUMS", root / CHECKSUMS)
    with pytest.raises(UserError, match="certificate verify failed"):
        official.install()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert official.install().exists()


def test_official_templates_replace_stand_ins(root, templates):
    web = templates / "web_nothreads_release.zip"
    templates.mkdir(parents=True)
    web.write_text("stand-in")
    web.with_name(f"{web.name}.stand-in").touch()
    assert is_stand_in(web)
    dicebones("templates", root=root)
    assert (web.read_text(), is_stand_in(web)) == ("official", False)


@pytest.mark.parametrize(("interruption", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interrupted_download_resumes(root, server, half_downloaded, interruption, status):
    server.may_finish.clear()
    process = start_dicebones("templates", root=root)
    wait_for(half_downloaded)
    process.send_signal(interruption)
    result = finish(process)
    assert result.returncode == status
    assert "Traceback" not in result.stderr
    assert not official.program().exists()
    server.may_finish.set()
    assert dicebones("templates", root=root).returncode == 0
    assert engine_requests(server) == [0, HALF]


@pytest.mark.parametrize("has_ranges", [True, False])
def test_a_dropped_connection_is_told_and_a_retry_succeeds(root, server, has_ranges):
    server.hangs_up, server.has_ranges = True, has_ranges
    assert "the connection closed early" in refusal(dicebones("templates", root=root))
    server.hangs_up = False
    assert dicebones("templates", root=root).returncode == 0


def test_two_at_once_download_once(root, server, half_downloaded):
    server.may_finish.clear()
    first = start_dicebones("templates", root=root)
    wait_for(half_downloaded)
    second = start_dicebones("templates", root=root)
    assert "Waiting for another process" in second.stderr.readline()
    server.may_finish.set()
    assert (finish(first).returncode, finish(second).returncode) == (0, 0)
    assert len(server.requests) == len(RELEASE)


def test_without_a_network_the_other_way_is_named(root, dead_url):
    message = refusal(dicebones("templates", root=root, env={"DICEBONES_GODOT_MIRROR": dead_url}))
    assert "Connection refused" in message
    assert "./run templates --from-packages" in message
