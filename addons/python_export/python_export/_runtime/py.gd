## What compiled Python needs everywhere: failing, and telling what a value is.
## A tuple is a read-only Array, and a range is one that is also typed. A set is a Dictionary whose
## values are typed as bools, and all true.
##
## A helper that calls `fail` returns at once, and the compiled code that called it names its own
## line with `report`. The compiler reads these files to learn which helpers can fail.

const PyHalt = preload("py_halt.gd")

## Stands for an argument that was left out, or for a variable that has no value yet.
const ABSENT = &"<absent>"
const NOT_IMPLEMENTED = &"NotImplemented"
## Starts a message that is not CPython's, so that a program which reads it stops.
const REWORDED = "~"
const PROJECT_DATA = "res://_compiled/project_data.txt"
## CPython's limit.
const DEEPEST = 1000
## If the engine's own limit comes before this, CPython might well have gone on.
const NEARLY_DEEPEST = 900
## Up to this depth, the engine's own limit is surely far off.
const SHALLOW = 64
## The same for calls of shipped functions, each of which may come with a few of helpers.
const SURELY_ROOM = 200
## The calls that must still fit below the engine's limit, which it enforces without a word.
const SPARE_CALLS = 32

static var negative_zero: float = PackedInt64Array([1 << 63]).to_byte_array().decode_double(0)
## Empty, or the exception, its message and, once reported, its place. Each class keeps a reference.
static var failure := []
## The calls under way on the main thread, of those functions that may come to call themselves.
static var depth := PackedInt64Array([0])
## Empty until some table has a key such as 1.0 or True, which a plain key equals: see py_key.gd.
static var twins := []
## Is given the report of a failure.
static var on_failure: Callable = PyHalt.halt
## Guards the helpers' variables that more than one thread may change.
static var lock := Mutex.new()
## Whether the program has a `try`. Otherwise a failure ends the game as soon as it has a place.
static var is_catching := false
## Whether the pending failure is beyond any `try`.
static var is_fatal := false
## The pending exception, if it has been made yet.
static var raised
## The argument for it, if that is not its message.
static var subject = ABSENT

## While this is true, no `__init__` does anything.
static var makes_blanks := false
## Whether the program has raised CPython's limit.
static var may_go_deeper := false
static var _is_announced := false
static var _is_watched := false
static var _has_muted := false
static var _dropped := []
static var _is_dropping := false


## Notes an exception, unless one is pending. Compiled code then leaves, as far as a `try`.
static func fail(exception: String, message := "", argument = ABSENT) -> int:
	lock.lock()
	if failure.is_empty():
		failure.assign([exception, message])
		subject = argument
		is_fatal = exception == "ReferenceError"
	lock.unlock()
	return 0


## Fails where CPython might go on, so nothing may catch it.
static func give_up(exception: String, message: String) -> int:
	if failure.is_empty():
		fail(exception, message)
		is_fatal = true
	return 0


static func report(where: String) -> void:
	if failure.size() != 2:
		return
	lock.lock()
	var is_new := failure.size() == 2 and where != ""
	if is_new:
		failure.append(where)
	lock.unlock()
	if is_new and (is_fatal or not is_catching):
		_announce()
	elif is_new:
		_await_handler()


## Reports this place, unless a script that has made the call names its own.
static func blame(where: String) -> void:
	report.call_deferred(where)


static func stop(where: String, exception: String, message := "", argument = ABSENT) -> void:
	if failure or not (is_catching and where) or exception == "ReferenceError":
		fail(exception, message, argument)
		report(where)
	else:  # A program that catches has no threads, and so needs no lock.
		failure.assign([exception, message, where])
		subject = argument
		_await_handler()


## If nothing catches the exception, the engine goes on to other scripts before the frame ends.
static func _await_handler() -> void:
	_has_muted = Engine.print_to_stdout
	Engine.print_to_stdout = false
	if not _is_watched:
		_is_watched = true
		_watch.call_deferred()


## Ends a built-in exception of just this class without making its object, and says if it has.
static func dismisses(exception: String) -> bool:
	if is_fatal or raised or failure[0] != exception:
		return false
	failure.clear()
	subject = ABSENT
	_unmute()
	return true


## Ends the game if an exception is pending, since nothing is left that could catch it.
static func settle(where: String) -> void:
	if failure:
		is_fatal = true
		report(where if where else "the library:0")
		_announce()


