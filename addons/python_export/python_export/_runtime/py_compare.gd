## Equality and order, and the special methods that decide them and other operators.

const Py = preload("py.gd")
const PyKey = preload("py_key.gd")

const LARGEST_EXACT = 1 << 53
const REFLECTED = {
	&"__eq__": &"__eq__",
	&"__lt__": &"__gt__",
	&"__le__": &"__ge__",
	&"__gt__": &"__lt__",
	&"__ge__": &"__le__",
}
const ORDERS = {&"__lt__": "<", &"__le__": "<=", &"__gt__": ">", &"__ge__": ">="}


## Tries one operand's special method and then the other's, in Python's order.
static func _dispatched(left, right, method: StringName, reflected: StringName):
	var tries := [[left, method, right], [right, reflected, left]]
	if Py.has(left, &"__name__") and Py.has(right, &"__name__"):
		var is_comparison := REFLECTED.has(method)
		var base: Script = left.get_script()
		if right.get_script() == base:
			tries.resize(2 if is_comparison else 1)
		elif is_instance_of(right, base) and (is_comparison or _overrides(right, base, reflected)):
			tries.reverse()
	for each: Array in tries:
		if Py.has(each[0], each[1]):
			var result = each[0].call(each[1], each[2])
			if not is_same(result, Py.NOT_IMPLEMENTED):
				return result
	return Py.NOT_IMPLEMENTED


## A script lists a method once for each class in its line that defines it.
static func _overrides(instance: Object, base: Script, method: StringName) -> bool:
	var is_it := func(each: Dictionary) -> bool: return each.name == method
	var own: Array = instance.get_script().get_script_method_list().filter(is_it)
	return own.size() > base.get_script_method_list().filter(is_it).size()


## `left + right` or the like, by special methods that may give NotImplemented.
static func operate(left, right, name: String, symbol: String, in_place := false):
	var result = Py.NOT_IMPLEMENTED
	if in_place and Py.has(left, "__i%s__" % name):
		result = left.call("__i%s__" % name, right)
	if is_same(result, Py.NOT_IMPLEMENTED):
		result = _dispatched(left, right, "__%s__" % name, "__r%s__" % name)
	if not is_same(result, Py.NOT_IMPLEMENTED):
		return result
	return unsupported(left, symbol, right, in_place)


static func unsupported(left, symbol: String, right, in_place: bool) -> int:
	symbol = symbol + "=" if in_place else "** or pow()" if symbol == "**" else symbol
	var names := [symbol, Py.type_name(left), Py.type_name(right)]
	if Py.stands_in(left) or Py.stands_in(right) or "deque" in names:
		return Py.give_up("TypeError", "a build lacks %s for a %s and a %s" % names)
	return Py.fail("TypeError", "unsupported operand type(s) for %s: '%s' and '%s'" % names)


static func equal(left, right, level := 0) -> bool:
	var kind := typeof(left)
	if kind == TYPE_OBJECT or typeof(right) == TYPE_OBJECT:
		if Py.has(left, &"__eq__") or Py.has(right, &"__eq__"):
			var result = _dispatched(left, right, &"__eq__", &"__eq__")
			if not is_same(result, Py.NOT_IMPLEMENTED):
				return Py.truth(result)
		return is_same(left, right)
	if kind != typeof(right):
		if _is_number(left) and _is_number(right):
			return Py.number(left) == Py.number(right) and not is_rounded(left, right)
		return (left is StringName or right is StringName) and is_same(str(left), str(right))
	if kind != TYPE_ARRAY and kind != TYPE_DICTIONARY:
		return left == right
	if left.size() != right.size() or (level > Py.SHALLOW and Py.is_too_deep(level)):
		return false
	if kind == TYPE_DICTIONARY:
		return left.is_typed_value() == right.is_typed_value() and _holds_entries(left, right, level + 1)
	var alike: bool = left.is_read_only() == right.is_read_only() and left.is_typed() == right.is_typed()
	return alike and _common_length(left, right, level + 1) == left.size()


## Inside a container, Python takes an object to equal itself without asking it.
static func matches(left, right, level := 0) -> bool:
	if typeof(left) >= TYPE_OBJECT and is_same(left, right):
		return true
	if typeof(left) < TYPE_OBJECT and left != left and typeof(right) == typeof(left) and right != right:
		Py.give_up("ValueError", "a build cannot tell whether two NaNs in containers are the same one")
	return equal(left, right, level)


