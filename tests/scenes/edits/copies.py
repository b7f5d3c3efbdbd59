"""A copy of the project, whose scenes are edited as text in the ways that the editor would."""

import json
import os
import re
import shutil
import sys
from contextlib import contextmanager

import pytest

from dicebones.tools._paths import IMPORT_FOLDERS, ROOT
from dicebones.tools._remote import client
from tests.checkouts import copy_warm_checkout, dicebones, succeed

ASK_FOR_COMMAND = (
    "import json, sys; from dicebones.tools._remote.client import _game_command;"
    "print(json.dumps(_game_command(sys.argv[1] == 'compiled', None)))"
)
BINDING_BUILD = "addons/pythonscript/.build"
ENGINE_STUB = "addons/pythonscript/godot/_engine.pyi"


class Copy:
    def __init__(self, folder):
        self.root = copy_warm_checkout(folder / "project")
        shutil.copytree(ROOT / BINDING_BUILD, self.root / BINDING_BUILD)  # Only to save time.
        shutil.copy(ROOT / ENGINE_STUB, self.root / ENGINE_STUB)

    def scene(self, name):
        return Scene(self.root / "scenes" / f"{name}.tscn")

    def run(self, *arguments):
        return dicebones(*arguments, root=self.root)

    @contextmanager
    def play(self, runtime):
        path = os.pathsep.join(str(self.root / folder) for folder in IMPORT_FOLDERS)
        asked = succeed(
            [sys.executable, "-P", "-c", ASK_FOR_COMMAND, runtime], {"PYTHONPATH": path}
        )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(client, "_game_command", lambda *_: json.loads(asked.stdout))
            with client.connect(windowed=True) as remote:
                patch.undo()
                yield remote


class Scene:
    """A node is named by itself, which must be unique in the file."""

    def __init__(self, file):
        self.file = file

    def replace(self, old, new):
        text = self.file.read_text()
        assert old in text
        self.file.write_text(text.replace(old, new))

    def section(self, name):
        """A node, or a resource that the scene holds."""
        pattern = rf'^\[(?:node name="{name}"|sub_resource type="\w+" id="{name}").*?(?=^\[|\Z)'
        (found,) = re.findall(pattern, self.file.read_text(), re.MULTILINE | re.DOTALL)
        return found

    def set(self, name, values):
        """A value of None reverts the property."""
        old = new = self.section(name)
        for key, value in values.items():
            new = re.sub(rf"^{key} = .*\n", "", new, flags=re.MULTILINE)
            if value is not None:
                new = f"{new.rstrip()}\n{key} = {value}\n\n"
        self.replace(old, new)

    def edit(self, name, old, new):
        section = self.section(name)
        assert old in section
        self.replace(section, section.replace(old, new))

    def delete(self, name):
        """Delete a node with all below it, and return its parent's path."""
        parent = re.search(r'parent="(.*?)"', self.section(name))[1]
        path = f"{parent}/{name}".removeprefix("./")
        self.replace(self.section(name), "")
        below = rf'^\[node [^\n]*parent="{path}[/"].*?(?=^\[|\Z)'
        self.file.write_text(re.sub(below, "", self.file.read_text(), flags=re.M | re.DOTALL))
        return parent

    def append(self, text):
        self.file.write_text(f"{self.file.read_text()}\n{text}\n")

    def resource(self, name, kind, **values):
        lines = "".join(f"{key} = {value}\n" for key, value in values.items())
        self._insert_before("[node ", f'[sub_resource type="{kind}" id="{name}"]\n{lines}\n')
        return f'SubResource("{name}")'

    def swap(self, name, model):
        """Delete a node, and drop a model's file on its parent."""
        parent = self.delete(name)
        self._insert_before(
            "[ext_r", f'[ext_resource type="PackedScene" path="{model}" id="new"]\n'
        )
        self.append(f'[node name="Imported" parent="{parent}" instance=ExtResource("new")]')

    def _insert_before(self, mark, text):
        self.file.write_text(self.file.read_text().replace(mark, text + mark, 1))
