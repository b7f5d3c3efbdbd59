"""`export` when something is wrong or missing, and the presets that it uses."""

import configparser
import json
import re
import signal
import socket
import tarfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from dicebones.tools._engine.project import private_settings
from dicebones.tools._engine.web_stand_in import repack
from dicebones.tools._errors import UserError
from dicebones.tools._export.platforms import PLATFORMS
from dicebones.tools._paths import ROOT
from dicebones.tools._tuning.folders import BASE_VARIABLE
from tests.checkouts import (
    copy_warm_checkout,
    dicebones,
    finish,
    refusal,
    start_dicebones,
    wait_for,
)
from tests.exports.browser import SMALL, Visit, serving
from tests.exports.packs import read_pack
from tests.playing import actions_in

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def root(tmp_path_factory, engine):
    """A copy of the project that may be broken, under a name that a shell would misread."""
    return copy_warm_checkout(tmp_path_factory.mktemp("export") / "$cheap `project`")


@pytest.fixture(scope="module")
def first_build(root, with_templates):
    result = dicebones("export", "linux", root=root, env=with_templates)
    assert result.stdout == f"{root}/build/linux/dicebones.x86_64\n", result.stderr
    assert "for local use only" in result.stderr
    return listing(root / "build/linux")


@pytest.fixture
def new_user(tmp_path, engine):
    return private_settings(tmp_path)


def listing(folder):
    return {file.name: file.stat().st_mtime_ns for file in folder.iterdir()}


def contents(pack):
    """Godot gives random ids to nodes and files that have none, so there only sizes match."""
    has_ids = (".scn", "uid_cache.bin")
    files = read_pack(pack)
    return {name: len(data) if name.endswith(has_ids) else data for name, data in files.items()}


def test_builds_are_kept_out_of_the_editors_sight(root, first_build):
    assert (root / "build/.gdignore").exists()


@pytest.mark.parametrize(
    ("file", "mistake"),
    [
        ("python/dicebones/games.py", "import os"),
        ("config/ludo.yaml", "colour: blue"),
    ],
)
def test_a_mistake_is_named_and_keeps_the_last_build(
    root, first_build, with_templates, file, mistake
):
    good = (root / file).read_text()
    (root / file).write_text(f"{good}{mistake}\n")
    result = dicebones("export", "linux", root=root, env=with_templates | {BASE_VARIABLE: None})
    (root / file).write_text(good)
    assert f"{Path(file).name}:{len(good.splitlines()) + 1}" in refusal(result)
    assert listing(root / "build/linux") == first_build


def test_the_editors_own_export_gives_the_same_pack(root, first_build, with_templates, tmp_path):
    arguments = ["--headless", "--export-release", "Linux", tmp_path / "game.x86_64"]
    assert dicebones("godot", *arguments, root=root, cwd=root, env=with_templates).returncode == 0
    assert contents(tmp_path / "game.pck") == contents(root / "build/linux/dicebones.pck")


def test_tuning_is_baked_in_and_the_users_other_files_stay(root, tmp_path):
    (tmp_path / "dungeon.yaml").write_text("player: {max_hp: 37}")
    options = ["--pack-only", "--config", ".", "--out", "."]
    result = dicebones("export", "linux", *options, root=root, cwd=tmp_path)
    assert result.stdout == "dicebones.pck\n"
    assert sorted(listing(tmp_path)) == ["dicebones.pck", "dungeon.yaml"]
    tuning = json.loads(read_pack(tmp_path / "dicebones.pck")["_compiled/project_data.txt"])
    assert tuning["dungeon"]["player"]["max_hp"] == 37


def test_a_bug_in_a_browser_is_reported_and_saves_nothing(root, with_templates, browser):
    script = root / "python/dicebones/nodes/dungeon/dungeon.py"
    good = script.read_text()
    bug = '        assert direction != "up"\n'
    saving = "        if not self.save():\n"
    script.write_text(good.replace(saving, bug + saving))
    line = script.read_text().splitlines(keepends=True).index(bug) + 1
    result = dicebones("export", "web", root=root, env=with_templates)
    script.write_text(good)
    assert result.returncode == 0, result.stderr
    with serving(root / "build/web") as server, browser.new_context(**SMALL) as context:
        tab = Visit(context, server.url)
        tab.open("?game=dungeon&seed=7")
        tab.press_arrow(None, "left")
        wait_for(lambda: tab.read("dungeon.json"))
        tab.press_arrow(None, "up")
        assert "The game has stopped" in tab.page.wait_for_selector("#problem").inner_text()
        assert f"dungeon/dungeon.py:{line}: AssertionError" in tab.errors
        tab.errors.clear()
        tab.page.reload()
        tab.await_game()
        assert actions_in(tab.read("dungeon.json")) == ["left"]


def test_serve_prints_its_address_and_stops_on_ctrl_c(root, with_templates):
    (root / "build/web").mkdir(parents=True, exist_ok=True)
    (root / "build/web/index.wasm").write_text("From a release that did not compress it.")
    process = start_dicebones("serve", "--port", "0", root=root, env=with_templates)
    try:
        url = process.stdout.readline().strip()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url), finish(process).stderr
        with urlopen(f"{url}index.js") as response:
            assert response.headers["Content-Type"] == "text/javascript"
        assert not (root / "build/web/index.wasm").exists()
    finally:
        process.send_signal(signal.SIGINT)
    assert finish(process).returncode == 0


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_missing_template_names_the_next_step(platform, new_user, tmp_path):
    message = refusal(dicebones("export", platform, "--out", tmp_path / "out", env=new_user))
    assert "./run templates " in message
    assert ("--from-packages" in message) == (platform in ("linux", "web"))


def test_serve_without_a_template_names_both_ways_to_get_one(new_user):
    message = refusal(dicebones("serve", "--port", "0", env=new_user))
    assert re.findall(r"run (templates(?: --from-packages)?)", message) == [
        "templates",
        "templates --from-packages",
    ]


def test_serve_names_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot use port {port}" in refusal(dicebones("serve", "--port", port))


def test_a_web_stand_in_with_other_content_is_refused(tmp_path):
    with tarfile.open(tmp_path / "package.tgz", "w:gz") as package:
        package.add(__file__, "package/godot/index.wasm")
    with pytest.raises(UserError, match=r"index\.wasm .* does not match its checksum"):
        repack(tmp_path / "package.tgz", tmp_path / "web.zip")


def test_each_platform_has_a_preset_with_its_files_and_no_secret():
    text = (ROOT / "export_presets.cfg").read_text()
    presets = configparser.ConfigParser(interpolation=None, allow_no_value=True, strict=False)
    presets.read_string(text)
    paths = {
        json.loads(each["name"]): each["export_path"] for each in presets.values() if "name" in each
    }
    for name, platform in PLATFORMS.items():
        assert paths[platform.preset] == f'"build/{name}/{platform.file}"'
    assert all((ROOT / file).exists() for file in re.findall(r'="res://(.+)"', text))
    assert not re.findall(r'(?:password|keystore|_key|certificate)\S*="[^"]', text)
