## The `copy` module.

const Py = preload("py.gd")
const PyKey = preload("py_key.gd")


static func shallow(value):
	if Py.has(value, &"__copy__"):
		return value.__copy__()
	if typeof(value) == TYPE_OBJECT:
		return _instance(value, null, 0)
	return value.duplicate() if (value is Array or value is Dictionary) and not value.is_read_only() else value


## `made` holds the copies so far: of objects by their ids, and of containers as pairs under "".
static func deep(value, made: Dictionary, level := 0):
	if typeof(value) == TYPE_OBJECT:
		return _instance(value, made, level)
	if value is not Array and value is not Dictionary or Py.is_range(value):
		return value
	if level > Py.SHALLOW and Py.is_too_deep(level):
		return null
	# A container has no identity to look up, so those of one size are compared one by one.
	var alike: Array = made.get_or_add([value.size(), _outline(value)], [])
	for pair: Array in alike:
		if is_same(pair[0], value):
			return pair[1]
	var copy = value.duplicate()
	alike.append([value, copy])
	if value is Array:
		for index in copy.size():
			if typeof(copy[index]) >= TYPE_OBJECT:
				copy[index] = deep(copy[index], made, level + 1)
	else:
		copy.clear()
		for key in value:
			copy[PyKey.checked(deep(key, made, level + 1), true)] = deep(value[key], made, level + 1)
	if value.is_read_only():
		copy.make_read_only()
	return copy


static func _outline(container):
	for first in container:
		return first if typeof(first) <= TYPE_STRING else null
	return null


static func _instance(value, made, level: int):
	if not value or value is Script or Py.has(value, &"__kind__") or "__in_order__" in value:
		return value
	if made != null and value.get_instance_id() in made:
		return made[value.get_instance_id()]
	if not (Py.has(value, &"__plain__") and value.has_method(&"__class__")):
		return Py.give_up("TypeError", "a build cannot copy a " + Py.type_name(value))
	if level > Py.SHALLOW and Py.is_too_deep(level):
		return null
	var copy: Object = value.__blank__()
	if made != null:
		made[value.get_instance_id()] = copy
	for name: StringName in value.__variables__():
		copy.set(name, value.get(name) if made == null else deep(value.get(name), made, level + 1))
	for name in value.get_meta_list():
		var held: Array = value.get_meta(name)
		copy.set_meta(name, held if made == null else [deep(held[0], made, level + 1)])
	return copy
