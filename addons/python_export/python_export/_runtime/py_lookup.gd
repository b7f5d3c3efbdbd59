## Finding things: `in`, and the keys of dicts and sets.

const Py = preload("py.gd")

static var _canonical_ids := {}
static var _sweep_at := 1024


static func is_in(wanted, container) -> bool:
	match typeof(container):
		TYPE_STRING:
			wanted = Py.bare(wanted)
			if typeof(wanted) == TYPE_STRING:
				return wanted == "" or container.contains(wanted)
			Py.fail("TypeError", "'in <string>' requires string as left operand")
		TYPE_DICTIONARY:
			return container.has(key(wanted))
		TYPE_OBJECT when Py.has(container, &"__contains__"):
			return Py.truth(container.__contains__(wanted))
		TYPE_PACKED_BYTE_ARRAY:
			return is_in(byte_text(as_bytes(wanted)), byte_text(container))
		TYPE_ARRAY:
			for item in container:
				if Py.matches(item, wanted):
					return true
		_:
			Py.fail("TypeError", "argument of type '%s' is not iterable" % Py.type_name(container))
	return false


## Bytes as they are, or the one byte that a number stands for.
static func as_bytes(value) -> PackedByteArray:
	value = Py.number(Py.bare(value))
	if typeof(value) == TYPE_PACKED_BYTE_ARRAY:
		return value
	if typeof(value) != TYPE_INT:
		Py.fail("TypeError", "a bytes-like object is required, not '%s'" % Py.type_name(value))
	elif value < 0 or value > 255:
		Py.fail("ValueError", "byte must be in range(0, 256)")
	return PackedByteArray([0 if Py.failure else value])


## Bytes as one character each, none of them NUL, so that they can be searched like a string.
static func byte_text(bytes: PackedByteArray) -> String:
	var text := ""
	for byte in bytes:
		text += char(byte + 256)
	return text


## The engine hashes objects by identity, so all equal dataclasses must become the same one.
static func key(value, level := 0):
	if level > Py.SHALLOW and Py.is_too_deep(level):
		return null
	if Py.is_tuple(value):
		return Py.tuple(value.map(key.bind(level + 1)))
	var kind := typeof(value)
	if kind == TYPE_ARRAY or kind == TYPE_DICTIONARY or Py.has(value, &"__unhashable__"):
		return Py.fail("TypeError", "unhashable type: '%s'" % Py.type_name(value))
	if kind == TYPE_FLOAT and is_nan(value):
		return Py.give_up("ValueError", "a build cannot tell one NaN key from another")
	if not Py.has(value, &"__fields__"):
		return value
	var identity: Array = [value.get_script(), _signature(value.__fields__(), level + 1)]
	Py.lock.lock()
	var canonical := instance_from_id(_canonical_ids.get(identity, 0))
	if canonical == null:
		if _canonical_ids.size() >= _sweep_at:
			_forget_freed_keys()
		_canonical_ids[identity] = value.get_instance_id()
	Py.lock.unlock()
	return value if canonical == null else canonical


## A key among keys of any type. To Python 1, 1.0 and True are one key, and to the engine three.
static func mixed_key(value):
	var made = key(value)
	if not Py.failure and _has_twin(made):
		Py.give_up("TypeError", "a build needs int() or str() around this key, among keys of any type")
	return made


static func _has_twin(value) -> bool:
	if Py.is_tuple(value):
		return value.any(_has_twin)
	return typeof(Py.whole(Py.bare(value))) != typeof(value)


static func _signature(parts: Array, level: int) -> Array:
	var signature := []
	for part in parts:
		if typeof(part) == TYPE_INT or typeof(part) == TYPE_STRING:
			signature.append(part)
		elif Py.is_tuple(part):
			signature.append(_signature(part, level + 1))
		else:
			signature.append(key(Py.whole(part), level))
	return signature


static func _forget_freed_keys() -> void:
	for identity in _canonical_ids.keys():
		if not is_instance_id_valid(_canonical_ids[identity]):
			_canonical_ids.erase(identity)
	_sweep_at = maxi(1024, 2 * _canonical_ids.size())
