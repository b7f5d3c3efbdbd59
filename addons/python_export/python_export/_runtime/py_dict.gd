## The methods of dict that the engine's Dictionary lacks. Keys arrive already canonical.

const Py = preload("py.gd")


static func pop(mapping: Dictionary, key, default, where: String):
	if not mapping.has(key) and not is_same(default, Py.ABSENT):
		return default
	var value = Py.value_at(mapping, key, where)
	mapping.erase(key)
	return value


static func popitem(mapping: Dictionary, where: String) -> Array:
	var key = Py.item_at(mapping.keys(), -1, where)
	return Py.tuple([key, pop(mapping, key, null, where)])


static func merged(left: Dictionary, right: Dictionary) -> Dictionary:
	return left.merged(right, true)


static func without(mapping: Dictionary, keys: Array) -> Dictionary:
	var rest := mapping.duplicate()
	for key in keys:
		rest.erase(key)
	return rest


static func fromkeys(keys: Array, value) -> Dictionary:
	var mapping := {}
	for key in keys:
		mapping[Py.key(key)] = value
	return mapping
