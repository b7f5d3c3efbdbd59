"""`doctor` on a machine that works, and on machines that do not."""

import platform
import re
import shutil

import pytest

from dicebones.tools._paths import ROOT
from tests.checkouts import copy_checkout, dicebones


def entries(result):
    assert "Traceback" not in result.stderr
    return dict(re.findall(r"^(\w+) +(.*(?:\n .*)*)", result.stdout, re.MULTILINE))


def test_it_names_every_fault_and_no_password(tmp_path):
    (tmp_path / "ludo.yaml").write_text("colour: blue\n")
    env = {"GODOT": tmp_path / "absent", "DICEBONES_CONFIG": tmp_path}
    result = dicebones("doctor", env=env | {"GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD": "hush"})
    found = entries(result)
    assert result.returncode == 2
    assert "Tuning, Engine" in result.stderr
    assert "ludo.yaml:1" in found["Tuning"]
    assert "absent does not run" in found["Engine"]
    assert "libpython" in found["Library"]
    assert "hush" not in result.stdout


@pytest.mark.slow
def test_it_proves_the_binding_by_running_python_in_the_engine(engine):
    result = dicebones("doctor")
    found = entries(result)
    assert result.returncode == 0, result.stdout
    assert found["Engine"].endswith(str(engine))
    assert found["Templates"].startswith("none in ")
    assert found["Binding"].startswith(f"loads: Python {platform.python_version()} runs in Godot 4")
    assert found["Menu"].startswith("opens")


@pytest.mark.slow
def test_a_binding_that_does_not_load_fails_it(engine, tmp_path):
    root, addon = copy_checkout(tmp_path / "project"), "addons/pythonscript"
    shutil.copytree(ROOT / addon, root / addon, dirs_exist_ok=True)
    (root / addon / ".build/pythonscript.so").write_text("Not a library.")
    result = dicebones("doctor", root=root)
    assert result.returncode == 2
    assert "Can't open dynamic library" in entries(result)["Binding"]
