extends SceneTree
## Opens and closes each scene that is named after `--`, and prints its nodes' warnings.


func _initialize() -> void:
	await process_frame
	await EditorInterface.get_resource_filesystem().sources_changed
	for path in OS.get_cmdline_user_args():
		await process_frame
		EditorInterface.open_scene_from_path(path)
		await process_frame
		await process_frame
		var scene := EditorInterface.get_edited_scene_root()
		print("Opened ", scene.scene_file_path)
		for node in [scene] + scene.find_children("*"):
			if node.get_script():
				for warning in node.call("_get_configuration_warnings"):
					printerr(path, ": ", node.name, ": ", warning)
		EditorInterface.close_scene()
	printerr("All opened.")
	quit()
