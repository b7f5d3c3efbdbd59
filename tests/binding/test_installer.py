import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.binding.projects import ADDONS, Project

INSTALLER = "addons/pythonscript/install.py"
# Declaring each name again after Python.h is an error unless the two agree.
ABI_CHECK = """
#include <Python.h>
#include <structmember.h>
#include "python_abi.h"
#define SAME_VALUE(name, value) _Static_assert((name) == (value), #name);
#define SAME_DATA(type, name) extern type name;
#define SAME_FUNCTION(result, name, parameters) result(name) parameters;
PYTHON_CONSTANTS(SAME_VALUE)
PYTHON_DATA(SAME_DATA)
PYTHON_FUNCTIONS(SAME_FUNCTION)
"""
LAYOUT_REPORT = """
#include <stdio.h>
#include "python_abi.h"
int main(void) {
    printf("%zu %zu %zu %zu %zu %zu %zu %zu", sizeof(PyObject), offsetof(PyObject, ob_type),
           sizeof(PyMethodDef), offsetof(PyMethodDef, ml_flags), offsetof(PyType_Slot, pfunc),
           offsetof(PyType_Spec, flags), offsetof(PyType_Spec, slots), sizeof(PyGILState_STATE));
    printf(" %zu %zu", offsetof(PyMemberDef, offset), sizeof(PyMemberDef));
}
"""


@pytest.fixture
def project(engine, tmp_path):
    return Project.create(engine, tmp_path, installed=False)


def start_installer(project, godot=None, python=sys.executable, **options):
    command = [python, project.folder / INSTALLER, "--godot", godot or project.engine]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


def finish(process):
    return process.communicate(timeout=600)[1], process.returncode


@pytest.mark.slow
def test_two_installers_at_once_build_once_and_a_third_does_nothing(project):
    results = [finish(each) for each in [start_installer(project), start_installer(project)]]
    assert sorted(results) == [
        ("", 0),
        ("Reading the engine's API\nBuilding the Python loader\n", 0),
    ]
    assert finish(start_installer(project)) == ("", 0)
    assert project.read(".godot/extension_list.cfg").count("pythonscript.gdextension") == 1


@pytest.mark.parametrize(
    ("godot", "message"), [("/nowhere/godot", "no Godot binary"), ("true", "4.6+ editor")]
)
def test_a_wrong_engine_is_named(project, godot, message):
    text, status = finish(start_installer(project, godot))
    assert message in text
    assert status == 2


@pytest.mark.slow
def test_missing_packages_are_named_and_a_deleted_environment_is_no_crash(project, tmp_path):
    environment = tmp_path / "পরিবেশ 1"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    python = environment / "bin" / "python"
    assert "pip install cffi find-libpython" in finish(start_installer(project, python=python))[0]

    (site_packages,) = environment.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert finish(start_installer(project, python=python))[1] == 0
    project.write_scene("import sys\nprint(sys.prefix)  # exposed\n")
    assert str(environment) in project.run("main.tscn", "--quit").stdout

    shutil.rmtree(environment)
    project.write("empty.tscn", '[gd_scene format=3]\n[node name="Empty" type="Node"]\n')
    process = project.run("empty.tscn", "--quit")
    assert "Set Python scripting up again" in process.stderr
    assert process.returncode == 0


def test_before_installing_an_engine_name_says_what_to_run(project):
    command = [sys.executable, "-c", "import godot; print('imported'); godot.Node"]
    folder = project.folder / "addons" / "pythonscript"
    process = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert process.stdout == "imported\n"
    assert "install.py --godot" in process.stderr


def test_the_declared_python_abi_is_the_real_one(tmp_path):
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").is_file() or not shutil.which("cc"):
        pytest.skip("needs a C compiler and Python's headers")

    def build(source, *options):
        includes = [f"-I{headers}", f"-I{ADDONS / 'pythonscript' / 'native'}"]
        command = ["cc", "-xc", "-", "-o", tmp_path / "out", *includes, *options]
        subprocess.run(command, input=source, text=True, check=True)

    def layout(*options):
        build(LAYOUT_REPORT, *options)
        return subprocess.check_output([tmp_path / "out"])

    build(ABI_CHECK, "-c")
    assert layout() == layout("-include", "Python.h", "-include", "structmember.h")
