"""Which engine is chosen, and what a wrong one is told."""

import os

import pytest

from dicebones.tools._engine import debian, official
from dicebones.tools._engine.finder import find_engine, inspect
from dicebones.tools._errors import UserError


@pytest.fixture(autouse=True)
def machine_without_godot(monkeypatch, tmp_path):
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setenv("DICEBONES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))


def test_the_variable_wins_over_path_which_wins_over_the_cache(monkeypatch, fake_engine):
    cached = fake_engine(debian.program("godot"), "4.6.3.stable.debian")
    assert find_engine().path == cached
    on_path = fake_engine("bin/godot4", "4.6.stable.official.89cea1439")
    assert find_engine().path == on_path
    chosen = fake_engine("my engine", "4.7.1.stable.official.0")
    monkeypatch.setenv("GODOT", str(chosen))
    assert find_engine().path == chosen


def test_an_old_engine_on_path_is_passed_over(fake_engine):
    fake_engine("bin/godot", "3.5.3.stable.official")
    cached = fake_engine(official.program(), "4.6.3.stable.official")
    assert find_engine().path == cached


@pytest.mark.parametrize(
    ("printed", "template_folder"),
    [
        ("4.6.stable.official.89cea1439", "4.6.stable"),
        ("4.6.3.stable.debian4.6.3+ds-2", "4.6.3.stable"),
        ("4.10.beta2.mono.official.1", "4.10.beta2.mono"),
    ],
)
def test_any_4x_from_46_is_accepted(fake_engine, printed, template_folder):
    assert inspect(fake_engine("godot", printed)).version == template_folder


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("4.5.1.stable.official", "is Godot 4.5.1.stable. The project needs 4.6"),
        ("5.6.stable.official", "is Godot 5.6.stable. The project needs 4.6"),
        ("Python 3.11.7", "is not a Godot engine"),
    ],
)
def test_a_wrong_engine_in_the_variable_is_refused(monkeypatch, fake_engine, printed, cause):
    fake_engine("bin/godot", "4.6.stable.official")
    monkeypatch.setenv("GODOT", str(fake_engine("chosen", printed)))
    with pytest.raises(UserError, match=f"(?s){cause}.*Correct or unset GODOT"):
        find_engine()


def test_a_missing_engine_in_the_variable_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("GODOT", str(tmp_path / "absent"))
    with pytest.raises(UserError, match="absent does not run"):
        find_engine()


def test_debian_without_a_network_says_what_to_do(monkeypatch, tmp_path, dead_url):
    monkeypatch.setenv("PATH", os.defpath)
    if not debian.is_available():
        pytest.skip("This needs Debian.")
    monkeypatch.setattr(debian, "_mirror", lambda: dead_url)
    (tmp_path / "apt.conf").write_text('Acquire::Retries "0";')
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    with pytest.raises(UserError, match=r"(?s)Check the network.*set GODOT.*Connection refused"):
        debian.install()
    assert not debian.program("godot").parent.exists()
