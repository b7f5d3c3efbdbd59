## Loads every generated script, and ends with status 1 if one does not compile.
extends SceneTree


func _initialize() -> void:
	quit(0 if _loads("res://_compiled") else 1)


func _loads(folder: String) -> bool:
	var all_load := true
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			var script: GDScript = load(folder.path_join(file))
			all_load = script != null and script.can_instantiate() and all_load
	for subfolder in DirAccess.get_directories_at(folder):
		all_load = _loads(folder.path_join(subfolder)) and all_load
	return all_load
