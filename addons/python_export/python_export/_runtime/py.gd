## What compiled Python needs everywhere: failing, equality, order and truth.
## A tuple is a read-only Array, and a set is a Dictionary whose values are all true.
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
## Up to this depth, the engine's own limit is surely far off.
const SHALLOW = 64
## The same for calls of shipped functions, each of which may come with a few of helpers.
const SURELY_ROOM = 200
## The calls that must still fit below the engine's limit, which it enforces without a word.
const SPARE_CALLS = 32
const LARGEST_EXACT = 1 << 53
const REFLECTED = {
	&"__eq__": &"__eq__",
	&"__lt__": &"__gt__",
	&"__le__": &"__ge__",
	&"__gt__": &"__lt__",
	&"__ge__": &"__le__",
}
const ORDERS = {&"__lt__": "<", &"__le__": "<=", &"__gt__": ">", &"__ge__": ">="}

static var negative_zero: float = PackedInt64Array([1 << 63]).to_byte_array().decode_double(0)
## Empty, or the exception, its message and, once reported, its place. Each class keeps a reference.
static var failure := []
## The calls under way on the main thread, of those functions that may come to call themselves.
static var depth := PackedInt64Array([0])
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
	lock.lock()
	var is_new := failure.size() == 2 and where != ""
	if is_new:
		failure.append(where)
	lock.unlock()
	if is_new and (is_fatal or not is_catching):
		_announce()
	elif is_new:
		# If nothing catches it, the engine goes on to other scripts before the frame ends.
		_has_muted = Engine.print_to_stdout
		Engine.print_to_stdout = false
		if not _is_watched:
			_is_watched = true
			_watch.call_deferred()


static func stop(where: String, exception: String, message := "", argument = ABSENT) -> void:
	fail(exception, message, argument)
	report(where)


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
	fail("RecursionError", "maximum recursion depth exceeded")
	return true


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


static func project_data() -> String:
	return FileAccess.get_file_as_string(PROJECT_DATA)


static func tuple(parts: Array) -> Array:
	parts.make_read_only()
	return parts


static func is_tuple(value) -> bool:
	return typeof(value) == TYPE_ARRAY and value.is_read_only()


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
	if value is bool or (value is float and absf(value) < 2.0 ** 63 and value == floorf(value)):
		return int(value)
	return value


static func items(iterable) -> Array:
	if iterable is Array:
		return iterable
	var result := []
	for item in iterable:
		result.append(item)
	return result


static func length(value) -> int:
	if typeof(value) != TYPE_OBJECT and value != null:
		return len(value)
	if not has(value, &"__len__"):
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
	if not has(value, &"get_class"):
		return false
	return value.get_class() == "GDScriptNativeClass" or (value is Script and has(value, &"__name__"))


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
			return "tuple" if value.is_read_only() else "list"
		TYPE_DICTIONARY:
			return "dict"
		TYPE_CALLABLE:
			return "function"
		TYPE_OBJECT when is_class_value(value):
			return "type"
		TYPE_OBJECT:
			return value.__name__() if has(value, &"__name__") else value.get_class()
	return type_string(typeof(value))


## Tries one operand's special method and then the other's, in Python's order.
static func _dispatched(left, right, method: StringName, reflected: StringName):
	var tries := [[left, method, right], [right, reflected, left]]
	if has(left, &"__name__") and has(right, &"__name__"):
		var is_comparison := REFLECTED.has(method)
		var base: Script = left.get_script()
		if right.get_script() == base:
			tries.resize(2 if is_comparison else 1)
		elif is_instance_of(right, base) and (is_comparison or _overrides(right, base, reflected)):
			tries.reverse()
	for each: Array in tries:
		if has(each[0], each[1]):
			var result = each[0].call(each[1], each[2])
			if not is_same(result, NOT_IMPLEMENTED):
				return result
	return NOT_IMPLEMENTED


## A script lists a method once for each class in its line that defines it.
static func _overrides(instance: Object, base: Script, method: StringName) -> bool:
	var is_it := func(each: Dictionary) -> bool: return each.name == method
	var own: Array = instance.get_script().get_script_method_list().filter(is_it)
	return own.size() > base.get_script_method_list().filter(is_it).size()


## `left + right` or the like, by special methods that may give NotImplemented.
static func operate(left, right, name: String, symbol: String, in_place := false):
	var result = NOT_IMPLEMENTED
	if in_place and has(left, "__i%s__" % name):
		result = left.call("__i%s__" % name, right)
	if is_same(result, NOT_IMPLEMENTED):
		result = _dispatched(left, right, "__%s__" % name, "__r%s__" % name)
	if not is_same(result, NOT_IMPLEMENTED):
		return result
	var names := [symbol, type_name(left), type_name(right)]
	return fail("TypeError", "unsupported operand type(s) for %s: '%s' and '%s'" % names)


