## `free`, where the engine would crash or do nothing.

const Py = preload("py.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyFree = preload("py_free.gd")

const IN_USE = "the engine is still using the object; call queue_free() instead"

## The objects whose callbacks are running on the main thread, if those may free something.
static var _running := []


## Only its log tells that the engine was emitting a signal of the object.
class Listener extends Logger:
	var was_emitting := false

	func _log_error(_function, _file, _line, code, _rationale, _notifies, _kind, _backtraces) -> void:
		was_emitting = was_emitting or "while a signal is being emitted" in code


static func now(object: Object) -> void:
	if object is RefCounted:
		Py.give_up("TypeError", "the object is reference-counted: it is freed when nothing holds it")
	for each in _running if Thread.is_main_thread() else []:
		var are_nodes: bool = each and each is Node and object is Node
		if is_same(each, object) or (are_nodes and object.is_ancestor_of(each)):
			Py.give_up("RuntimeError", IN_USE)
	if Py.failure:
		return
	var listener := Listener.new()
	OS.add_logger(listener)
	object.free()
	OS.remove_logger(listener)
	if listener.was_emitting:
		Py.give_up("RuntimeError", IN_USE)


static func enter(object: Object) -> void:
	if Thread.is_main_thread():
		_running.append(object)


static func leave() -> void:
	if Thread.is_main_thread():
		_running.pop_back()
