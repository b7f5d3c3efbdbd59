"""In a process of its own, since the engine may leak here: see `test_in_engine.py`."""

import godot
from godot import ResourceLoader


async def test_scripted_scenes_and_resources_load_on_threads(stage):
    paths = [f"res://loot{number}.tres" for number in range(20)]
    for number, path in enumerate(paths):
        file = godot.FileAccess.open(path, godot.FileAccess.WRITE)
        file.store_string(
            '[gd_resource type="Resource" format=3]\n'
            '[ext_resource type="Script" path="res://scripts/loot.py" id="1"]\n'
            f'[resource]\nscript = ExtResource("1")\ncoins = {number}\n'
        )
        file.close()
    for path in *paths, "res://scripts/pawn.tscn":
        ResourceLoader.load_threaded_request(path, use_sub_threads=True)
    assert [ResourceLoader.load_threaded_get(path).coins for path in paths] == list(range(20))
    assert (
        stage.add(ResourceLoader.load_threaded_get("res://scripts/pawn.tscn").instantiate()).speed
        == 2.5
    )
