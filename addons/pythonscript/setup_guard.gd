@tool
extends EditorPlugin
## Acts only while the native library is missing, when no Python can run to do it.

const StandInLoader := preload("stand_in_loader.gd")
const COMMAND_SETTING := "python_script/setup_command"

var _loader: StandInLoader
var _dialog: AcceptDialog


func _enter_tree() -> void:
	if ClassDB.class_exists("PythonScript"):
		return
	_loader = StandInLoader.new()
	_add_loader()
	# The editor drops scripted loaders whenever it rescans script classes.
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_add_loader)
	EditorInterface.get_resource_filesystem().script_classes_updated.connect(
		_add_loader, CONNECT_DEFERRED
	)
	_dialog = AcceptDialog.new()
	_dialog.title = "Python is not set up"
	_dialog.dialog_text = _advice()
	_dialog.exclusive = false
	_dialog.add_button("Reload Project", true).pressed.connect(EditorInterface.restart_editor)
	add_child(_dialog)
	push_warning(_advice())
	_show_when_loaded()


func _exit_tree() -> void:
	if _loader and _has_loader():
		ResourceLoader.remove_resource_format_loader(_loader)


func _build() -> bool:
	if _dialog:
		_dialog.popup_centered()
	return _dialog == null


func _add_loader() -> void:
	if not _has_loader():
		ResourceLoader.add_resource_format_loader(_loader)


func _has_loader() -> bool:
	return "py" in ResourceLoader.get_recognized_extensions_for_type("PythonScript")


func _show_when_loaded() -> void:
	await EditorInterface.get_resource_filesystem().filesystem_changed
	_dialog.popup_centered.call_deferred()


func _advice() -> String:
	var install := 'python addons/pythonscript/install.py --godot "%s"' % OS.get_executable_path()
	var command: String = ProjectSettings.get_setting(COMMAND_SETTING, install)
	return (
		"This project's scripts are Python. Run this once in the project's folder, then reload:"
		+ "\n\n    %s\n\n" % command
		+ "Until then scenes can be edited and saved without loss, but not played."
	)
