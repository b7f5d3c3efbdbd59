extends SceneTree
## Opens and closes each scene that is named after `--`.


func _initialize() -> void:
	await process_frame
	await EditorInterface.get_resource_filesystem().sources_changed
	for path in OS.get_cmdline_user_args():
		await process_frame
		EditorInterface.open_scene_from_path(path)
		await process_frame
		await process_frame
		print("Opened ", EditorInterface.get_edited_scene_root().scene_file_path)
		EditorInterface.close_scene()
	printerr("All opened.")
	quit()
