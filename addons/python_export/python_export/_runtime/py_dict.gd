## The methods of dict that the engine's Dictionary lacks. Keys arrive in their stored form.

const Py = preload("py.gd")
const PyKey = preload("py_key.gd")
const PyFormat = preload("py_format.gd")


static func at(mapping: Dictionary, key):
	return mapping[key] if mapping.has(key) else missing(key)


## A tuple that is only looked for has not been marked as one.
static func missing(key) -> int:
	if key is Array:
		key.make_read_only()
	return Py.fail("KeyError", PyFormat.message(key, true), key)


static func pop(mapping: Dictionary, key, default):
	if not mapping.has(key) and not is_same(default, Py.ABSENT):
		return default
	var value = at(mapping, key)
	mapping.erase(key)
	return value


static func popitem(mapping: Dictionary) -> Array:
	if mapping.is_empty():
		missing("popitem(): dictionary is empty")
		return []
	var key = mapping.keys()[-1]
	return Py.tuple([key, pop(mapping, key, null)])


static func merged(left: Dictionary, right: Dictionary) -> Dictionary:
	return left.merged(PyKey.aligned(right, left), true)


static func update(mapping: Dictionary, entries: Dictionary) -> void:
	mapping.merge(PyKey.aligned(entries, mapping), true)


static func without(mapping: Dictionary, keys: Array) -> Dictionary:
	var rest := mapping.duplicate()
	for key in keys:
		rest.erase(key)
	return rest


static func fromkeys(keys: Array, value) -> Dictionary:
	var mapping := {}
	for key in keys:
		mapping[PyKey.within(mapping, key, true)] = value
	return mapping
