"""Throwaway Godot projects that hold the binding, and cases that run inside them."""

import ast
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ADDONS = Path(__file__).parents[2] / "addons"
HARNESS = Path(__file__).parent / "project" / "harness"
GENERATED = (".build", "_engine.pyi", "pythonscript.gdextension*")
AWKWARD_NAME = "আমার খেলা (1)"


@dataclass
class Project:
    engine: Path
    folder: Path

    @classmethod
    def create(cls, engine, parent, source=None, installed=True):
        """Every project's path has spaces and Bengali letters in it."""
        project = cls(engine, parent / AWKWARD_NAME)
        project.write("project.godot", "config_version=5\n")
        if source is not None:
            project.add_harness(source)
        left_out = ("extension_api.json", "*.pyi") if installed else GENERATED
        project.copy(ADDONS / "pythonscript", "addons/pythonscript", *left_out)
        if installed:
            manifest = "res://addons/pythonscript/pythonscript.gdextension\n"
            project.write(".godot/extension_list.cfg", manifest)
        return project

    def add_harness(self, source):
        self.copy(source, ".")
        self.copy(HARNESS, "harness")

    def copy(self, source, name, *left_out):
        ignore = shutil.ignore_patterns(*left_out)
        shutil.copytree(source, self.folder / name, ignore=ignore, dirs_exist_ok=True)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def write_scene(self, script_text, node_type="Node", name="main"):
        self.write(f"{name}.py", script_text)
        self.write(
            f"{name}.tscn",
            f'[gd_scene format=3]\n[ext_resource type="Script" path="res://{name}.py" id="1"]\n'
            f'[node name="Main" type="{node_type}"]\nscript = ExtResource("1")\n',
        )

    def command(self, *arguments):
        return [str(self.engine), "--path", str(self.folder), *map(str, arguments)]

    def run(self, *arguments, headless=True, **options):
        command = self.command(*(["--headless"] if headless else []), *arguments)
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=120, check=False, **options
        )

    def run_cases(self, module, *arguments, **options):
        process = self.run(*arguments, "--", module, **options)
        report = self.folder / ".godot" / f"{module}.json"
        return Outcome(process, json.loads(report.read_text()) if report.exists() else {})


@dataclass
class Outcome:
    process: subprocess.CompletedProcess
    failures: dict

    def check(self, case):
        if case not in self.failures:
            pytest.fail(f"The engine ended before this case did:\n{self.process.stderr[-4000:]}")
        if self.failures[case]:
            pytest.fail(self.failures[case], pytrace=False)

    def check_exit(self):
        """Nothing may be printed after the last case: that is where leaks are reported."""
        printed = self.process.stderr.rpartition("All cases have run.\n")[2]
        assert not printed, printed
        assert self.process.returncode == 0


def cases_in(project_source):
    """Each case's module and name."""
    return [
        (file.stem, node.name)
        for file in sorted((project_source / "cases").glob("*.py"))
        for node in ast.parse(file.read_text("utf-8")).body
        if getattr(node, "name", "").startswith("test_")
    ]