## Makes it as if nothing had failed.
static func forget() -> void:
	failure.clear()
	raised = null
	subject = ABSENT
	is_fatal = false
	_is_announced = false
	_unmute()


## Whether an exception of this built-in class, or of a subclass, is pending and may be caught.
static func is_pending(exception: String) -> bool:
	if failure.is_empty() or is_fatal:
		return false
	var made_by: Script = raised.get_script() if raised != null else null
	while made_by and made_by.__name__() != exception:
		made_by = made_by.get_base_script()
	return made_by != null or (raised == null and failure[0] == exception)


## Lets shipped code run although an exception is pending, until `take_up`.
static func set_aside() -> Array:
	var pending := [failure.duplicate(), raised, subject]
	forget()
	return pending


static func take_up(pending: Array) -> void:
	if pending[0] and failure.is_empty():
		fail(pending[0][0], pending[0][1], pending[2])
		raised = pending[1]
		report(pending[0][2] if pending[0].size() > 2 else "")


static func _watch() -> void:
	_is_watched = false
	settle("")


static func _unmute() -> void:
	if _has_muted:
		Engine.print_to_stdout = true
		_has_muted = false


static func _announce() -> void:
	if _is_announced:
		return
	_is_announced = true
	var pending := failure.duplicate()
	if raised != null:  # Shipped code runs only while nothing is pending.
		var error = raised
		failure.clear()
		pending[1] = error._given[0] if error._is_reworded else error.__str__()
		failure.assign(pending)
	is_fatal = true
	_unmute()
	var message: String = pending[1].trim_prefix(REWORDED)
	on_failure.call(": ".join([pending[2], pending[0]] + ([message] if message else [])))


static func has_failed() -> bool:
	return not failure.is_empty()


## Stops because a member of None or of a freed object was used.
static func absent(where: String, value, member: String) -> void:
	if is_freed(value):
		stop(where, "ReferenceError", "the object has been freed")
	elif member == "":
		stop(where, "TypeError", "~'NoneType' object does not support this operation")
	else:
		stop(where, "AttributeError", "'NoneType' object has no attribute '%s'" % member)


## The engine's empty objects equal its freed ones, and only their text differs.
static func is_freed(value) -> bool:
	return typeof(value) == TYPE_OBJECT and not value and str(value) == "<Freed Object>"


static func is_too_deep(level := 0) -> bool:
	if level <= DEEPEST and _has_room(SPARE_CALLS):
		return false
	if level < NEARLY_DEEPEST or may_go_deeper:
		give_up("RecursionError", "maximum recursion depth of a build exceeded")
	fail("RecursionError", "maximum recursion depth exceeded")
	return true


static func set_recursion_limit(limit: int) -> void:
	may_go_deeper = limit > DEEPEST


## Whether a function must not go on. With `where`, that is reported now and not by its caller.
## If only scripts call it, few calls lie between two that are counted, so it need not always try.
static func refuses_call(where: String, calls := 0, is_direct := false) -> bool:
	if (is_direct and calls <= DEEPEST and calls % 8 != 0) or not is_too_deep(calls):
		return false
	if where:
		report(where)
	return true


## Beyond the engine's limit, a call gives false without running.
static func _has_room(calls: int) -> bool:
	return calls == 0 or _has_room(calls - 1)


## Lets go of what a dying object held, after it and not inside it, so that a chain of any length
## is freed in a loop. The caller must have given up its own references.
static func drop(held: Array) -> void:
	if lock == null:  # The engine is shutting down.
		return
	lock.lock()
	_dropped.append_array(held)
	held.clear()
	if not _is_dropping:
		_is_dropping = true
		while _dropped:
			var batch := _dropped
			_dropped = []
			batch.clear()
		_is_dropping = false
	lock.unlock()


## A seed for `random`, which leaves the engine's own numbers alone.
static func entropy() -> int:
	var source := RandomNumberGenerator.new()
	return source.randi() << 31 ^ source.randi()


static func project_data() -> String:
	return FileAccess.get_file_as_string(PROJECT_DATA)


static func tuple(parts: Array) -> Array:
	parts.make_read_only()
	return parts


static func is_tuple(value) -> bool:
	return typeof(value) == TYPE_ARRAY and value.is_read_only() and not value.is_typed()


