## Puts compiled GDScript into an export in place of Python, and keeps the interpreter out.
##
## A plugin cannot make an export fail. Errors appear in the export's messages, and REPORT tells
## other tools: {"errors": [...]} is written by every export, and is empty after a good one.
@tool
extends EditorExportPlugin

const PresetFiles = preload("preset_files.gd")

const ADDON = "res://addons/python_export"
const BINDING = "res://addons/pythonscript"
const EXTENSION = BINDING + "/pythonscript.gdextension"
const INSTALLATION = BINDING + "/.build/install.json"
const EXTENSION_LIST = "res://.godot/extension_list.cfg"
const CLASS_LIST = "res://.godot/global_script_class_cache.cfg"
const SCENE_CACHE = "res://.godot/exported"
const WORK_FOLDER = "res://.godot/python_export"
const REPORT = WORK_FOLDER + "/report.json"
const JOB = WORK_FOLDER + "/job.json"
const OUTPUT = WORK_FOLDER + "/output"

## The text of each of the editor's files that is changed while the export lasts.
var _originals := {}


## Plugins run in the order of their names, and this one must skip files before "GDExtension" does.
func _get_name() -> String:
	return "Compile Python"


func _export_begin(_features: PackedStringArray, debug: bool, _path: String, _flags: int) -> void:
	DirAccess.make_dir_recursive_absolute(WORK_FOLDER)
	# The cache goes by the scene's file alone, so it would keep what a broken script had lost.
	_empty_folder(SCENE_CACHE)
	var files := PresetFiles.new(get_export_preset())
	var scripts := files.python_scripts()
	var result := _compile(scripts, debug)
	var errors: Array = result.errors if result.errors else _load_errors(scripts)
	for path: String in result.files:
		add_file(path, FileAccess.get_file_as_bytes(path.replace("res:/", OUTPUT)), false)
	for error: String in errors:
		get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Python", error)
	_write(REPORT, JSON.stringify({"errors": errors}))
	if files.has(EXTENSION):
		_hide_extension()
	_lead_names_to_compiled_classes(result.files)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	var is_python := path.get_extension() in ["py", "pyi", "pyc"]
	if is_python or path.begins_with(ADDON + "/") or path.begins_with(BINDING + "/"):
		skip()


func _export_end() -> void:
	for path: String in _originals:
		_write(path, _originals[path])
	_originals.clear()


func _compile(scripts: Array[String], debug: bool) -> Dictionary:
	if not FileAccess.file_exists(INSTALLATION):
		return _failure("Python is not set up. Run %s/install.py." % BINDING.trim_prefix("res://"))
	var job := {
		"project": ProjectSettings.globalize_path("res://"),
		"folder": ProjectSettings.globalize_path(OUTPUT),
		"engine": OS.get_executable_path(),
		"scripts": scripts,
		"debug": debug,
	}
	_write(JOB, JSON.stringify(job))
	var python: String = _read_json(INSTALLATION).python
	var arguments := [ADDON + "/_run_export_job.py", JOB].map(ProjectSettings.globalize_path)
	var output := []
	if not _run(python, arguments, output):
		return _failure("The compiler did not run with %s.\n%s" % [python, "".join(output)])
	return _read_json(JOB)


## OS.execute would hand the paths to a shell, which reads a `$` or a backtick in them.
func _run(program: String, arguments: PackedStringArray, output: Array) -> bool:
	var child := OS.execute_with_pipe(program, arguments, false)
	if child.is_empty():
		return false
	var printed := PackedByteArray()
	var is_running := true
	while is_running:
		OS.delay_msec(10)
		is_running = OS.is_process_running(child.pid)
		for pipe: FileAccess in [child.stdio, child.stderr]:
			printed += pipe.get_buffer(1 << 16)  # On Windows, asking its length logs an error.
	output.append(printed.get_string_from_utf8())
	return OS.get_process_exit_code(child.pid) == 0


## A scene whose script does not load is exported without that script's signal connections.
func _load_errors(scripts: Array[String]) -> Array:
	var errors := []
	for path in scripts:
		var script: Script = load(path)
		if script == null or script.reload(true) != OK:
			errors.append("%s: The script does not load under CPython." % path.trim_prefix("res://"))
	return errors


## The engine lists an extension in the build even if a plugin skips its files.
func _hide_extension() -> void:
	_replace_for_now(EXTENSION_LIST, EXTENSION, "")


## A .py leads to a subclass of its compiled class, which a GDScript's `is` would not recognise.
func _lead_names_to_compiled_classes(compiled: Array) -> void:
	for entry in ProjectSettings.get_global_class_list():
		if entry.path + ".remap" in compiled:
			var remap := ConfigFile.new()
			remap.load(entry.path.replace("res:/", OUTPUT) + ".remap")
			var script: String = remap.get_value("remap", "path").replace(".attached.gd", ".gd")
			_replace_for_now(CLASS_LIST, var_to_str(entry.path), var_to_str(script))


func _replace_for_now(path: String, what: String, with: String) -> void:
	var text := FileAccess.get_file_as_string(path)
	_originals.get_or_add(path, text)
	_write(path, text.replace(what, with))


func _failure(message: String) -> Dictionary:
	return {"errors": [message], "files": []}


func _read_json(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _empty_folder(folder: String) -> void:
	if not DirAccess.dir_exists_absolute(folder):
		return
	for subfolder in DirAccess.get_directories_at(folder):
		_empty_folder(folder.path_join(subfolder))
		DirAccess.remove_absolute(folder.path_join(subfolder))
	for file in DirAccess.get_files_at(folder):
		DirAccess.remove_absolute(folder.path_join(file))
