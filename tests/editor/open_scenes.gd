extends SceneTree
## Opens and closes each scene that is named after `--`, and prints its nodes' warnings and
## whatever saving it would lose.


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
		_report_losses(scene)
		EditorInterface.close_scene()
	printerr("All opened.")
	quit()


func _report_losses(scene: Node) -> void:
	var saved := PackedScene.new()
	saved.pack(scene)
	var copy := saved.instantiate()
	var state: SceneState = load(scene.scene_file_path).get_state()
	for node in state.get_node_count():
		var path := state.get_node_path(node)
		for index in state.get_node_property_count(node):
			var property := state.get_node_property_name(node, index)
			if copy.get_node(path).get(property) == null and state.get_node_property_value(node, index):
				printerr(scene.scene_file_path, ": saving loses ", path, ":", property)
	copy.free()
