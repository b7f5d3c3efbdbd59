"""What set-up assumes about Windows and macOS, where a folder or a value can stand in for them."""

import sysconfig
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from _pythonscript_setup import interpreter
from _pythonscript_setup.errors import InstallError
from dicebones.tools._engine import official
from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.templates import template_folder
from dicebones.tools._errors import UserError
from dicebones.tools._interpreter import platform_obstacle


@pytest.mark.parametrize(
    ("python", "program"),
    [
        ("win-amd64", "Godot_v4.6.3-stable_win64_console.exe"),
        ("win-arm64", "Godot_v4.6.3-stable_windows_arm64_console.exe"),
        ("macosx-10.9-universal2", "Godot.app/Contents/MacOS/Godot"),
        ("macosx-14.0-arm64", "Godot.app/Contents/MacOS/Godot"),
        ("linux-aarch64", "Godot_v4.6.3-stable_linux.arm64"),
    ],
)
def test_the_engine_is_chosen_for_the_interpreter_not_the_processor(monkeypatch, python, program):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    assert official.program().as_posix().endswith(f"godot-4.6.3/{program}")


def test_no_engine_is_fetched_that_could_not_load_this_python(monkeypatch):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win32")
    with pytest.raises(UserError, match=r"built for win32\. Use a 64-bit Python"):
        official.install()


def test_pythons_that_our_downloads_do_not_suit_are_passed_over():
    assert "32-bit" in platform_obstacle("win32", 32, (3, 13))
    assert "3.12 and later" in platform_obstacle("win-arm64", 64, (3, 11))
    assert not platform_obstacle("win-arm64", 64, (3, 12))
    assert not platform_obstacle("win-amd64", 64, (3, 11))


@pytest.mark.parametrize(
    ("path", "is_library"),
    [
        (PurePosixPath("/usr/lib/libpython3.11.so.1.0"), True),
        (PurePosixPath("/opt/conda/lib/libpython3.13.dylib"), True),
        (PurePosixPath("/Library/Frameworks/Python.framework/Versions/3.13/Python"), True),
        (PureWindowsPath(r"C:\Python313\PYTHON313.DLL"), True),
        (PurePosixPath("/home/ana.sousa/conda/bin/python3.15"), False),
        (PurePosixPath("/Library/Frameworks/Python.framework/Versions/3.13/bin/python3"), False),
    ],
)
def test_an_executable_is_not_taken_for_the_library(path, is_library):
    assert interpreter.is_library(path) == is_library


@pytest.mark.parametrize(
    ("system", "folder", "remedy"),
    [
        ("linux", "usr/lib", "apt install libpython3"),
        ("linux", "miniforge/conda-meta", "another conda environment"),
        ("darwin", ".pyenv/lib", "--enable-shared"),
        ("darwin", "opt/lib", "python.org"),
        ("win32", "WindowsApps/Lib", "Microsoft Store"),
    ],
)
def test_the_remedy_suits_where_the_python_is_from(monkeypatch, tmp_path, system, folder, remedy):
    prefix = tmp_path.parent / f"python-{len(remedy)}{system}"
    (prefix / folder).mkdir(parents=True)
    monkeypatch.setattr("find_libpython.find_libpython", lambda: None)
    monkeypatch.setattr("sys.base_prefix", str((prefix / folder).parent))
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(InstallError, match=remedy):
        interpreter.libpython()


@pytest.mark.parametrize(
    ("binary", "marker", "data"),
    [
        ("real/godot", "real/_sc_", "real/editor_data"),
        ("real/godot", "_sc_", "home/.local/share/godot"),
        ("apps/Godot.app/Contents/MacOS/Godot", "apps/._sc_", "apps/editor_data"),
        ("apps/G.app/Contents/MacOS/Godot", "apps/G.app/Contents/MacOS/_sc_", "apps/editor_data"),
    ],
)
def test_templates_go_where_a_linked_engine_looks(
    fake_engine, monkeypatch, tmp_path, binary, marker, data
):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", "relative, so Godot ignores it")
    (tmp_path / "link").symlink_to(fake_engine(binary, "4.6.stable"))
    (tmp_path / marker).touch()
    found = template_folder(Engine(tmp_path / "link", "4.6.stable"))
    assert found == tmp_path / data / "export_templates/4.6.stable"
