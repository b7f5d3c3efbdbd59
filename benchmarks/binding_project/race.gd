extends Node
## Times the two children in turns, and prints the best nanoseconds of each as one line of JSON.

const ROUNDS := 60
const NODES := 1000
## How often each loop repeats: few enough to fit between two interruptions on a busy machine.
const LOOPS: Dictionary[String, int] = {
	"empty_loop": 5000,
	"method_call": 5000,
	"method_call_with_argument": 5000,
	"object_result": 5000,
	"resource_result": 1000,
	"string_argument": 2000,
	"property_read": 5000,
	"property_write": 5000,
	"vector_arithmetic": 5000,
	"vector_construction": 5000,
	"vector_method": 5000,
	"utility_function": 5000,
	"other_node": 5000,
	"indexing": 5000,
	"indexing_in_order": 5000,
	"int_sum": 5000,
	"int_arithmetic_in_bounds": 5000,
	"signal_emit": 500,
	"checked_signal": 500,
}

var _best := {}


func _ready() -> void:
	for side in get_children():
		side.set_process(false)
	for _round in ROUNDS:
		for loop in LOOPS:
			for side in get_children():
				var began := Time.get_ticks_usec()
				side.call(loop, LOOPS[loop])
				_record(side, loop, began, LOOPS[loop])
	await _race_frames()
	print(JSON.stringify(_best, "", false))
	get_tree().quit()


func _race_frames() -> void:
	var crowds := {}
	for side in get_children():
		crowds[side] = _crowd_like(side)
	for _round in ROUNDS:
		for side: Node in crowds:
			crowds[side].process_mode = PROCESS_MODE_INHERIT
			await get_tree().process_frame
			var began := Time.get_ticks_usec()
			await get_tree().process_frame
			_record(side, "process", began, NODES)
			crowds[side].process_mode = PROCESS_MODE_DISABLED


func _crowd_like(side: Node) -> Node:
	var crowd := Node.new()
	crowd.process_mode = PROCESS_MODE_DISABLED
	for _each in NODES:
		crowd.add_child(side.duplicate())
	get_tree().root.add_child.call_deferred(crowd)
	return crowd


func _record(side: Node, what: String, began: int, count: int) -> void:
	var nanoseconds := (Time.get_ticks_usec() - began) * 1000.0 / count
	var times: Dictionary = _best.get_or_add(what, {})
	times[side.name] = minf(times.get(side.name, INF), nanoseconds)
