## Operators and subscripts on values whose types show only as the program runs.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")
const PyDict = preload("py_dict.gd")
const PyFormat = preload("py_format.gd")
const PyInt = preload("py_int.gd")
const PyIter = preload("py_iter.gd")
const PyList = preload("py_list.gd")
const PyKey = preload("py_key.gd")
const PyMath = preload("py_math.gd")
const PySet = preload("py_set.gd")
const PyVector = preload("py_vector.gd")

const METHODS = {
	"+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow",
	"@": "matmul", "<<": "lshift", ">>": "rshift", "&": "and", "|": "or", "^": "xor",
}
const UNARY = {"-": &"__neg__", "+": &"__pos__", "~": &"__invert__", "abs": &"__abs__"}


static func binary(left, symbol: String, right, in_place := false):
	var first := typeof(left)
	var second := typeof(right)
	if first == TYPE_STRING:
		if second == TYPE_STRING and symbol == "+":
			return left + right
	var result = Py.NOT_IMPLEMENTED
	if first >= TYPE_BOOL and first <= TYPE_FLOAT and second >= TYPE_BOOL and second <= TYPE_FLOAT:
		result = _of_numbers(left, symbol, right)
	elif first == TYPE_STRING and symbol == "%":
		return PyFormat.percent(left, right)
	elif first == TYPE_PACKED_BYTE_ARRAY and symbol == "%":
		return Py.give_up("TypeError", "a build cannot format bytes")
	elif first == TYPE_ARRAY and in_place and symbol == "+" and not (left.is_read_only() or Py.has(right, &"__radd__")):
		left.append_array(PyIter.items(right, false))
		return left
	elif first == TYPE_OBJECT or second == TYPE_OBJECT:
		return _of_objects(left, symbol, right, in_place)
	elif PyVector.is_value(first) or PyVector.is_value(second):
		result = PyVector.binary(left, symbol, right)
	elif first == TYPE_DICTIONARY and second == TYPE_DICTIONARY:
		result = _of_tables(left, symbol, right, in_place)
	elif symbol == "+" and _is_sequence(left):
		return _joined(left, right)
	elif symbol == "*" and (_is_sequence(left) or _is_sequence(right)):
		return _repeated(left, right, in_place) if _is_sequence(left) else _repeated(right, left, false)
	if is_same(result, Py.NOT_IMPLEMENTED):
		return PyCompare.unsupported(left, symbol, right, in_place)
	return result


static func _of_numbers(left, symbol: String, right):
	if left is bool and right is bool and symbol in "&|^":
		return _of_numbers(int(left), symbol, int(right)) != 0
	if left is bool or right is bool:
		return _of_numbers(Py.number(left), symbol, Py.number(right))
	var are_whole: bool = left is int and right is int
	match symbol:
		"+":
			return PyInt.add(left, right) if are_whole else left + right
		"-":
			return 0 if are_whole and PyInt.overflows(left, "-", right) else left - right
		"*":
			return PyInt.multiply(left, right) if are_whole else left * right
		"/", "//", "%" when right == 0:
			return PyMath.by_zero(symbol, are_whole)
		"/":
			return PyMath.divide(left, right)
		"//":
			return PyMath.floor_divide(left, right)
		"%":
			return PyMath.modulo(left, right)
		"**":
			return PyMath.power(left, right)
		"&" when are_whole:
			return left & right
		"|" when are_whole:
			return left | right
		"^" when are_whole:
			return left ^ right
		"<<" when are_whole:
			return PyInt.shifted(left, right)
		">>" when are_whole:
			return int(left) >> mini(right, 63) if right >= 0 else PyInt.shifted(left, right)
	return Py.NOT_IMPLEMENTED


static func _of_objects(left, symbol: String, right, in_place: bool):
	if Py.has(left, &"__value__") or (typeof(left) != TYPE_OBJECT and Py.has(right, &"__value__")):
		if not Py.has(left, "__%s__" % METHODS[symbol]):
			return binary(Py.bare(left), symbol, Py.bare(right), in_place)
	if symbol in "&|^-" and (Py.has(left, &"__set__") or Py.has(right, &"__set__")):
		return binary(_as_set(left), symbol, _as_set(right))
	return PyCompare.operate(left, right, METHODS[symbol], symbol, in_place)


static func _as_set(value) -> Dictionary:
	return PySet.of_any(PyIter.items(value, true))


static func _of_tables(left: Dictionary, symbol: String, right: Dictionary, in_place: bool):
	var result: Dictionary
	if left.is_typed_value() != right.is_typed_value():
		return Py.NOT_IMPLEMENTED
	match symbol:
		"|":
			result = PyDict.merged(left, right)
		"&" when left.is_typed_value():
			result = PySet.intersection(left, right)
		"-" when left.is_typed_value():
			result = PySet.difference(left, right)
		"^" when left.is_typed_value():
			result = PySet.symmetric_difference(left, right)
		_:
			return Py.NOT_IMPLEMENTED
	if left.is_read_only():
		return PySet.frozen(result)
	if in_place:
		left.assign(result)
	return left if in_place else result


static func _is_sequence(value) -> bool:
	return value is String or value is PackedByteArray or (value is Array and not value.is_typed())


static func _joined(left, right):
	if typeof(left) == typeof(right) and left is not Array:
		return left + right
	var names := [Py.type_name(left), Py.type_name(right)]
	if names[0] == names[1]:
		return Py.tuple(left + right) if left.is_read_only() else left + right
	if left is PackedByteArray:
		return Py.fail("TypeError", "can't concat %s to bytes" % names[1])
	return Py.fail("TypeError", 'can only concatenate %s (not "%s") to %s' % (names + [names[0]]))


