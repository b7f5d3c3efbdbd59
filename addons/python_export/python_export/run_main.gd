## A main scene's script that runs the `main()` of one compiled module, and quits.
extends Node

const Py = preload("res://_compiled/_runtime/py.gd")

@export var module_path: String


func _ready() -> void:
	var tree := get_tree()
	await tree.process_frame  # Until then the root is busy, and main() could add no node to it.
	var module: GDScript = load(module_path)
	if module == null or not module.can_instantiate():
		tree.quit(1)
		return
	module._initialise()
	if not Py.has_failed():
		await module.main()
	Py.settle("")
	if not Py.has_failed():
		tree.quit()
