## Runs a compiled module's `main(number)` for each case, and goes on after one that fails.
extends Node

const Py = preload("res://_compiled/_runtime/py.gd")

@export var module_path: String


func _ready() -> void:
	await get_tree().process_frame
	Py.on_failure = _print_report
	var module: GDScript = load(module_path)
	if module == null or not module.can_instantiate():
		get_tree().quit(2)
		return
	module._initialise()
	for number in range(int(OS.get_environment("FIRST_CASE")), module.COUNT):
		await module.main(number)
		Py.settle("nowhere:0")
		Py.forget()
		Py.depth[0] = 0
	Py.on_failure = Callable()
	print("=== the end")
	get_tree().quit()


func _print_report(report: String) -> void:
	var is_readable: bool = not (Py.failure[1].begins_with(Py.REWORDED) or "build" in report)
	printerr("STOPPED: ", "readable " if is_readable else "", report)
