@tool
extends ResourceFormatLoader
## Loads each .py as a GDScript that does nothing, but keeps a scene's values and connections.

const StandIn := preload("stand_in.gd")
const KEYWORDS := (
	"breakpoint class_name const enum extends false func match namespace null preload self signal"
	+ " static super trait true var void when _engines _values"
)

var _taken := {}


func _get_recognized_extensions() -> PackedStringArray:
	return ["py"]


func _handles_type(type: StringName) -> bool:
	return type in [&"Script", &"PythonScript"]


func _get_resource_type(path: String) -> String:
	return "PythonScript" if path.get_extension() == "py" else ""


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var text := _with_base_classes(path, [])
	var members := {}
	for found in _search(r"(\w+) *= *signal\((?:[\x22'](\w+))?", text):
		var name := found.strings[2] if found.strings[2] else found.strings[1]
		members[name] = "signal %s\n" % name
	for found in _search(r"(?m)^\s+(?:async +)?def +(\w+)", text):
		if _is_free_name(found.strings[1]):
			members[found.strings[1]] = "func %s(..._all: Array): pass\n" % found.strings[1]
	var script := GDScript.new()
	script.source_code = (StandIn as Script).source_code + "".join(members.values())
	script.reload()
	return script


## An engine callback is left out because it would run, and a keyword because it would not parse.
func _is_free_name(name: String) -> bool:
	if _taken.is_empty():
		for word in KEYWORDS.split(" "):
			_taken[word] = true
		for engine_class in ClassDB.get_class_list():
			for method in ClassDB.class_get_method_list(engine_class, true):
				if method.name.begins_with("_") or engine_class == "Object":
					_taken[method.name] = true
	return name not in _taken


func _with_base_classes(path: String, seen: Array[String]) -> String:
	if path in seen or not FileAccess.file_exists(path):
		return ""
	seen.append(path)
	var text := FileAccess.get_file_as_string(path)
	for base in _search(r"(?m)^class \w+\((\w+)", text):
		var imports := r"from ([\w.]+) import (?:\([^)]*|.*)\b%s\b" % base.strings[1]
		for found in _search(imports, text):
			for folder in _folders(path):
				var file := folder.path_join(found.strings[1].replace(".", "/") + ".py")
				text += "\n" + _with_base_classes(file.simplify_path(), seen)
	return text


func _folders(script_path: String) -> PackedStringArray:
	var roots: String = ProjectSettings.get_setting("python_script/path", "res://;res://lib")
	return (roots + ";" + script_path.get_base_dir()).split(";", false)


func _search(pattern: String, text: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(text)
