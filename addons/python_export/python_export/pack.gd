## Packs the whole project, as it is, into the file that is named after `--`.
extends SceneTree

## A template complains if this is missing, although it may list nothing.
const CLASS_LIST = "res://.godot/global_script_class_cache.cfg"


func _initialize() -> void:
	var packer := PCKPacker.new()
	var error := packer.pck_start(OS.get_cmdline_user_args()[0])
	if error == OK:
		_add(packer, "res://")
		packer.add_file(CLASS_LIST, "res://class_list.cfg")
		error = packer.flush()
	quit(0 if error == OK else 1)


func _add(packer: PCKPacker, folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		packer.add_file(folder.path_join(file), folder.path_join(file))
	for subfolder in DirAccess.get_directories_at(folder):
		_add(packer, folder.path_join(subfolder))
