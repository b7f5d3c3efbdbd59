## Plays each game with the same seeded keys, and prints what is on the screen as it goes.
extends Node

const SCENES = ["court", "dodge/dodge", "cards/cards", "cards/cards"]
const ACTIONS = ["ui_up", "ui_down", "ui_left", "ui_right", "ui_accept"]
const FRAMES = 1500


func _ready() -> void:
	DirAccess.remove_absolute("user://cards.json")
	var keys := RandomNumberGenerator.new()
	keys.seed = 1
	for name: String in SCENES:
		print("=== ", name)
		var game: Node = load("res://%s.tscn" % name).instantiate()
		add_child(game)
		for frame in FRAMES:
			if frame % 10 == 0:
				print(_view(game))
				var event := InputEventAction.new()
				event.action = ACTIONS[keys.randi() % ACTIONS.size()]
				event.pressed = not Input.is_action_pressed(event.action)
				Input.parse_input_event(event)
			await get_tree().process_frame
		game.process_mode = PROCESS_MODE_DISABLED
		await get_tree().create_timer(1.0).timeout
		game.free()
	get_tree().quit()


func _view(node: Node) -> String:
	var own := ""
	if node is Label:
		own = "[%s]" % node.text
	elif node is Node2D and node.get_script():
		own = var_to_str([node.position, node.rotation, node.modulate.a])
	return own + "".join(node.get_children().map(_view))
