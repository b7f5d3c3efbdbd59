## Holds a value to a type that only an annotation or a `cast` vouches for.
##
## A shape is null for anything, a Variant.Type, a class, or an array that starts with a word:
##     ["either", shape, ...]   ["list", item]   ["tuple", item]   ["fixed", item, ...]
##     ["sequence", item]       ["dict", key, value]   ["having", member, ...]
##     ["iterable", item]       ["set", item]

const Py = preload("py.gd")
const PyEnum = preload("py_enum.gd")


## Fails, and says so, unless the value has the shape. `name` is the type as Python spells it.
static func is_not(value, shape, name: String) -> bool:
	if fits(value, shape):
		return false
	var names := [name, Py.type_name(value)]
	Py.give_up("TypeError", "a build relies on the declared type %s, and this %s does not fit" % names)
	return true


## None and freed objects fit every class: they fail where they are used, as under CPython.
static func fits(value, shape) -> bool:
	match typeof(shape):
		TYPE_NIL:
			return true
		TYPE_INT:
			return typeof(value) == shape
		TYPE_OBJECT:
			return value == null or is_instance_of(value, shape)
	match shape[0]:
		"either":
			for option in shape.slice(1):  # A lambda could not capture a freed object.
				if fits(value, option):
					return true
			return false
		"having":
			if typeof(value) != TYPE_OBJECT or not value:
				return value == null
			return shape.slice(1).all(func(member): return _has_member(value, member))
		"dict":
			var is_dict := typeof(value) == TYPE_DICTIONARY and not Py.is_set(value)
			return is_dict and _all_fit(value, shape[1]) and _all_fit(value.values(), shape[2])
		"set":
			return Py.is_set(value) and _all_fit(value, shape[1])
		"iterable" when typeof(value) == TYPE_OBJECT or Py.is_set(value):
			return true  # A loop looks at each item.
		"sequence", "iterable":
			var is_iterable := typeof(value) == TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
			if typeof(value) == TYPE_DICTIONARY:  # A sequence's index would be taken for a key.
				is_iterable = shape[0] == "iterable"
			return is_iterable and _all_fit(value, shape[1])
		"list":
			return Py.is_list(value) and _all_fit(value, shape[1])
		"tuple":
			return Py.is_tuple(value) and _all_fit(value, shape[1])
	if not Py.is_tuple(value) or value.size() != shape.size() - 1:
		return false
	return range(value.size()).all(func(index): return fits(value[index], shape[index + 1]))


## Asked with `in`, a property would run its getter.
static func _has_member(object: Object, name: String) -> bool:
	var is_method := object.has_method(name) or object.has_method(name + "__get")
	return is_method or name in object or name + "__value" in object


static func _all_fit(items, shape) -> bool:
	if shape != null:
		for item in items:
			if not (is_same(typeof(item), shape) or fits(item, shape)):
				return false
	return true


## Undoes what the engine does to a value, as far as the shape asks: a list becomes a tuple again,
## and a number or a text a member of its enum. The binding does the same in _runtime/arguments.py.
static func restored(value, shape):
	if fits(value, shape):
		return value
	if typeof(shape) == TYPE_INT:
		return Py.bare(value)
	if typeof(shape) == TYPE_OBJECT:
		var members = shape.get("__in_order__")
		var member = PyEnum.holding(members, value) if members else null
		return member if member is PyEnum.Valued else value
	match shape[0]:
		"either":
			for option in shape.slice(1):
				var candidate = restored(value, option)
				if fits(candidate, option):
					return candidate
		"dict" when typeof(value) == TYPE_DICTIONARY:
			var mapping := {}
			for each in value:
				mapping[restored(each, shape[1])] = restored(value[each], shape[2])
			return mapping
		"list", "tuple", "fixed", "sequence", "iterable" when Py.is_list(value):
			var items := []
			for item in value:
				var place := mini(items.size() + 1, shape.size() - 1)
				items.append(restored(item, shape[place] if place > 0 else null))
			return Py.tuple(items) if shape[0] in ["tuple", "fixed"] else items
	return value