static func is_range(value) -> bool:
	return typeof(value) == TYPE_ARRAY and value.is_read_only() and value.is_typed()


static func is_set(value) -> bool:
	return typeof(value) == TYPE_DICTIONARY and value.is_typed_value() and not value.is_typed_key()


static func is_mapping(value) -> bool:
	return not is_set(value) if typeof(value) == TYPE_DICTIONARY else has(value, &"__mapping__")


static func plain_tuple(value):
	return value.__tuple__() if has(value, &"__tuple__") else value


static func is_dict(value) -> bool:
	return not is_set(value) if typeof(value) == TYPE_DICTIONARY else is_stand_in(value, "dict")


## The library's subclasses of dict and tuple are objects here, which typed code could not use.
static func stands_in(value) -> bool:
	return (has(value, &"__mapping__") or has(value, &"__tuple__")) and value is not Script


static func is_stand_in(value, kind: String) -> bool:
	if (kind == "dict" and has(value, &"__mapping__")) or (kind == "tuple" and has(value, &"__tuple__")):
		give_up("TypeError", "a build cannot take a %s for a %s" % [type_name(value), kind])
	return false


static func is_list(value) -> bool:
	return typeof(value) == TYPE_ARRAY and not value.is_read_only()


static func has(value, method: StringName) -> bool:
	return typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value.has_method(method)


## A Callable alone does not keep its object alive. This one does, and still equals its twins.
static func bound(object: Object, method: StringName) -> Callable:
	return Callable(object, method).unbind(1).bind(object)


static func number(value):
	return int(value) if value is bool else value


## The int that a number equals, if there is one: 3.0 finds the key 3.
static func whole(value):
	if value is bool or (value is float and value >= -(2.0 ** 63) and value < 2.0 ** 63 and value == floorf(value)):
		return int(value)
	return value


static func items(iterable) -> Array:
	if iterable is Array:
		return [] + iterable if iterable.is_typed() else iterable
	var result := []
	for item in iterable:
		result.append(item)
	return result


static func length(value) -> int:
	if typeof(value) >= TYPE_DICTIONARY or typeof(value) == TYPE_STRING:
		return len(value)
	if is_class_value(value) and "__in_order__" in value:
		return value.__in_order__.size()
	if not has(value, &"__len__"):
		if bare(value) is String:
			return bare(value).length()
		return fail("TypeError", "object of type '%s' has no len()" % type_name(value))
	var size: int = value.__len__()
	return size if size >= 0 else fail("ValueError", "__len__() should return >= 0")


static func truth(value) -> bool:
	if typeof(value) != TYPE_OBJECT:
		return true if value else false
	if not value:
		return is_freed(value)
	if value.has_method(&"__bool__"):
		return value.__bool__()
	return length(value) != 0 if value.has_method(&"__len__") else true


static func is_callable(value) -> bool:
	return value is Callable or is_class_value(value) or has(value, &"__call__")


static func is_class_value(value) -> bool:
	if not has(value, &"get_class"):  # Of all objects, only the engine's classes answer no call.
		return typeof(value) == TYPE_OBJECT and is_instance_valid(value)
	return value is Script and has(value, &"__name__")


## Whether this is an Object only to the engine: a plain class or one of its instances.
static func is_plain(value) -> bool:
	return has(value, &"__plain__") or is_class_value(value)


static func type_name(value) -> String:
	if value == null:
		return "freed object" if is_freed(value) else "NoneType"
	match typeof(value):
		TYPE_STRING:
			return "str"
		TYPE_PACKED_BYTE_ARRAY:
			return "bytes"
		TYPE_ARRAY:
			return "list" if not value.is_read_only() else "range" if value.is_typed() else "tuple"
		TYPE_DICTIONARY:
			return "dict" if not is_set(value) else "frozenset" if value.is_read_only() else "set"
		TYPE_CALLABLE:
			return "method" if value.get_object() is not Script and has(value.get_object(), value.get_method()) else "function"
		TYPE_OBJECT when is_class_value(value):
			return "type"
		TYPE_OBJECT:
			return value.__name__() if has(value, &"__name__") else value.get_class()
	return type_string(typeof(value))


## A member of an IntEnum or a StrEnum as its value.
static func bare(value):
	return value.__value__() if has(value, &"__value__") else value
