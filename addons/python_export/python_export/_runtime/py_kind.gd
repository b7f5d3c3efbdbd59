## Built-in types as values: what `type` gives, and what `defaultdict(list)` is given.

const Py = preload("py.gd")
const PyAny = preload("py_any.gd")
const PyFormat = preload("py_format.gd")
const PyIter = preload("py_iter.gd")
const PyMath = preload("py_math.gd")
const PySet = preload("py_set.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyKind = preload("py_kind.gd")

const EMPTY = {"int": 0, "float": 0.0, "bool": false, "str": ""}

static var _kinds := {}


class Kind:
	var name: String

	static func __plain__() -> void:
		pass

	func __name__() -> String:
		return "type"

	func __kind__() -> String:
		return name

	func __repr__() -> String:
		return "<class '%s'>" % name

	func __call__(...given: Array):
		return PyKind.made(name, given)


static func named(name: String) -> Kind:
	Py.lock.lock()
	if name not in _kinds:
		_kinds[name] = Kind.new()
		_kinds[name].name = name
	var kind: Kind = _kinds[name]
	Py.lock.unlock()
	return kind


static func of(value):
	if typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY:
		return named(Py.type_name(value))
	if Py.has(value, &"__class__") and value is not Script:
		return value.__class__()
	return Py.give_up("TypeError", "a build needs isinstance to tell a " + Py.type_name(value))


static func made(name: String, given: Array):
	if given.is_empty() and name in EMPTY:
		return EMPTY[name]
	var value = given[0] if given else []
	match name if given.size() < 2 else "":
		"int":
			return PyMath.to_int(value, null)
		"float":
			return PyMath.to_float(value)
		"bool":
			return Py.truth(value)
		"str":
			return PyFormat.text(value)
		"list":
			return [] + PyIter.items(value, false)
		"tuple":
			return Py.tuple([] + PyIter.items(value, false))
		"dict":
			return PyAny.mapping(value).duplicate()
		"set":
			return PySet.of_any(PyIter.items(value, true))
	return Py.give_up("TypeError", "a build needs `%s` by its name for this call" % name)


## `isinstance`, with a class or a tuple of them that is known only as the program runs.
static func is_instance(value, wanted) -> bool:
	if Py.is_tuple(wanted):
		return wanted.any(func(option): return is_instance(value, option))
	if Py.is_class_value(wanted):
		return is_instance_of(value, wanted)
	if wanted is not Kind:
		Py.fail("TypeError", "isinstance() arg 2 must be a type, a tuple of types, or a union")
		return false
	var name := Py.type_name(Py.bare(value))
	if wanted.name in [name, "object"] or (wanted.name == "int" and name == "bool"):
		return true
	return Py.is_stand_in(value, wanted.name)


static func is_subclass(child, parent) -> bool:
	if Py.is_tuple(parent):
		return parent.any(func(option): return is_subclass(child, option))
	if child is Kind and parent is Kind:
		return parent.name in [child.name, "object"] or [child.name, parent.name] == ["bool", "int"]
	if child is not Script or parent is not Script:
		Py.give_up("TypeError", "a build has issubclass only for its own classes")
		return false
	while child and child != parent:
		child = child.get_base_script()
	return child != null
