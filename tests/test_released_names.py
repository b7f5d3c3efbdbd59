"""A program written against a release keeps working: no public name or argument has gone."""

import subprocess

import griffe
import pytest

from dicebones.tools._paths import ROOT

RELEASES = ["3c46029"]
PACKAGES = {
    "dicebones": "python",
    "godot": "addons/pythonscript",
    "python_export": "addons/python_export",
}


def breakages(package, old_folder, new_folder):
    old, new = (
        griffe.load(package, search_paths=[folder], allow_inspection=False)
        for folder in (old_folder, new_folder)
    )
    return [
        breakage.explain()
        for breakage in griffe.find_breaking_changes(old, new)
        if not is_harmless(breakage)
    ]


def is_harmless(breakage):
    """griffe does not look through to the engine's classes, which are made as they are needed."""
    changed = breakage.obj
    if changed.name == "godot/_engine/*":
        return True
    if breakage.kind is griffe.BreakageKind.CLASS_REMOVED_BASE:
        inherited = {base.canonical_path for each in changed.mro() for base in each.bases}
        return breakage.old_value[0].canonical_path in inherited
    if breakage.kind is griffe.BreakageKind.OBJECT_REMOVED and changed.name == "__init__":
        return len(changed.parameters) == 1
    return breakage.kind is griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_released_has_gone(release, tmp_path):
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.xfail(f"This copy's history does not reach back to {release}.")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive.stdout, check=True)
    for package, folder in PACKAGES.items():
        assert breakages(package, tmp_path / folder, ROOT / folder) == []


@pytest.mark.parametrize("later", ["", "def roll(): ...", "def roll(faces): ...", "_roll = 1"])
def test_a_lost_name_or_argument_is_noticed(tmp_path, later):
    for version, source in [("old", "def roll(sides): ..."), ("new", later)]:
        (tmp_path / version).mkdir()
        (tmp_path / version / "dice.py").write_text(source)
    assert breakages("dice", tmp_path / "old", tmp_path / "new")
