## The keys of dicts and sets. To Python 1, 1.0 and True are one key, as are two equal dataclasses.
## The engine tells them apart, so each has to be looked for in the form in which it was stored.
##
## Equal keys have one signature. A key that is its own signature is plain.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")

const BY_HASH = &"<hash>"
const BY_FIELDS = &"<fields>"
const NONE = []
## The engine takes all that lies 100 arrays deep to be equal.
const DEEPEST = 90

static var _failure: Array = Py.failure
static var _twins: Array = Py.twins
static var _lock: Mutex = Py.lock
## For each signature, the forms other than the plain one that some table has been given. They hold
## their objects by id, so as not to keep them alive.
static var _forms := {}
static var _sweep_at := 1024
## Whether keys may differ although they have one signature.
static var _has_hashes := false
## For objects that may equal a plain value, such as the str that they hash.
static var _hashed := {}
static var _last_hashed


## The key of this table that equals the value, or else the value.
static func within(table: Dictionary, value, is_stored: bool):
	var is_plain: bool = value is int or value is String
	if value is Array:
		var parts: Array = value
		is_plain = parts.is_read_only() and not parts.is_typed()
		for part in parts:
			if part is not int:
				if part is not String:
					is_plain = false
	if is_plain and not _twins:
		return value
	var signature = value if is_plain else _signature(value, 0)
	if _failure or value in table:
		return value
	if signature in table and (not _has_hashes or PyCompare.matches(signature, value)):
		return signature
	_lock.lock()
	var forms = _forms[signature].duplicate() if signature in _forms else NONE
	_lock.unlock()
	for form in forms:
		var known = _revived(form)
		if known != null and known in table and (not _has_hashes or PyCompare.matches(known, value)):
			return known
	if is_stored and not is_plain:
		_note(value, signature)
	return value


## For a table whose keys all have one type, and so one form.
static func checked(value, is_stored: bool):
	var signature = _signature(value, 0)
	if is_stored and not _failure:
		_note(value, signature)
	return value


## The same entries, under the keys that `model` has for them.
static func aligned(table: Dictionary, model: Dictionary) -> Dictionary:
	if _forms.is_empty() or model.is_empty():
		return table
	var result := table
	var keys := table.keys()
	for place in keys.size():
		var key = keys[place]
		if key not in model:
			keys[place] = within(model, key, false)
			if is_same(result, table) and keys[place] in model:
				result = table.duplicate()
	if not is_same(result, table):
		var values := table.values()
		result.clear()
		for place in keys.size():
			result[keys[place]] = values[place]
	return result


static func hash_of(value) -> int:
	if Py.has(value, &"__hash__"):
		return value.__hash__()
	var signature = _signature(value, 0)
	_lock.lock()
	_last_hashed = signature
	_lock.unlock()
	return signature if signature is int else hash(signature)


## The signature that a `__hash__` has taken this number from.
static func _behind(code):
	_lock.lock()
	if code not in _hashed:
		_hashed[code] = _last_hashed if is_same(hash(_last_hashed), code) else code
	var signature = _hashed[code]
	_lock.unlock()
	return signature


static func _signature(value, level: int):
	var kind := typeof(value)
	if kind < TYPE_OBJECT and value != value:
		return Py.give_up("ValueError", "a build cannot tell one NaN key from another")
	if kind < TYPE_OBJECT:
		return Py.whole(value)
	if kind == TYPE_OBJECT:
		return _of_object(value, level) if value and value is not Script else value
	if Py.is_tuple(value):
		return _of_parts(value, level)
	if (kind == TYPE_ARRAY or kind == TYPE_DICTIONARY) and value.is_read_only():
		return Py.give_up("TypeError", "a build needs a tuple in place of this key")
	return _unhashable(value) if kind == TYPE_ARRAY or kind == TYPE_DICTIONARY else value


static func _of_object(value: Object, level: int):
	if value.has_method(&"__hash__"):
		if value.has_method(&"__tuple__"):
			return _of_parts(value.__tuple__(), level)
		_has_hashes = true
		var code = value.__hash__()
		return _behind(code) if value.has_method(&"__equals_others__") else [BY_HASH, code]
	if value.has_method(&"__unhashable__"):
		return _unhashable(value)
	if value.has_method(&"__fields__"):
		return [BY_FIELDS, value.get_script(), _of_parts(value.__fields__(), level + 1)]
	return value.__value__() if value.has_method(&"__value__") else value


static func _of_parts(parts: Array, level: int) -> Array:
	var signature := parts.duplicate()
	if level > DEEPEST:
		Py.give_up("RecursionError", "a build cannot tell apart keys that are nested so deep")
		return []
	for place in parts.size():
		var part = parts[place]
		if part is not int:
			if part is not String:
				signature[place] = _signature(part, level + 1)
	signature.make_read_only()
	return signature


static func _unhashable(value) -> int:
	return Py.fail("TypeError", "unhashable type: '%s'" % Py.type_name(value))


static func _note(value, signature) -> void:
	if [value].has(signature):
		return
	var form = _weakened(value)
	_lock.lock()
	if _forms.size() >= _sweep_at:
		_forget_the_freed()
	var forms: Array = _forms.get_or_add(signature, [])
	if not forms.has(form):
		if forms:
			forms.assign(forms.filter(_is_alive))
		forms.append(form)
	if not _twins and _is_plain(signature):
		_twins.append(true)
	_lock.unlock()


static func _is_plain(signature) -> bool:
	if signature is not Array or signature.is_empty():
		return true
	return signature[0] is not StringName and signature.all(_is_plain)


static func _weakened(key):
	if typeof(key) == TYPE_OBJECT:
		return PackedInt64Array([key.get_instance_id() if key else 0])
	return key.map(_weakened) if key is Array else key


## An object that has been freed comes back as null.
static func _revived(form):
	if form is PackedInt64Array:
		return instance_from_id(form[0])
	return Py.tuple(form.map(_revived)) if form is Array else form


static func _is_alive(form) -> bool:
	if form is PackedInt64Array:
		return is_instance_id_valid(form[0])
	return form is not Array or form.all(_is_alive)


static func _forget_the_freed() -> void:
	for signature in _forms.keys():
		if not _forms[signature].any(_is_alive):
			_forms.erase(signature)
	_sweep_at = maxi(1024, 2 * _forms.size())
