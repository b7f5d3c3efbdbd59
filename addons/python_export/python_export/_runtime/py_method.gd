## The engine's own methods, where mypy has not seen their arguments. A release build would crash
## on too few, and convert those of other types.

const Py = preload("py.gd")
const PyCall = preload("py_call.gd")
const PyVector = preload("py_vector.gd")

const TEXTS = [TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH]
## Those of each packed array, in the order of their types.
const ITEMS = [
	TYPE_INT, TYPE_INT, TYPE_INT, TYPE_FLOAT, TYPE_FLOAT, TYPE_STRING,
	TYPE_VECTOR2, TYPE_VECTOR3, TYPE_COLOR, TYPE_VECTOR4,
]

## By class and then by name.
static var _methods := {}


## Fails, and says so, if this is such a method and does not take these arguments.
static func refuses(function: Callable, arguments: Array) -> bool:
	var count := arguments.size() - function.get_unbound_arguments_count()
	if count < 0:
		Py.give_up("TypeError", "a build cannot unbind more arguments than are given")
	elif is_engines(function):
		var kept := arguments.slice(0, count) + function.get_bound_arguments()
		var name := function.get_method()
		if not accepts(function.get_object(), name, kept):
			Py.give_up("TypeError", "a build cannot give these arguments to %s()" % name)
		elif not kept.has(Py.ABSENT):
			hands_over_wrongly(function.get_object(), name, kept)
	return Py.has_failed()


## The same for what this call of an object, a Callable or a signal has the engine call in turn.
static func hands_over_wrongly(receiver, name: String, given: Array) -> bool:
	if receiver is Callable and name == "get_argument_count":
		if not is_engines(receiver):
			Py.give_up("TypeError", "a build lacks get_argument_count() for a Python function")
		return Py.has_failed()
	if receiver is Callable:
		return refuses(receiver, given[0] if name == "callv" else given)
	if receiver is Signal:
		if name == "connect":
			return _refuses_signal(given[0], receiver, given[1] if given.size() > 1 else 0)
		for each in receiver.get_connections():
			var source := [receiver.get_object()] if each.flags & CONNECT_APPEND_SOURCE_OBJECT else []
			refuses(each.callable, given + source)
		return Py.has_failed()
	match name:
		"call" when given[0] is String and not receiver.has_method(given[0]):
			Py.give_up("AttributeError", "'%s' object has no method '%s'" % [Py.type_name(receiver), given[0]])
		"call", "call_deferred", "call_thread_safe", "call_deferred_thread_group":
			refuses(Callable(receiver, given[0]), given.slice(1))
		"callv":
			refuses(Callable(receiver, given[0]), given[1])
		"connect", "emit_signal":
			hands_over_wrongly(Signal(receiver, given[0]), name, given.slice(1))
		"get_method_list", "get_method_argument_count":
			if Py.has(receiver, &"__class__"):
				Py.give_up("TypeError", "a build lacks %s() for an object with a Python script" % name)
		"set_value", "store_var", "put_var", "stringify", "from_native", "set_setting":
			cannot_write(given)
		"tween_callback", "tween_method":
			refuses(given[0], given.slice(1, 2))
		"call_group_flags":
			hands_over_wrongly(receiver, "call_group", given.slice(1))
		"call_group":
			for member in receiver.get_nodes_in_group(given[0]):
				refuses(Callable(member, given[1]), given.slice(2))
		"propagate_call":
			for member in [receiver] + receiver.find_children("*", "", true, false):
				refuses(Callable(member, given[0]), given[1] if given.size() > 1 else [])
	return Py.has_failed()


## Fails, and says so, at an object of Python's own. The engine would write out its script's
## variables, and never come to the end of an enum's.
static func cannot_write(value, level := 0) -> bool:
	if Py.is_plain(value) and not (Py.stands_in(value) or Py.has(value, &"__value__")):
		Py.give_up("TypeError", "a build cannot have the engine write out a " + Py.type_name(value))
	elif typeof(value) in [TYPE_ARRAY, TYPE_DICTIONARY] and level < Py.SHALLOW:
		for item in value if value is Array else value.keys() + value.values():
			if typeof(item) >= TYPE_OBJECT and cannot_write(item, level + 1):
				break
	return Py.has_failed()


