extends Node3D
## contender.py, as one would write it in typed GDScript.

signal ticked(count: int)

var _ticks := 0


func _ready() -> void:
	ticked.connect(_on_ticked)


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


func signal_emit(repeats: int) -> void:
	for _i in range(repeats):
		ticked.emit(1)


func _on_ticked(count: int) -> void:
	_ticks = count
