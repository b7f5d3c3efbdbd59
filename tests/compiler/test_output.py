"""The generated GDScript is fit to read, and typed where that makes it fast."""

import shutil

from python_export import _cache, compile_project

SOURCE = '''\
from godot import Node3D, Vector3, export, exposed

STEP = Vector3(0, 0.5, 0)


@exposed
class Lift(Node3D):
    """Goes up."""

    speed = export(float, default=2.0)

    def rise(self, floors: int) -> float:
        height = 0.0
        for floor in range(floors):
            if floor % 2 == 0:
                height += self.speed
            elif height > 1:
                self.position += STEP
        return height / 2


class Hud:
    pass
'''
METHOD = """\
func rise(floors: int) -> float:  # line 12
	var height: float = 0.0  # line 13
	for floor: int in range(floors):  # line 14
		if floor % 2 == 0:  # line 15
			height += speed  # line 16
		elif height > 1:  # line 17
			position += lift_py.STEP  # line 18
	return height / 2  # line 19
"""


def compiled(project, source):
    (project / "lift.py").write_text(source)
    return compile_project(project, [project / "lift.py"]).files


def test_a_script_keeps_its_names_and_says_where_each_line_came_from(project):
    files = compiled(project, SOURCE)
    script = files["res://_compiled/lift.Lift.gd"]
    assert script.startswith("# Compiled from lift.py.")
    assert "## Goes up.\n" in script
    assert script.endswith(METHOD)
    assert "const STEP = Vector3(0, 0.5, 0)  # line 3\n" in files["res://_compiled/lift.gd"]


def test_a_class_does_not_take_the_name_of_an_autoload(project):
    assert "class Hud_ extends RefCounted:" in compiled(project, SOURCE)["res://_compiled/lift.gd"]


def test_an_edit_is_compiled_although_earlier_output_is_cached(project):
    first = compiled(project, SOURCE)
    edited = compiled(project, SOURCE.replace("height / 2", "height / 4"))
    assert "height / 4" in edited["res://_compiled/lift.Lift.gd"]
    assert compiled(project, SOURCE) == first


def test_output_after_edits_is_that_of_a_first_compile(project, tmp_path):
    def compiled_with_floor(folder, kind):
        (folder / "floors.py").write_text(f"def top() -> {kind}:\n    return {kind}(3)\n")
        return compiled(folder, f"import floors\n{SOURCE}\nTOP = floors.top() * 2\n")

    before = compiled_with_floor(project, "int")
    after = compiled_with_floor(project, "str")  # Of the same size, and within the same second.
    shutil.copy(project / "project.godot", tmp_path)
    assert after == compiled_with_floor(tmp_path, "str")
    assert after["res://_compiled/lift.gd"] != before["res://_compiled/lift.gd"]


def test_the_cache_keeps_what_was_used_last(project, monkeypatch):
    monkeypatch.setattr(_cache, "_ENTRIES_KEPT", 2)
    for divisor in "3435":
        compiled(project, SOURCE.replace("height / 2", f"height / {divisor}"))
    kept = "".join(file.read_text() for file in project.glob(".godot/python_export/compiled/*"))
    assert [f"height / {divisor}" in kept for divisor in "345"] == [True, False, True]
