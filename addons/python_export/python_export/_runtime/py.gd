## What compiled Python needs everywhere: failing, equality, order, truth and keys.
## A tuple is a read-only Array, and a set is a Dictionary whose values are all true.

## Stands for an argument that was left out, where null is a value like any other.
const ABSENT = &"<absent>"
const PROJECT_DATA = "res://_compiled/project_data.txt"
const FAILURE_STATUS = 1
const MOST_FAILURES = 10000
const GRACE_MSEC = 5000

static var negative_zero: float = PackedInt64Array([1 << 63]).to_byte_array().decode_double(0)
static var _failures := 0
static var _watchdog: Thread
static var _is_quitting := false
static var _canonical_ids := {}
static var _sweep_at := 1024
static var _being_assigned


## Reports a bug and ends the game. The caller cannot be unwound, so it runs on, muted, until the
## frame ends. The 1 that it gets back is a safe divisor.
static func fail(where: String, exception: String, message := "") -> int:
	_failures += 1
	if _failures == 1:
		printerr("%s: %s" % [where, exception + ": " + message if message else exception])
		Engine.print_to_stdout = false
		_quit()
	elif _failures == MOST_FAILURES:
		OS.crash("The game is stuck after a failure.")
	return 1


static func has_failed() -> bool:
	return _failures > 0


static func _quit() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree == null:
		_quit.call_deferred()
		return
	tree.quit(FAILURE_STATUS)
	# A later `quit()` of the script's must not turn the failure into a success.
	tree.quit.call_deferred(FAILURE_STATUS)
	if OS.has_feature("threads"):
		_watchdog = Thread.new()
		_watchdog.start(_kill_if_stuck)
		tree.root.tree_exiting.connect(_stop_watchdog)


static func _kill_if_stuck() -> void:
	var deadline := Time.get_ticks_msec() + GRACE_MSEC
	while not _is_quitting:
		if Time.get_ticks_msec() > deadline:
			OS.kill(OS.get_process_id())
		OS.delay_msec(10)


static func _stop_watchdog() -> void:
	_is_quitting = true
	_watchdog.wait_to_finish()


static func project_data() -> String:
	return FileAccess.get_file_as_string(PROJECT_DATA)


static func divisor(value, where: String):
	return value if value != 0 else fail(where, "ZeroDivisionError", "division by zero")


static func item_at(sequence, index: int, where: String):
	var size: int = len(sequence)
	if index < size and index >= -size:
		return sequence[index]
	fail(where, "IndexError", "index %d is out of range for length %d" % [index, size])
	# Something of the right type is less likely than null to crash the rest of the frame.
	return sequence[0] if size > 0 else null


static func value_at(mapping: Dictionary, wanted, where: String):
	if mapping.has(wanted):
		return mapping[wanted]
	fail(where, "KeyError", wanted.__repr__() if has(wanted, &"__repr__") else var_to_str(wanted))
	return null if mapping.is_empty() else mapping.values()[0]


static func tuple(parts: Array) -> Array:
	parts.make_read_only()
	return parts


static func is_tuple(value) -> bool:
	return value is Array and value.is_read_only()


static func is_list(value) -> bool:
	return value is Array and not value.is_read_only()


static func has(value, method: StringName) -> bool:
	return typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value.has_method(method)


## A Callable alone does not keep its object alive. This one does, and still equals its twins.
static func bound(object: Object, method: StringName) -> Callable:
	return Callable(object, method).unbind(1).bind(object)


static func number(value):
	return int(value) if value is bool else value


## The int that a number equals, if there is one: 3.0 finds the key 3.
static func whole(value):
	return int(value) if value is bool or (value is float and value == int(value)) else value


static func items(iterable) -> Array:
	if iterable is Array:
		return iterable
	var result := []
	for item in iterable:
		result.append(item)
	return result


static func length(value) -> int:
	return value.__len__() if value is Object else len(value)


static func truth(value) -> bool:
	if has(value, &"__bool__"):
		return value.__bool__()
	if has(value, &"__len__"):
		return value.__len__() != 0
	return true if value else false


static func type_name(value) -> String:
	if value == null:
		return "NoneType"
	match typeof(value):
		TYPE_STRING:
			return "str"
		TYPE_PACKED_BYTE_ARRAY:
			return "bytes"
		TYPE_ARRAY:
			return "tuple" if value.is_read_only() else "list"
		TYPE_DICTIONARY:
			return "dict"
		TYPE_OBJECT:
			return value.__name__() if has(value, &"__name__") else value.get_class()
	return type_string(typeof(value))


static func equal(left, right) -> bool:
	var kind := typeof(left)
	if kind == TYPE_OBJECT or typeof(right) == TYPE_OBJECT:
		if has(left, &"__eq__"):
			return left.__eq__(right)
		if has(right, &"__eq__"):
			return right.__eq__(left)
		return is_same(left, right) or (left == null and right == null)
	if kind != typeof(right):
		if _is_number(left) and _is_number(right):
			return number(left) == number(right)
		return (left is StringName or right is StringName) and is_same(str(left), str(right))
	if kind == TYPE_ARRAY:
		var alike: bool = left.is_read_only() == right.is_read_only()
		return alike and left.size() == right.size() and _common_length(left, right) == left.size()
	if kind == TYPE_DICTIONARY:
		return left.size() == right.size() and _holds_entries(left, right)
	return left == right


