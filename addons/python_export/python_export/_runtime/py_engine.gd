## Values on their way to and from the engine, converted as the binding converts them.

const Py = preload("py.gd")
const PyEnum = preload("py_enum.gd")
const PyKey = preload("py_key.gd")
const PyType = preload("py_type.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyEngine = preload("py_engine.gd")

const AWAITING = "GDScriptFunctionState"


## What is kept for a script's function, which gets a new copy of a container at each call, and None
## for an object that has been freed since.
class Bound:
	var container

	func _init(value) -> void:
		container = value
		PyEngine.has_bound = true


## Gives a function that has no Callable of its own, such as `a_list.append`, one identity.
class Wrapper:
	var receiver
	var function: Callable
	var name: String

	func invoke(...arguments: Array):
		return function.callv(arguments)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE and "@" in name and Py.lock != null:
			Py.lock.lock()
			PyEngine._wrappers.erase(name)
			Py.lock.unlock()


static var has_bound := false
static var _wrappers := {}


## The same Callable for the same receiver and name, so that it can be disconnected.
static func wrapped(receiver, name: String, function: Callable) -> Callable:
	if is_instance_valid(receiver):
		name += "@%d" % receiver.get_instance_id()
	Py.lock.lock()
	var living: Array = _wrappers.get(name, []).filter(is_instance_id_valid)
	var place := living.find_custom(func(id): return is_same(instance_from_id(id).receiver, receiver))
	var wrapper: Wrapper = instance_from_id(living[place]) if place >= 0 else Wrapper.new()
	if place < 0:
		wrapper.receiver = receiver
		wrapper.function = function
		wrapper.name = name
		living.append(wrapper.get_instance_id())
	_wrappers[name] = living
	Py.lock.unlock()
	return Py.bound(wrapper, &"invoke")


## A copy in which tuples are lists, and members of an IntEnum or a StrEnum are their values.
static func given(value, depth := 0):
	var kind := typeof(value)
	if kind == TYPE_OBJECT:
		if depth == 0 and Py.is_freed(value):
			Py.give_up("ReferenceError", "the object has been freed")
		if Py.stands_in(value):
			return given(value.__mapping__() if Py.is_mapping(value) else value.__tuple__(), depth + 1)
		return Py.bare(value) if value else null
	if kind != TYPE_ARRAY and kind != TYPE_DICTIONARY:
		return value.duplicate() if kind >= TYPE_PACKED_BYTE_ARRAY else value
	if depth > Py.SHALLOW and Py.is_too_deep(depth):
		return null
	if Py.is_set(value):
		return Py.give_up("TypeError", "a build needs sorted(...) around a set that the engine keeps")
	if kind == TYPE_ARRAY:
		var list := []
		for item in value:
			list.append(item if typeof(item) < TYPE_OBJECT else given(item, depth + 1))
		return list
	var mapping := {}
	for each in value:
		mapping[given(each, depth + 1)] = given(value[each], depth + 1)
	return mapping


## For a value that `given` has made.
static func kept(value):
	var is_container := typeof(value) == TYPE_ARRAY or typeof(value) == TYPE_DICTIONARY
	return Bound.new(value) if is_container or is_mortal(value) else value


static func is_mortal(value) -> bool:
	return is_instance_valid(value) and value is not RefCounted


## An argument of a signal: the very object, unless the handlers run later and so get a copy.
static func emitted(value, source: Signal):
	var connections := source.get_connections()
	var deferred := connections.filter(func(each): return each.flags & CONNECT_DEFERRED).size()
	if Py.has(value, &"__value__") and connections.any(_is_foreign):
		return value.__value__()
	if deferred == 0:
		return value
	if deferred == connections.size():
		return given(value) if connections.any(_is_foreign) else kept(given(value))
	if Py.is_list(value) or typeof(value) == TYPE_DICTIONARY:
		Py.give_up("TypeError", "a build cannot emit a container to both deferred and direct handlers")
	return value


## Whether a connection leads to the engine or to GDScript, which know nothing of enum members.
static func _is_foreign(connection: Dictionary) -> bool:
	var target: Object = connection.callable.get_object()
	if target == null or target is Script or target is Wrapper or target.is_class(AWAITING):
		return false
	if target.has_method(&"__awaiting__"):
		return false
	var is_built_in := ClassDB.class_has_method(target.get_class(), connection.callable.get_method())
	return is_built_in or not Py.has(target, &"__name__")


## A copy, with str for every kind of string, list for every array, and None for no object.
static func taken(value, depth := 0):
	var kind := typeof(value)
	if kind == TYPE_STRING_NAME or kind == TYPE_NODE_PATH:
		return null if is_same(value, Py.ABSENT) else String(value)
	if kind == TYPE_OBJECT:
		if not value:
			return null
		return taken(value.container, depth) if value is Bound else Py.bare(value)
	if kind < TYPE_DICTIONARY or kind == TYPE_PACKED_BYTE_ARRAY:
		return value
	if depth > Py.SHALLOW and Py.is_too_deep(depth):
		return null
	if kind == TYPE_DICTIONARY:
		var mapping := {}
		for each in value:
			var key = each if each is String else PyKey.within(mapping, _frozen(taken(each, depth + 1)), true)
			mapping[key] = taken(value[each], depth + 1)
		return mapping
	var list := []
	for item in value:
		list.append(item if typeof(item) < TYPE_STRING_NAME else taken(item, depth + 1))
	return list


## A list cannot be a key in Python, so the binding gives a tuple for it.
static func _frozen(value):
	return Py.tuple(value.map(_frozen)) if typeof(value) == TYPE_ARRAY else value


## An argument that may have come from the engine. One from a script must stay the same object,
## even if that has been freed.
static func received(value, may_be_from_script := false):
	match typeof(value):
		TYPE_OBJECT:
			if not value:
				return value if may_be_from_script and Py.is_freed(value) else null
			return taken(value) if value is Bound else value
		TYPE_ARRAY, TYPE_DICTIONARY:
			var is_ours: bool = not value.is_typed() or Py.is_set(value) or Py.is_range(value)
			return value if is_ours else taken(value)
	return taken(value)


## The same, for a parameter that declares a type.
static func argument(value, shape, name: String):
	if is_same(value, Py.ABSENT):
		return Py.fail("TypeError", "~an argument is missing")
	value = received(value, true)
	if PyType.fits(value, shape):
		return value
	value = PyType.restored(value, shape)
	return null if PyType.is_not(value, shape, name) else value


## What an attribute keeps when the engine sets it by name.
static func stored(value, shape, name: String):
	value = taken(value)
	return null if PyType.is_not(value, shape, name) else value


## The same for an export, which converts numbers, and takes None for its type's zero.
static func exported(value, shape, name: String):
	return stored(_converted(taken(value), shape), shape, name) if shape != null else taken(value)


static func exported_member(members: Array, value):
	var place := (members if value is Object else PyEnum.numbers(members)).find(Py.whole(value))
	if place < 0 and value != null:
		Py.give_up("ValueError", "%s is not a valid %s" % [value, members[0].__name__()])
	return members[maxi(place, 0)]


static func hint_nodes(property: Dictionary, kinds: Dictionary) -> void:
	if property.name in kinds:
		var is_list: bool = kinds[property.name] == TYPE_ARRAY
		property.type = kinds[property.name]
		property.hint = PROPERTY_HINT_TYPE_STRING if is_list else PROPERTY_HINT_NODE_TYPE
		property.hint_string = "%d/%d:Node" % [TYPE_OBJECT, PROPERTY_HINT_NODE_TYPE] if is_list else "Node"


static func member_number(members: Array, member) -> int:
	return PyEnum.numbers(members)[members.find(member)]


static func _converted(value, shape):
	if typeof(shape) == TYPE_ARRAY:
		if value == null:
			return {} if shape[0] == "dict" else []
		if shape[0] == "list" and typeof(value) == TYPE_ARRAY:
			return value.map(_converted.bind(shape[1]))
	elif typeof(shape) == TYPE_INT:
		if value == null:
			return "" if shape == TYPE_STRING else type_convert(null, shape)
		if shape == TYPE_INT and value is float and not absf(value) < 2.0 ** 63:
			return Py.give_up("OverflowError", "%s does not fit a build's integers" % value)
		if shape <= TYPE_FLOAT and typeof(value) <= TYPE_FLOAT:
			return type_convert(value, shape)
	return value


## The node that `onready` declares.
static func fetched(owner: Node, path: String, wanted, name: String, where: String):
	var node := owner.get_node_or_null(path)
	if not node:
		Py.stop(where, "LookupError", '%s: %s has no node "%s"' % [name, owner.get_path(), path])
	elif not is_instance_of(node, wanted):
		Py.stop(where, "TypeError", '%s: "%s" is a %s' % [name, path, Py.type_name(node)])
	return null if Py.failure else node


## Whether this is what the call of a coroutine gives once that has come to wait.
static func is_waiting(value) -> bool:
	return Py.has(value, &"is_class") and value.is_class(AWAITING)


## `is_instance_valid`, to which a plain class and its instances are no objects.
static func is_alive(value) -> bool:
	return is_instance_valid(value) and not Py.is_plain(value)


## A callback such as `_ready`, which does nothing unless a script has it.
static func call_back(object: Object, name: String, arguments: Array):
	return object.callv(name, arguments) if object.has_method(name) else null


## Fails, and says so, if `call` would find no such method.
static func lacks(object: Object, method: String) -> bool:
	if not object.has_method(method):
		Py.give_up("AttributeError", "'%s' object has no method '%s'" % [Py.type_name(object), method])
	return Py.has_failed()
