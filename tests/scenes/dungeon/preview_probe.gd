extends SceneTree
## Opens the dungeon in the editor, changes the preview's seed, and reports what a save would hold.


func _initialize() -> void:
	await _frames(5)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	EditorInterface.open_scene_from_path("res://scenes/dungeon/dungeon.tscn")
	await _frames(5)
	var scene := EditorInterface.get_edited_scene_root()
	var report := {"floors": [], "pieces": []}
	for seed_value in [3, 11]:
		scene.get_node("Preview").set("seed", seed_value)
		await _frames(3)
		var cells: Array[Vector3i] = scene.get_node("Preview/Castle/Floor").get_used_cells()
		report.floors.append(cells.map(func(cell: Vector3i) -> Array: return [cell.x, cell.z]))
		report.pieces.append(scene.get_node("Preview").get_child_count())
	var packed := PackedScene.new()
	packed.pack(scene)
	var folder := OS.get_environment("PROBE_FOLDER")
	ResourceSaver.save(packed, folder.path_join("saved.tscn"))
	FileAccess.open(folder.path_join("report.json"), FileAccess.WRITE).store_string(str(report))
	quit()


func _frames(count: int) -> void:
	for frame in count:
		await process_frame
