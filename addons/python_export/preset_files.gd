## The files that a preset exports. The engine hands them to a plugin one by one, which is too late
## for a compiler that needs the whole program, so its selection is repeated here.
@tool
extends RefCounted

var _preset: EditorExportPreset
var _files := {}


func _init(preset: EditorExportPreset) -> void:
	_preset = preset
	var everything: Array[String] = []
	_list(EditorInterface.get_resource_filesystem().get_filesystem(), everything)
	for path in everything:
		if _is_selected(path) or _matches(path, preset.get_include_filter()):
			_add(path)
	for path in _autoloads():
		_add(path)
	for path: String in _files.keys():
		if _matches(path, preset.get_exclude_filter()):
			_files.erase(path)


func has(path: String) -> bool:
	return _files.has(path)


## The Python files that an exported scene or resource uses, that are autoloads, or that the preset
## asks for by name, and those with a global class name. Others, such as tests, are not shipped.
func python_scripts() -> Array[String]:
	var wanted := _autoloads()
	for path: String in _files:
		if path.get_extension() != "py":
			wanted.append_array(_dependencies(path))
		elif _is_named(path):
			wanted.append(path)
	for entry in ProjectSettings.get_global_class_list():
		if _files.has(entry.path):
			wanted.append(entry.path)
	var scripts: Array[String] = []
	for path in wanted:
		if path.get_extension() == "py" and not scripts.has(path):
			scripts.append(path)
	scripts.sort()
	return scripts


func _is_selected(path: String) -> bool:
	match _preset.get_export_filter():
		EditorExportPreset.EXPORT_ALL_RESOURCES:
			return true
		EditorExportPreset.EXCLUDE_SELECTED_RESOURCES:
			return not _preset.has_export_file(path)
		EditorExportPreset.EXPORT_CUSTOMIZED:
			return _customized_mode(path) != EditorExportPreset.MODE_FILE_REMOVE
	return _preset.has_export_file(path)


func _is_named(path: String) -> bool:
	var selects := _preset.get_export_filter() == EditorExportPreset.EXPORT_SELECTED_RESOURCES
	return (selects and _preset.has_export_file(path)) or _matches(path, _preset.get_include_filter())


func _customized_mode(path: String) -> int:
	var modes := _preset.get_customized_files()
	var place := path
	while not modes.has(place) and place != "res://":
		place = place.trim_suffix("/").get_base_dir().path_join("")
	return _preset.get_file_export_mode(place)


func _add(path: String) -> void:
	if _files.has(path):
		return
	_files[path] = true
	var follows := _preset.get_export_filter() in [
		EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES
	]
	if follows:
		for dependency in _dependencies(path):
			_add(dependency)


func _list(folder: EditorFileSystemDirectory, paths: Array[String]) -> void:
	for index in folder.get_file_count():
		paths.append(folder.get_file_path(index))
	for index in folder.get_subdir_count():
		_list(folder.get_subdir(index), paths)


func _matches(path: String, filters: String) -> bool:
	for filter in filters.split(",", false):
		var pattern := filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false


func _autoloads() -> Array[String]:
	var paths: Array[String] = []
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with("autoload/"):
			var path: String = _preset.get_project_setting(setting.name)
			paths.append(ResourceUID.ensure_path(path.trim_prefix("*")))
	return paths


## Each is given as "path", or as "uid::type::path", where the path may be out of date.
func _dependencies(path: String) -> Array[String]:
	var paths: Array[String] = []
	if path.get_extension() in ["tscn", "scn", "tres", "res", "gd"]:
		for dependency in ResourceLoader.get_dependencies(path):
			var parts := dependency.split("::")
			var id := ResourceUID.text_to_id(parts[0])
			var written := parts[-1] if parts[0].begins_with("uid://") else parts[0]
			paths.append(ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else written)
	return paths