static func _refuses_signal(function: Callable, source: Signal, flags: int) -> bool:
	var owner := source.get_object()
	var is_engines := owner and ClassDB.class_has_signal(owner.get_class(), source.get_name())
	if not (is_engines and is_engines(function)):
		return false
	var declared := ClassDB.class_get_signal(owner.get_class(), source.get_name())
	var sent: Array = declared.args.map(_sample)
	return refuses(function, sent + [owner] if flags & CONNECT_APPEND_SOURCE_OBJECT else sent)


static func is_engines(function: Callable) -> bool:
	var object := function.get_object()
	return object and ClassDB.class_has_method(object.get_class(), function.get_method())


static func _sample(parameter: Dictionary):
	var is_open: bool = parameter.type == TYPE_NIL or parameter.type == TYPE_OBJECT
	return Py.ABSENT if is_open else type_convert(null, parameter.type)


static func _method(object: Object, name: String) -> Dictionary:
	var owner := [object.get_class(), object.get_script().get_instance_id() if object.get_script() else 0]
	Py.lock.lock()
	if owner not in _methods:
		_methods[owner] = {}
		for each in object.get_method_list():
			_methods[owner].get_or_add(each.name, each)
	var found: Dictionary = _methods[owner].get(name, {})
	Py.lock.unlock()
	return found


## An argument that is not known yet is ABSENT.
static func accepts(object: Object, name: String, arguments: Array) -> bool:
	var method := _method(object, name)
	if method.is_empty():
		return arguments.is_empty()
	var declared: Array = method.args
	if arguments.size() < declared.size() - method.default_args.size():
		return false
	if arguments.size() > declared.size() and not method.flags & METHOD_FLAG_VARARG:
		return false
	for place in mini(arguments.size(), declared.size()):
		if Py.is_freed(arguments[place]):
			Py.fail("ReferenceError", "the object has been freed")
			return false
		if declared[place].type == TYPE_CALLABLE:
			arguments[place] = PyCall.as_handler(arguments[place])
		var is_unknown := is_same(arguments[place], Py.ABSENT)
		if not (is_unknown or suits(arguments[place], declared[place].type, declared[place].class_name)):
			return false
	return true


## Fails, and says so, unless the arguments suit one of these lists of types.
static func cannot_make(name: String, constructors: Array, given: Array) -> bool:
	for wanted: Array in constructors:
		if range(given.size()).all(func(place): return suits(given[place], wanted[place], "")):
			return false
	Py.give_up("TypeError", "a build cannot make a %s of these arguments" % name)
	return true


static func suits(value, wanted: int, wanted_class: String) -> bool:
	var kind := typeof(Py.bare(value))
	if Py.stands_in(value):
		kind = TYPE_DICTIONARY if Py.is_mapping(value) else TYPE_ARRAY
	match wanted:
		TYPE_NIL:
			return true
		TYPE_INT when kind == TYPE_FLOAT:
			return absf(value) < 2.0 ** 63
		TYPE_BOOL, TYPE_INT, TYPE_FLOAT:
			return kind >= TYPE_BOOL and kind <= TYPE_FLOAT
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			return kind in TEXTS
		TYPE_COLOR:
			return kind == TYPE_COLOR or kind == TYPE_STRING
		TYPE_OBJECT when kind == TYPE_OBJECT:
			return not Py.is_plain(value) and (not ClassDB.class_exists(wanted_class) or value.is_class(wanted_class))
		TYPE_OBJECT:
			return kind == TYPE_NIL
		TYPE_VECTOR2, TYPE_RECT2, TYPE_VECTOR3, TYPE_VECTOR4:
			return kind == wanted or kind == wanted + 1  # Each is followed by its twin of ints.
		TYPE_VECTOR2I, TYPE_RECT2I, TYPE_VECTOR3I, TYPE_VECTOR4I:
			return kind == wanted or (kind == wanted - 1 and PyVector.fits(value, PyVector.LEAST, PyVector.MOST))
	if kind == TYPE_ARRAY and wanted > TYPE_ARRAY:
		var items: Array = Py.plain_tuple(value)
		var is_narrow := wanted == TYPE_PACKED_INT32_ARRAY
		var are_alike := items.all(suits.bind(ITEMS[wanted - TYPE_PACKED_BYTE_ARRAY], ""))
		return are_alike and (not is_narrow or PyVector.fits(items, PyVector.LEAST, PyVector.MOST))
	return kind == wanted