static func equal(left, right, level := 0) -> bool:
	var kind := typeof(left)
	if kind == TYPE_OBJECT or typeof(right) == TYPE_OBJECT:
		if has(left, &"__eq__") or has(right, &"__eq__"):
			var result = _dispatched(left, right, &"__eq__", &"__eq__")
			if not is_same(result, NOT_IMPLEMENTED):
				return truth(result)
		return is_same(left, right)
	if kind != typeof(right):
		if _is_number(left) and _is_number(right):
			return number(left) == number(right) and not is_rounded(left, right)
		return (left is StringName or right is StringName) and is_same(str(left), str(right))
	if kind != TYPE_ARRAY and kind != TYPE_DICTIONARY:
		return left == right
	if left.size() != right.size() or (level > SHALLOW and is_too_deep(level)):
		return false
	if kind == TYPE_DICTIONARY:
		return _holds_entries(left, right, level + 1)
	var alike: bool = left.is_read_only() == right.is_read_only()
	return alike and _common_length(left, right, level + 1) == left.size()


## Inside a container, Python takes an object to equal itself without asking it.
static func matches(left, right, level := 0) -> bool:
	if typeof(left) >= TYPE_OBJECT and is_same(left, right):
		return true
	if typeof(left) == TYPE_FLOAT and is_nan(left) and typeof(right) == TYPE_FLOAT and is_nan(right):
		give_up("ValueError", "a build cannot tell whether two NaNs in containers are the same one")
	return equal(left, right, level)


## Fails if an int and a float that the engine finds equal may be so only once the int is rounded.
static func is_rounded(left, right) -> bool:
	var whole_one = left if left is int else right
	if typeof(left) == typeof(right) or whole_one is not int or absf(whole_one) < LARGEST_EXACT:
		return false
	if absf(whole_one) < 2.0 ** 63 and int(float(whole_one)) == whole_one:
		return false
	give_up("OverflowError", "a build cannot compare %d with a float so near it" % whole_one)
	return true


static func _is_number(value) -> bool:
	return typeof(value) >= TYPE_BOOL and typeof(value) <= TYPE_FLOAT


static func _common_length(left: Array, right: Array, level: int) -> int:
	var index := 0
	while index < left.size() and index < right.size() and matches(left[index], right[index], level):
		index += 1
	return index


static func _holds_entries(mapping: Dictionary, entries: Dictionary, level: int) -> bool:
	for each in entries:
		if not (mapping.has(each) and matches(mapping[each], entries[each], level)):
			return false
	return true


static func lt(left, right) -> bool:
	return ordered(left, right, &"__lt__")


## `left < right`, or whichever comparison `method` names.
static func ordered(left, right, method: StringName, level := 0) -> bool:
	var kind := typeof(left)
	if kind == TYPE_OBJECT or typeof(right) == TYPE_OBJECT:
		var result = _dispatched(left, right, method, REFLECTED[method])
		if not is_same(result, NOT_IMPLEMENTED):
			return truth(result)
	elif _is_number(left) and _is_number(right):
		left = number(left)
		right = number(right)
		return not (left == right and is_rounded(left, right)) and _natively(left, right, method)
	elif kind == typeof(right):
		match kind:
			TYPE_ARRAY when left.is_read_only() == right.is_read_only():
				return _by_items(left, right, method, level + 1)
			TYPE_PACKED_BYTE_ARRAY:
				return _by_items(Array(left), Array(right), method, level)
			TYPE_STRING, TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I:
				return _natively(left, right, method)
			TYPE_VECTOR4, TYPE_VECTOR4I, TYPE_RID:
				return _natively(left, right, method)
	var names := [ORDERS[method], type_name(left), type_name(right)]
	fail("TypeError", "'%s' not supported between instances of '%s' and '%s'" % names)
	return false


static func _by_items(left: Array, right: Array, method: StringName, level: int) -> bool:
	if level > SHALLOW and is_too_deep(level):
		return false
	var index := _common_length(left, right, level)
	if index < left.size() and index < right.size():
		return ordered(left[index], right[index], method, level)
	return _natively(left.size(), right.size(), method)


static func _natively(left, right, method: StringName) -> bool:
	match method:
		&"__lt__":
			return left < right
		&"__le__":
			return left <= right
		&"__gt__":
			return left > right
	return left >= right


## A member of an IntEnum or a StrEnum as its value.
static func bare(value):
	return value.__value__() if has(value, &"__value__") else value
