"""Windows under Wine, with conda-forge's CPython, for a user whose name is not plain ASCII.

Run it with `./run test tests/platforms/wine.py`. It needs micromamba, unless WINDOWS_PYTHON names
the folder of a Windows CPython. No Windows Godot is packaged, so set-up is given what the Linux
engine says about itself, and the binding's DLL is loaded by a program that has no engine in it.
Under Wine 8 zig cannot write its cache, so the zig on this side builds the DLL.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._system import Software, require_software
from dicebones.tools._venv import require
from tests.checkouts import copy_checkout, dicebones, finish, refusal, start, succeed
from tests.playing import LUDO_ENDING

USER = "রফিক Müller"
BUILD = "addons/pythonscript/.build"
ZIG = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu"]
HAND_OVER_THE_DLL = "import shutil, sys; shutil.copy('C:/engine/built.dll', sys.argv[-1])"
RECORDED_ENGINE = """@echo off
copy C:\\engine\\dump\\* . >nul
"""
# Python imports this as it starts, which is as far as the DLL can get without an engine.
REPORT_AND_WAIT = """
import _cffi_backend, ctypes, json, os, sqlite3, ssl, sys, time
print(json.dumps(sys.prefix), flush=True)
while not os.path.exists("C:/may-end"):
    time.sleep(0.1)
os._exit(0)
"""


class Windows:
    def __init__(self, folder):
        self.drive = folder / "drive_c"
        self.checkout = self.drive / "users" / USER / "Dice and Bones"
        ours = [name for name in os.environ if name.startswith(("XDG_", "DICEBONES_", "PYTHON"))]
        self.env = dict.fromkeys([*ours, "PIP_FIND_LINKS", "GODOT", "CI"])
        self.env |= {"WINEPREFIX": folder, "WINEDEBUG": "-all", "USER": USER, "LC_ALL": "C.UTF-8"}
        self.env |= {"WINEPATH": r"C:\Python"}
        if "PIP_CERT" in os.environ:
            self.env["PIP_CERT"] = f"Z:{os.environ['PIP_CERT']}"

    def start(self, *command, env=None):
        # Wine can hand a pipe to Python as its input, but not /dev/null.
        piped = ["sh", "-c", ': | wine "$@"', "sh", *command]
        return start(piped, self.env | (env or {}), cwd=self.checkout, errors="replace")

    def run(self, *arguments, env=None):
        return finish(self.start(r"C:\Python\python.exe", "run", *arguments, env=env))

    def python(self, code):
        result = finish(self.start(r".venv\Scripts\python.exe", "-X", "utf8", "-c", code))
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()


@pytest.fixture(scope="module")
def windows(tmp_path_factory, engine):
    require_software(Software("Wine", "wine wine64", lambda: shutil.which("wine")))
    windows = Windows(tmp_path_factory.mktemp("wine"))
    succeed(["wine", "winecfg", "-v", "win10"], windows.env)
    python = windows.drive / "Python"
    if given := os.environ.get("WINDOWS_PYTHON"):
        shutil.copytree(given, python)
    else:
        create = ["micromamba", "create", "--yes", "--platform=win-64", "--channel=conda-forge"]
        succeed([*create, "--prefix", python, "python=3.11"])
    copy_checkout(windows.checkout)
    shutil.copytree(ROOT / "tests", windows.checkout / "tests")
    shutil.copytree(ROOT / "docs", windows.checkout / "docs")
    (windows.drive / "engine/dump").mkdir(parents=True)
    for name in ("extension_api.json", "gdextension_interface.h"):
        shutil.copy(ROOT / BUILD / name, windows.drive / "engine/dump")
    (windows.drive / "engine/godot.cmd").write_text(RECORDED_ENGINE, newline="\r\n")
    yield windows
    finish(start(["wineserver", "--kill"], windows.env))


@pytest.fixture(scope="module")
def installed(windows):
    require("cc")
    godot = r"C:\engine\godot.cmd"
    installer = [r".venv\Scripts\python.exe", "addons/pythonscript/install.py", "--godot", godot]
    assert "pip install ziglang" in refusal(finish(windows.start(*installer)))
    sources = windows.checkout.glob("addons/pythonscript/native/*.c")
    options = ["-std=c11", "-O2", "-shared", "-fvisibility=hidden", f"-I{windows.checkout / BUILD}"]
    succeed([*ZIG, *options, *sources, "-o", windows.drive / "engine/built.dll"])
    (windows.drive / "engine/cc.py").write_text(HAND_OVER_THE_DLL)
    compiler = r'"C:\Python\python.exe" C:/engine/cc.py'
    return finish(windows.start(*installer, env={"CC": compiler}))


def test_the_first_start_makes_the_venv_and_the_second_does_nothing(windows):
    first = windows.run("--help")
    assert first.returncode == 0, first.stderr
    assert "Installing Python packages (play)" in first.stderr
    second = finish(windows.start("cmd", "/c", r".\run", "--help"))
    assert (second.returncode, second.stdout, second.stderr) == (0, first.stdout, "")
    assert finish(windows.start("cmd", "/c", r".\run", "plya")).returncode == 2


def test_the_command_line_gives_what_it_does_on_linux(windows):
    (windows.checkout / "খেলা 1.json").write_text(json.dumps(LUDO_ENDING), "utf-16")
    for arguments in (["replay", "খেলা 1.json"], ["simulate", "dungeon", "--games=20", "--json"]):
        expected = dicebones(*arguments, cwd=windows.checkout).stdout
        result = windows.run(*arguments)
        assert result.returncode == 0, result.stderr
        assert json.loads(result.stdout) == json.loads(expected)
    assert "নেই.json: cannot be read" in refusal(windows.run("replay", "নেই.json"))


def test_doctor_names_the_windows_download_that_failed(windows):
    result = windows.run("doctor", env={"DICEBONES_GODOT_MIRROR": "file:///C:/absent"})
    assert result.returncode == 2, result.stderr
    assert rf"C:\users\{USER}\AppData\Local\dicebones\Cache" in result.stdout
    assert "python311.dll" in result.stdout
    assert "Godot_v4.6.3-stable_win64.exe.zip" in result.stdout


def test_a_second_server_does_not_take_the_first_ones_port(windows):
    code = """