## Fails if an int and a float that the engine finds equal may be so only once the int is rounded.
static func is_rounded(left, right) -> bool:
	var whole_one = left if left is int else right
	if typeof(left) == typeof(right) or whole_one is not int or absf(whole_one) < LARGEST_EXACT:
		return false
	if absf(whole_one) < 2.0 ** 63 and int(float(whole_one)) == whole_one:
		return false
	Py.give_up("OverflowError", "a build cannot compare %d with a float so near it" % whole_one)
	return true


static func _is_number(value) -> bool:
	return typeof(value) >= TYPE_BOOL and typeof(value) <= TYPE_FLOAT


static func _common_length(left: Array, right: Array, level: int) -> int:
	var index := 0
	while index < left.size() and index < right.size() and matches(left[index], right[index], level):
		index += 1
	return index


static func _holds_entries(mapping: Dictionary, entries: Dictionary, level: int) -> bool:
	entries = PyKey.aligned(entries, mapping)
	for each in entries:
		if not (mapping.has(each) and matches(mapping[each], entries[each], level)):
			return false
	return true


## A comparison whose result is kept, and so need not be a bool.
static func answer(left, right, method: StringName):
	var result = _dispatched(left, right, method, REFLECTED[method])
	if not is_same(result, Py.NOT_IMPLEMENTED):
		return result
	if not (Py.has(left, method) or Py.has(right, REFLECTED[method])):
		return equal(left, right) if method == &"__eq__" else ordered(left, right, method)
	return is_same(left, right) if method == &"__eq__" else _unordered(left, right, method)


static func lt(left, right) -> bool:
	return ordered(left, right, &"__lt__")


## `left < right`, or whichever comparison `method` names.
static func ordered(left, right, method: StringName, level := 0) -> bool:
	var kind := typeof(left)
	if kind == TYPE_OBJECT or typeof(right) == TYPE_OBJECT:
		var result = _dispatched(left, right, method, REFLECTED[method])
		if not is_same(result, Py.NOT_IMPLEMENTED):
			return Py.truth(result)
	elif _is_number(left) and _is_number(right):
		left = Py.number(left)
		right = Py.number(right)
		return not (left == right and is_rounded(left, right)) and _natively(left, right, method)
	elif kind == typeof(right):
		match kind:
			TYPE_DICTIONARY when left.is_typed_value() and right.is_typed_value():
				right = PyKey.aligned(right, left)
				var is_within: bool = right.has_all(left.keys()) or left.has_all(right.keys())
				return is_within and _natively(left.size(), right.size(), method)
			TYPE_ARRAY when left.is_read_only() == right.is_read_only():
				return _by_items(left, right, method, level + 1)
			TYPE_PACKED_BYTE_ARRAY:
				return _by_items(Array(left), Array(right), method, level)
			TYPE_STRING, TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I:
				return _natively(left, right, method)
			TYPE_VECTOR4, TYPE_VECTOR4I, TYPE_RID:
				return _natively(left, right, method)
	return _unordered(left, right, method)


static func _unordered(left, right, method: StringName) -> bool:
	var names := [ORDERS[method], Py.type_name(left), Py.type_name(right)]
	if names[1] == "deque" and names[2] == "deque":
		Py.give_up("TypeError", "a build cannot order deques")
	Py.fail("TypeError", "'%s' not supported between instances of '%s' and '%s'" % names)
	return false


static func _by_items(left: Array, right: Array, method: StringName, level: int) -> bool:
	if level > Py.SHALLOW and Py.is_too_deep(level):
		return false
	for index in mini(left.size(), right.size()):
		var first = left[index]
		var second = right[index]
		var kind := typeof(first)
		if kind == typeof(second) and (kind == TYPE_INT or kind == TYPE_STRING):
			if first != second:
				return first < second if method == &"__lt__" else _natively(first, second, method)
		elif not matches(first, second, level):
			return ordered(first, second, method, level)
		elif index + 1 >= mini(left.size(), right.size()):  # An `__eq__` may have shortened them.
			break
	return _natively(left.size(), right.size(), method)


static func _natively(left, right, method: StringName) -> bool:
	match method:
		&"__lt__":
			return left < right
		&"__le__":
			return left <= right
		&"__gt__":
			return left > right
	return left >= right
