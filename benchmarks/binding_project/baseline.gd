extends Node3D
## contender.py, as one would write it in typed GDScript.

signal ticked(count: int)
signal nudged(count: int)

var _ticks := 0


func _ready() -> void:
	ticked.connect(_on_ticked)
	connect("nudged", _on_nudged)


func _process(delta: float) -> void:
	position += Vector3.RIGHT * delta


func empty_loop(repeats: int) -> void:
	for _i in range(repeats):
		pass


func method_call(repeats: int) -> void:
	for _i in range(repeats):
		is_inside_tree()


func method_call_with_argument(repeats: int) -> void:
	for _i in range(repeats):
		set_process_priority(0)


func object_result(repeats: int) -> void:
	for _i in range(repeats):
		get_parent()


func resource_result(repeats: int) -> void:
	for _i in range(repeats):
		get_world_3d()


func string_argument(repeats: int) -> void:
	for _i in range(repeats):
		Input.is_action_pressed("ui_left")


func property_read(repeats: int) -> Vector3:
	var place := Vector3.ZERO
	for _i in range(repeats):
		place = position
	return place


func property_write(repeats: int) -> void:
	var place := Vector3(1, 2, 3)
	for _i in range(repeats):
		position = place


func vector_arithmetic(repeats: int) -> Vector3:
	var place := Vector3.ZERO
	var step := Vector3(1, 2, 3)
	for _i in range(repeats):
		place = place + step * 0.5
	return place


func vector_construction(repeats: int) -> Vector3:
	var place := Vector3.ONE
	for _i in range(repeats):
		place = Vector3(place.z, 0.0, place.x)
	return place


func vector_method(repeats: int) -> float:
	var length := 0.0
	var step := Vector3(1, 2, 3)
	for _i in range(repeats):
		length = step.length()
	return length


func utility_function(repeats: int) -> float:
	var level := 0.0
	for _i in range(repeats):
		level = lerpf(level, 1.0, 0.001)
	return level


func other_node(repeats: int) -> Vector3:
	var other: Node3D = get_parent().get_child(0)
	var place := Vector3.ZERO
	for _i in range(repeats):
		place = other.position
	return place


func indexing(repeats: int) -> int:
	var items: Array[int] = [1, 2, 3, 0]
	var place := 0
	for _i in range(repeats):
		place = items[place]
	return place


func indexing_in_order(repeats: int) -> int:
	var items: Array[int] = []
	items.resize(repeats)
	items.fill(1)
	var item := 0
	for index in range(items.size()):
		item = items[index]
	return item


func int_sum(repeats: int) -> int:
	var total := 0
	for step in range(repeats):
		total += step
	return total


func int_arithmetic_in_bounds(repeats: int) -> int:
	var state := 1
	for _i in range(repeats):
		state = (state * 75 + 74) % 65537
	return state


func signal_emit(repeats: int) -> void:
	for _i in range(repeats):
		ticked.emit(1)


func checked_signal(repeats: int) -> void:
	for _i in range(repeats):
		nudged.emit(1)


func _on_nudged(count: int) -> void:
	_ticks = count


func _on_ticked(count: int) -> void:
	_ticks = count