from dicebones.tools._export.server import listen
first, second = listen("."), listen(".")
print(first.server_port != second.server_port)"""
    assert windows.python(code) == "True"


def test_a_word_to_a_dead_engine_is_an_error_of_ours(windows):
    code = """
import os, sys, time
from dicebones.tools._remote.link import EngineError, Link
link = Link([sys.executable, "-c", ""], os.environ)
while link.is_healthy():
    time.sleep(0.1)
try:
    link.ask("1")
except EngineError as error:
    print(error)"""
    assert windows.python(code) == "The engine has stopped."


def test_the_logic_tests_pass(windows):
    result = windows.run("test", "tests/logic", "-q")
    assert result.returncode == 0, result.stdout + result.stderr
    print(result.stdout.splitlines()[-1])


def test_the_binding_is_set_up_and_the_games_compile(windows, installed):
    assert installed.returncode == 0, installed.stderr
    code = """
from pathlib import Path
from python_export import compile_project
print(*compile_project(Path.cwd()).files)"""
    assert "dicebones/nodes/ludo/ludo.gd" in windows.python(code)


def test_two_editors_can_each_load_the_dll_and_it_starts_the_venvs_python(windows, installed):
    host = [Path(__file__).with_name("windows_host.c"), f"-I{ROOT / BUILD}"]
    succeed([*ZIG, *host, "-o", windows.drive / "host.exe"])
    (windows.drive / "engine/sitecustomize.py").write_text(REPORT_AND_WAIT)

    def open_editor():
        editor = windows.start(r"C:\host.exe", env={"PYTHONPATH": r"C:\engine"})
        line = editor.stdout.readline()
        assert line, finish(editor)
        assert json.loads(line) == rf"C:\users\{USER}\Dice and Bones\.venv"
        return editor

    editors = [open_editor(), open_editor()]
    (windows.drive / "may-end").touch()
    assert [finish(editor).returncode for editor in editors] == [0, 0]
    finish(open_editor())
    assert len(list((windows.checkout / BUILD).glob("~*"))) == 1