static func _repeated(sequence, times, in_place: bool):
	if times is not int and times is not bool:
		return Py.fail("TypeError", "can't multiply sequence by non-int of type '%s'" % Py.type_name(times))
	var result = PyList.repeat(sequence, int(times))
	if in_place and Py.is_list(sequence):
		sequence.assign(result)
		return sequence
	return result


## `sum` as CPython has it from 3.12 on, which makes up for the rounding of floats.
static func compensated_sum(items: Array, total):
	var lost := 0.0
	for each in items:
		if total is float and each is float:
			lost += PyMath._rounding_error(total, each, total + each)
		total = binary(total, "+", each)
		if Py.failure:
			return null
	return total + lost if lost != 0.0 and is_finite(lost) else total


static func unary(symbol: String, value):
	if Py.has(value, UNARY[symbol]):
		return value.call(UNARY[symbol])
	value = Py.number(Py.bare(value))
	var is_signed: bool = value is int or value is float or PyVector.has_sign(typeof(value))
	match symbol:
		"-" when is_signed:
			return PyInt.multiply(value, -1) if value is int else -value
		"+" when is_signed:
			return value
		"~" when value is int:
			return ~value
		"abs" when value is int or value is float:
			return PyInt.absolute(value) if value is int else absf(value)
	var use := "abs()" if symbol == "abs" else "unary " + symbol
	return Py.fail("TypeError", "bad operand type for %s: '%s'" % [use, Py.type_name(value)])


static func item(container, index):
	match typeof(container):
		TYPE_DICTIONARY when not container.is_typed_value():
			if (index is int or index is String) and index in container:
				return container[index]
			return PyDict.at(container, PyKey.within(container, index, false))
		TYPE_ARRAY, TYPE_STRING, TYPE_PACKED_BYTE_ARRAY:
			var place = index if index is int else _place(container, index)
			return PyList.at(container, place)
		TYPE_OBJECT when container is Script and "__members__" in container:
			return PyDict.at(container.__members__, index)
		TYPE_OBJECT when Py.has(container, &"__value__"):
			return item(container.__value__(), index)
		TYPE_OBJECT when Py.has(container, &"__getitem__"):
			return container.__getitem__(index)
	if PyVector.is_value(typeof(container)):
		return PyVector.item(container, _place(container, index))
	return Py.fail("TypeError", "'%s' object is not subscriptable" % Py.type_name(container))


static func store(container, index, value) -> void:
	if container is Dictionary and not container.is_typed_value():
		var key = PyKey.within(container, index, true)
		if not Py.failure:
			container[key] = value
	elif Py.is_list(container):
		var place := _place(container, index)
		if place >= container.size() or place < -container.size():
			PyList.outside(container, "assignment index")
		elif not Py.failure:
			container[place] = value
	elif Py.has(container, &"__setitem__"):
		container.__setitem__(index, value)
	elif PyVector.is_value(typeof(container)):
		Py.give_up("TypeError", "a build needs a component's name, such as .x, to assign it")
	else:
		Py.fail("TypeError", "'%s' object does not support item assignment" % Py.type_name(container))


static func delete(container, index) -> void:
	if container is Dictionary and not container.is_typed_value():
		PyDict.pop(container, PyKey.within(container, index, false), Py.ABSENT)
	elif Py.is_list(container):
		var place := _place(container, index)
		if not Py.failure:
			PyList.delete(container, place)
	elif Py.has(container, &"__delitem__"):
		container.__delitem__(index)
	else:
		Py.fail("TypeError", "~'%s' object does not support item deletion" % Py.type_name(container))


static func _place(container, index) -> int:
	index = Py.number(Py.bare(index))
	if index is int:
		return index
	if container is String:
		return Py.fail("TypeError", "string indices must be integers, not '%s'" % Py.type_name(index))
	var names := [Py.type_name(container).replace("bytes", "byte"), Py.type_name(index)]
	return Py.fail("TypeError", "%s indices must be integers or slices, not %s" % names)


## The value, if it has slices. With `is_changed` it has to be a list.
static func sliced(value, is_changed: bool):
	value = Py.bare(value)
	if Py.is_list(value) or (not is_changed and (value is Array or _is_sequence(value))):
		return value
	if Py.has(value, &"__tuple__") and not is_changed:
		return value.__tuple__()
	if Py.has(value, &"__getitem__") or value is Dictionary:
		return Py.give_up("TypeError", "a build cannot slice a " + Py.type_name(value))
	var reason := "does not support item assignment" if is_changed else "is not subscriptable"
	return Py.fail("TypeError", "'%s' object %s" % [Py.type_name(value), reason])


## A dict as it is, or what `dict` makes of a mapping or of pairs.
static func mapping(value) -> Dictionary:
	if value is Dictionary and not value.is_typed_value():
		return value
	if Py.has(value, &"__mapping__"):
		return value.__mapping__()
	var made := {}
	if Py.has(value, &"keys"):
		Py.give_up("TypeError", "a build needs .items() to make a dict of a " + Py.type_name(value))
		return made
	for pair in PyIter.items(value, false):
		var parts := PyIter.items(pair, false)
		if parts.size() != 2:
			Py.fail("ValueError", "~an element of a dictionary update sequence is not a pair")
		if Py.failure:
			break
		made[PyKey.within(made, parts[0], true)] = parts[1]
	return made
