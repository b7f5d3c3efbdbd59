## Finding things: `in`, and the keys of dicts and sets.

const Py = preload("py.gd")
const PyIter = preload("py_iter.gd")
const PyCompare = preload("py_compare.gd")

static var _canonical_ids := {}
static var _equal_ids := {}
## For each plain key, the other forms in which it has been stored, such as 1.0 and True for 1.
static var twins := {}
static var _sweep_at := 1024


static func is_in(wanted, container) -> bool:
	match typeof(container):
		TYPE_STRING:
			wanted = Py.bare(wanted)
			if typeof(wanted) == TYPE_STRING:
				return wanted == "" or container.contains(wanted)
			var name := Py.type_name(wanted)
			Py.fail("TypeError", "'in <string>' requires string as left operand, not " + name)
		TYPE_DICTIONARY:
			return (wanted if wanted is String else key_in(container, wanted, false)) in container
		TYPE_OBJECT when Py.has(container, &"__contains__"):
			return Py.truth(container.__contains__(wanted))
		TYPE_PACKED_BYTE_ARRAY:
			return is_in(byte_text(as_bytes(wanted)), byte_text(container))
		TYPE_ARRAY when wanted is String and wanted in container:
			return true
		TYPE_ARRAY, TYPE_OBJECT:
			if Py.has(container, &"__value__"):
				return is_in(wanted, container.__value__())
			if not (PyIter.is_iterable(container) or Py.has(container, &"__getitem__") or container is Script):
				Py.fail("TypeError", "argument of type '%s' is not iterable" % Py.type_name(container))
			var source = PyIter.over(container, true)
			for item in source if source else []:
				if PyCompare.matches(item, wanted):
					return true
		_:
			Py.fail("TypeError", "argument of type '%s' is not iterable" % Py.type_name(container))
	return false


## A key for a dict or a set with keys of any type. To Python 1, 1.0 and True are one key, and to
## the engine three, so this gives the one that is there.
static func key_in(table: Dictionary, value, is_stored: bool):
	if not twins and (value is int or (value is Array and Py.is_tuple(value) and _is_simple(value))):
		return value
	value = key(value, is_stored)
	if Py.failure or value in table:
		return value
	var plain = _plainest(value)
	for twin in twins.get(plain, []) + [plain]:
		if twin in table:
			return twin
	if is_stored and not [value].has(plain) and not twins.get_or_add(plain, []).has(value):
		twins[plain].append(value)
	return value


## The same where the table is not at hand, so that a key with twins has to be refused.
static func mixed_key(value, is_stored := true):
	value = key(value, is_stored)
	if not Py.failure and not [value].has(_plainest(value)):
		Py.give_up("TypeError", "a build needs int() or str() around this key, among keys of any type")
	return value


static func _plainest(value):
	value = Py.plain_tuple(value)
	return Py.tuple(value.map(_plainest)) if value is Array else Py.whole(Py.bare(value))


## Bytes as they are, or the one byte that a number stands for.
static func as_bytes(value) -> PackedByteArray:
	value = Py.number(Py.bare(value))
	if typeof(value) == TYPE_PACKED_BYTE_ARRAY:
		return value
	if typeof(value) != TYPE_INT:
		Py.fail("TypeError", "~a bytes-like object is required, not '%s'" % Py.type_name(value))
	elif value < 0 or value > 255:
		Py.fail("ValueError", "~byte must be in range(0, 256)")
	return PackedByteArray([0 if Py.failure else value])


## Bytes as one character each, none of them NUL, so that they can be searched like a string.
static func byte_text(bytes: PackedByteArray) -> String:
	var text := ""
	for byte in bytes:
		text += char(byte + 256)
	return text


## The engine hashes objects by identity, so all equal dataclasses must become the same one.
static func key(value, is_stored := true, level := 0):
	if level > Py.SHALLOW and Py.is_too_deep(level):
		return null
	if Py.is_tuple(value):
		return value if _is_simple(value) else Py.tuple(value.map(key.bind(is_stored, level + 1)))
	var kind := typeof(value)
	if Py.is_set(value) or Py.is_range(value):
		return Py.give_up("TypeError", "a build needs a tuple in place of this key")
	if kind == TYPE_ARRAY or kind == TYPE_DICTIONARY or Py.has(value, &"__unhashable__"):
		return Py.fail("TypeError", "unhashable type: '%s'" % Py.type_name(value))
	if kind == TYPE_FLOAT and is_nan(value):
		return Py.give_up("ValueError", "a build cannot tell one NaN key from another")
	if Py.has(value, &"__hash__"):
		return _by_own_equality(value, is_stored)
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


static func _is_simple(parts: Array) -> bool:
	for part in parts:
		if part is not int and part is not String:
			return false
	return true


## The first living object that equals this one, by their own `__hash__` and `__eq__`.
## One that is kept stands in for it from then on, so it has to be like it in every way.
static func _by_own_equality(value: Object, is_stored: bool):
	var code = value.__hash__()
	var ids: Array = _equal_ids.get_or_add(code, [])
	ids.assign(ids.filter(is_instance_id_valid))
	for id: int in ids.duplicate():
		var known := instance_from_id(id)
		if known and (known == value or Py.failure or PyCompare.equal(known, value)):
			if is_stored and known != value and not _is_alike(known, value):
				Py.give_up("TypeError", "a build cannot keep keys that are equal but differ in an attribute")
			return known
	if is_stored:
		ids.append(value.get_instance_id())
	return value


static func _is_alike(first: Object, second: Object) -> bool:
	if first.get_script() != second.get_script():
		return false
	return first.__variables__().all(func(name): return PyCompare.matches(first.get(name), second.get(name)))


static func hash_of(value) -> int:
	return value.__hash__() if Py.has(value, &"__hash__") else hash(_signature([value], 0))


static func _signature(parts: Array, level: int) -> Array:
	var signature := []
	for part in parts:
		if typeof(part) == TYPE_INT or typeof(part) == TYPE_STRING:
			signature.append(part)
		elif Py.is_tuple(part):
			signature.append(_signature(part, level + 1))
		else:
			signature.append(key(Py.whole(part), true, level))
	return signature


static func _forget_freed_keys() -> void:
	for identity in _canonical_ids.keys():
		if not is_instance_id_valid(_canonical_ids[identity]):
			_canonical_ids.erase(identity)
	_sweep_at = maxi(1024, 2 * _canonical_ids.size())
