"""A script that no scene uses is compiled with the project only if an export would ship it."""

import shutil

import pytest

from python_export import compile_project

GEM = """\
from godot import Node, exposed


@exposed({options})
class Gem(Node):
    pass
"""


def presets(*filters):
    return "".join(
        f'[preset.{number}]\n\nexport_filter="{mode}"\n'
        f'include_filter="{included}"\nexclude_filter="{excluded}"\n\n'
        for number, (mode, included, excluded) in enumerate(filters)
    )


@pytest.fixture
def folder(project):
    (project / "loot").mkdir()
    yield project
    shutil.rmtree(project / "loot")
    (project / "export_presets.cfg").unlink()


@pytest.mark.parametrize(
    ("options", "listed", "ships"),
    [
        ("global_name=True", "", True),
        ("global_name=True", presets(("all_resources", "", "addons/*")), True),
        ("global_name=True", presets(("all_resources", "", "addons/*, Loot/*")), False),
        ("global_name=True", presets(("all_resources", "", "loot/*"), ("exclude", "", "")), True),
        ("global_name=True", presets(("scenes", "", "")), False),
        ("global_name=False", presets(("all_resources", "", "")), False),
        ("global_name=True, (", "", False),
        ("", presets(("scenes", "res://loot/g?m.py", "")), True),
    ],
)
def test_the_name_and_the_presets_decide(folder, options, listed, ships):
    (folder / "loot/gem.py").write_text(GEM.format(options=options))
    (folder / "export_presets.cfg").write_text(listed)
    assert [file.name for file in compile_project(folder).modules] == ["gem.py"] * ships
