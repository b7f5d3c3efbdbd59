## Members of values whose types show only as the program runs. The compiler has tried the shipped
## classes and the built-in types that have such a member, so the rest is mostly the engine's.
##
## `owners` has a bit for each Variant.Type whose Python type has the member.

const Py = preload("py.gd")
const PyCall = preload("py_call.gd")
const PyChain = preload("py_chain.gd")
const PyEngine = preload("py_engine.gd")
const PyMethod = preload("py_method.gd")

## An attribute that no class declares is kept as metadata, under this prefix.
const ADDED = "_python_"
const OF_EXCEPTIONS = ["__context__", "__traceback__", "__suppress_context__"]
const SIGNAL_METHODS = ["emit", "connect", "disconnect", "is_connected", "has_connections"]


static func read(value, name: String, owners: int):
	var found = _undeclared(value, name, owners)
	return missing(value, name) if is_same(found, Py.ABSENT) else found


## `getattr`. Shipped classes answer for themselves, and give NOT_IMPLEMENTED for a method that
## nothing in the program names.
static func named(value, name: String, owners: int, default):
	var found = value.__attribute__(name) if _is_shipped(value) else Py.ABSENT
	if not is_same(default, Py.ABSENT) and _has_dismissed_absence():
		return default
	if is_same(found, Py.NOT_IMPLEMENTED):
		return Py.give_up("AttributeError", "a build needs the name '%s' somewhere in the code" % name)
	if is_same(found, Py.ABSENT):
		found = _undeclared(value, name, owners)
	if not is_same(found, Py.ABSENT):
		return found
	return missing(value, name) if is_same(default, Py.ABSENT) else default


static func has(value, name: String, owners: int) -> bool:
	if typeof(value) != TYPE_OBJECT and owners >= 0:
		return owners & (1 << typeof(value)) != 0 and _is_of_its_kind(value, name)
	if _is_shipped(value) and not is_same(value.__attribute__(name), Py.ABSENT):
		return not _has_dismissed_absence()
	return not is_same(_undeclared(value, name, owners), Py.ABSENT)


## A property that raises AttributeError counts as missing.
static func _has_dismissed_absence() -> bool:
	var is_missing := Py.is_pending("AttributeError")
	if is_missing:
		Py.forget()
	return is_missing


## `setattr`.
static func assign(value, name: String, given) -> void:
	if not (_is_shipped(value) and value.__assign__(name, given)) and not Py.failure:
		write(value, name, given)


static func missing(value, name: String) -> int:
	if Py.is_freed(value):
		return Py.fail("ReferenceError", "the object has been freed")
	if value is Callable:
		return Py.give_up("AttributeError", "a build's functions have no attributes")
	var is_exact := typeof(value) != TYPE_OBJECT or Py.has(value, &"__plain__")
	var start := "" if is_exact and value is not Script else Py.REWORDED
	return Py.fail("AttributeError", "%s'%s' object has no attribute '%s'" % [start, Py.type_name(value), name])


static func write(value, name: String, given) -> void:
	if typeof(value) != TYPE_OBJECT or not value:
		missing(value, name)
	elif not Py.is_plain(value) and name in value:
		_set_property(value, name, given)
	elif Py.has(value, &"__class__") and value is not Script and not value.has_method(&"__closed__"):
		value.set_meta(ADDED + name, [given, PyChain.cut([given])])
	else:
		Py.give_up("AttributeError", "a build cannot add '%s' to a %s" % [name, Py.type_name(value)])


static func _set_property(object: Object, name: String, given) -> void:
	var owner := object.get_class()
	if ClassDB.class_get_property_getter(owner, name) and not ClassDB.class_get_property_setter(owner, name):
		Py.fail("AttributeError", "~%s cannot be assigned" % name)
		return
	var is_taken := PyMethod.suits(given, typeof(object.get(name)), "")
	if is_taken:
		var passed = PyEngine.given(given)
		if ClassDB.class_get_property_setter(owner, name):  # Past a script's `_set`.
			ClassDB.class_set_property(object, name, passed)
		else:
			object.set(name, passed)
		is_taken = passed is not Object or object.get(name) != null  # One of another class is dropped.
	if not is_taken:
		Py.fail("TypeError", "~%s cannot be a %s" % [name, Py.type_name(given)])


static func invoke(value, name: String, owners: int, arguments: Array):
	var is_engines: bool = typeof(value) == TYPE_OBJECT and value and not Py.is_plain(value)
	if is_engines and not value.has_method(name) and value.has_method(name.trim_suffix("_")):
		name = name.trim_suffix("_")  # The binding adds it to a Python keyword, as in `from_`.
	if is_engines and name == "get" and arguments.size() == 1 and arguments[0] is String:
		return got(value, arguments[0])
	if name == "new" and Py.is_class_value(value) and not Py.has(value, &"get_class"):
		return PyCall.invoke(value, arguments)
	if is_engines and name == "get_property_list" and not arguments:
		return properties(value)
	if not (is_engines and value.has_method(name)):
		var keywords := PyCall.keywords
		var function = read(value, name, owners)
		PyCall.keywords = {} if Py.failure else keywords
		return null if Py.failure else PyCall.invoke(function, arguments)
	if PyCall.has_stray_keywords() or not PyMethod.accepts(value, name, arguments):
		return Py.fail("TypeError", "~%s() does not take these arguments" % name)
	if PyMethod.hands_over_wrongly(value, name, arguments):
		return null
	var passed: Array = PyEngine.given(arguments)
	return null if Py.failure else PyEngine.taken(value.callv(name, passed))