static func _is_number(value) -> bool:
	return value is int or value is float or value is bool


static func _common_length(left: Array, right: Array) -> int:
	var shorter := mini(left.size(), right.size())
	for index in shorter:
		if not equal(left[index], right[index]):
			return index
	return shorter


static func _holds_entries(mapping: Dictionary, entries: Dictionary) -> bool:
	for each in entries:
		if not (mapping.has(each) and equal(mapping[each], entries[each])):
			return false
	return true


static func lt(left, right) -> bool:
	return _precedes(left, right, false, &"__lt__", &"__gt__")


static func le(left, right) -> bool:
	return _precedes(left, right, true, &"__le__", &"__ge__")


static func gt(left, right) -> bool:
	return left.__gt__(right) if has(left, &"__gt__") else lt(right, left)


static func ge(left, right) -> bool:
	return left.__ge__(right) if has(left, &"__ge__") else le(right, left)


static func _precedes(left, right, or_equal: bool, method: StringName, mirror: StringName) -> bool:
	match typeof(left):
		TYPE_ARRAY:
			var index := _common_length(left, right)
			if index < left.size() and index < right.size():
				return _precedes(left[index], right[index], or_equal, method, mirror)
			left = left.size()
			right = right.size()
		TYPE_PACKED_BYTE_ARRAY:
			return _precedes(Array(left), Array(right), or_equal, method, mirror)
		TYPE_OBJECT:
			return left.call(method, right) if has(left, method) else right.call(mirror, left)
		TYPE_BOOL:
			left = int(left)
	if right is Object:
		return right.call(mirror, left)
	if right is bool:
		right = int(right)
	return left <= right if or_equal else left < right


static func is_in(wanted, container) -> bool:
	match typeof(container):
		TYPE_STRING:
			return wanted == "" or container.contains(wanted)
		TYPE_DICTIONARY:
			return container.has(key(wanted))
		TYPE_OBJECT:
			return container.__contains__(wanted)
		TYPE_PACKED_BYTE_ARRAY when wanted is PackedByteArray:
			return is_in(byte_text(wanted), byte_text(container))
	for item in container:
		if equal(item, wanted):
			return true
	return false


## Bytes as one character each, none of them NUL, so that they can be searched like a string.
static func byte_text(bytes: PackedByteArray) -> String:
	var text := ""
	for byte in bytes:
		text += char(byte + 256)
	return text


## The engine hashes objects by identity, so all equal dataclasses must become the same one.
static func key(value):
	if value is Array:
		return tuple(value.map(key))
	if not has(value, &"__fields__"):
		return value
	var identity: Array = [value.get_script(), _signature(value.__fields__())]
	var canonical := instance_from_id(_canonical_ids.get(identity, 0))
	if canonical != null:
		return canonical
	if _canonical_ids.size() >= _sweep_at:
		_forget_freed_keys()
	_canonical_ids[identity] = value.get_instance_id()
	return value


static func _signature(part):
	return part.map(_signature) if part is Array else key(whole(part))


static func _forget_freed_keys() -> void:
	for identity in _canonical_ids.keys():
		if not is_instance_id_valid(_canonical_ids[identity]):
			_canonical_ids.erase(identity)
	_sweep_at = maxi(1024, 2 * _canonical_ids.size())


static func to_engine(value):
	if value is Array or value is Dictionary:
		return value.duplicate(true)
	return value.duplicate() if typeof(value) > TYPE_PACKED_BYTE_ARRAY else value


## As `to_engine`, for what may hold members of an IntEnum or a StrEnum: the engine gets their values.
static func to_engine_bare(value):
	if value is Array:
		var list := []
		for item in value:
			list.append(to_engine_bare(item))
		return list
	if value is Dictionary:
		var mapping := {}
		for each in value:
			mapping[to_engine_bare(each)] = to_engine_bare(value[each])
		return mapping
	return value.__value__() if has(value, &"__value__") else to_engine(value)


## A copy of what the engine returned, with str for every kind of string and list for every array.
static func from_engine(value):
	var kind := typeof(value)
	if kind == TYPE_STRING_NAME or kind == TYPE_NODE_PATH:
		return String(value)
	if kind == TYPE_DICTIONARY:
		var mapping := {}
		for each in value:
			mapping[_frozen(from_engine(each))] = from_engine(value[each])
		return mapping
	if kind == TYPE_ARRAY or kind > TYPE_PACKED_BYTE_ARRAY:
		var list := []
		for item in value:
			list.append(from_engine(item))
		return list
	return value


## Marks a container that a script is assigning to an export, which must then be that very one.
static func own(container):
	_being_assigned = container
	return container


## What an export keeps. The engine gives one container to a resource and to its duplicates.
static func exported(container):
	var is_own := is_same(container, _being_assigned)
	_being_assigned = null
	return container if is_own else from_engine(container)


## An argument that may have come from the engine. One from a script must stay the same object.
static func received(value):
	var kind := typeof(value)
	var is_engines := kind == TYPE_STRING_NAME or kind == TYPE_NODE_PATH or kind > TYPE_PACKED_BYTE_ARRAY
	return from_engine(value) if is_engines else value


## A list cannot be a key in Python, so the binding gives a tuple for it.
static func _frozen(value):
	return tuple(value.map(_frozen)) if value is Array else value
