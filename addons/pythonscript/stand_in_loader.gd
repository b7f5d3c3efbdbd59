@tool
extends ResourceFormatLoader
## Loads each .py as a broken GDScript, for which the editor keeps a scene's stored values.


func _get_recognized_extensions() -> PackedStringArray:
	return ["py"]


func _handles_type(type: StringName) -> bool:
	return type in [&"Script", &"PythonScript"]


func _get_resource_type(path: String) -> String:
	return "PythonScript" if path.get_extension() == "py" else ""


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var script := GDScript.new()
	# A scene saves only the connections of signals that a script has compiled.
	script.source_code = "extends Object\n"
	for name: String in _signals(path, []):
		script.source_code += "signal %s\n" % name
	script.reload()
	script.source_code = "Python is not set up, so this script cannot be shown."
	return script


## Those that the file and its base classes declare, as a set.
func _signals(path: String, seen: Array[String]) -> Dictionary:
	if path in seen or not FileAccess.file_exists(path):
		return {}
	seen.append(path)
	var text := FileAccess.get_file_as_string(path)
	var names := {}
	for found in _search(r"(\w+) *= *signal\((?:[\x22'](\w+))?", text):
		names[found.strings[2] if found.strings[2] else found.strings[1]] = true
	for base in _search(r"(?m)^class \w+\((\w+)", text):
		var imports := r"from ([\w.]+) import (?:\([^)]*|.*)\b%s\b" % base.strings[1]
		for found in _search(imports, text):
			for folder in _folders(path):
				var file := folder.path_join(found.strings[1].replace(".", "/") + ".py")
				names.merge(_signals(file.simplify_path(), seen))
	return names


func _folders(script_path: String) -> PackedStringArray:
	var roots: String = ProjectSettings.get_setting("python_script/path", "res://;res://lib")
	return (roots + ";" + script_path.get_base_dir()).split(";", false)


func _search(pattern: String, text: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(text)