## The engine's `get`, which under CPython also finds an attribute that no class declares.
static func got(object: Object, name: String):
	var is_added := name.is_valid_ascii_identifier() and object.has_meta(ADDED + name)
	return PyEngine.taken(object.get_meta(ADDED + name)[0] if is_added else object.get(name))


## `get_property_list`, with a shipped script's exports in the place of its GDScript's variables.
static func properties(object: Object) -> Array:
	var listed: Array = PyEngine.taken(object.get_property_list())
	if not object.has_method(&"__exports__"):
		return listed
	var exports: Dictionary = object.__exports__()
	if exports.values().has(null):
		Py.give_up("TypeError", "a build cannot list exports that have a `group` or a `usage`")
		return []
	var variables: Array = object.get_script().get_script_property_list().map(func(each): return each.name)
	listed = listed.filter(func(each): return not (each.name in variables or each.name.begins_with("metadata/" + ADDED)))
	var place := listed.find_custom(func(each): return each.name == "script") + 1
	for name: String in exports:  # A build has none of the hints for the Inspector.
		var usage := PROPERTY_USAGE_DEFAULT | PROPERTY_USAGE_SCRIPT_VARIABLE
		usage |= PROPERTY_USAGE_NIL_IS_VARIANT if exports[name] == TYPE_NIL else 0
		listed.insert(place, {"name": name, "type": exports[name], "usage": usage})
		place += 1
	return listed


static func _is_shipped(value) -> bool:
	return Py.has(value, &"__attribute__") and value is not Script


## A tuple shares its Variant.Type with a list, and a set with a dict.
static func _is_of_its_kind(value, name: String) -> bool:
	var is_shared := name in ["__len__", "__iter__", "__contains__"]
	if not is_shared and (Py.is_set(value) or (value is Array and value.is_read_only())):
		Py.give_up("AttributeError", "a build needs isinstance to tell a " + Py.type_name(value))
	return true


static func _undeclared(value, name: String, owners: int):
	if name == "__name__" and Py.has(value, &"__kind__"):
		return value.__kind__()
	if name == "__name__" and value is Callable:
		return PyCall.name_of(value)
	if value is Signal and name in SIGNAL_METHODS:
		return Callable.create(value, name)
	if typeof(value) != TYPE_OBJECT:
		if owners > 0 and owners & (1 << typeof(value)) and name.length() == 1:
			return value[name]  # Only a component has so short a name.
		if owners & (1 << typeof(value)):
			Py.give_up("AttributeError", "a build lacks '%s' of a %s" % [name, Py.type_name(value)])
		return Py.ABSENT
	if not value:
		return missing(value, name)
	if value.has_meta(ADDED + name):
		return value.get_meta(ADDED + name)[0]
	if name == "__name__" and Py.has(value, &"__name__") and value is Script:
		return value.__name__()
	if name.begins_with("__") and Py.has(value, &"__class__") and owners & (1 << TYPE_OBJECT) == 0 and name not in OF_EXCEPTIONS:
		return Py.ABSENT
	if name.begins_with("__") or (Py.is_plain(value) and (value is Script or not Py.has(value, &"__class__"))):
		return Py.give_up("AttributeError", "a build lacks '%s' of a %s" % [name, Py.type_name(value)])
	var stands_for := TYPE_ARRAY if value.has_method(&"__tuple__") else typeof(Py.bare(value))
	if stands_for != TYPE_OBJECT and owners > 0 and owners & (1 << stands_for):
		return Py.give_up("AttributeError", "a build lacks '%s' of a %s" % [name, Py.type_name(value)])
	if Py.is_plain(value):
		return Py.ABSENT
	if value.has_method(&"_get") and value.has_method(&"__class__"):  # To Python, that is no hook.
		if ClassDB.class_get_property_getter(value.get_class(), name):
			return PyEngine.taken(ClassDB.class_get_property(value, name))
		if not (value.has_method(name) or value.has_signal(name)):
			return Py.ABSENT
	var found = value.get(name)
	if is_same(found, Py.ABSENT) or (found == null and not _has_property(value, name)):
		return Py.ABSENT
	return PyEngine.taken(found)


## A shipped class has answered for its own variables, such as an `onready` that is still empty.
static func _has_property(object: Object, name: String) -> bool:
	var is_engines := ClassDB.class_get_property_getter(object.get_class(), name) != &""
	return is_engines if Py.has(object, &"__class__") else name in object
