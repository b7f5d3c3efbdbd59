## Finding things with `in`.

const Py = preload("py.gd")
const PyIter = preload("py_iter.gd")
const PyCompare = preload("py_compare.gd")
const PyVector = preload("py_vector.gd")
const PyKey = preload("py_key.gd")


static func is_in(wanted, container) -> bool:
	match typeof(container):
		TYPE_STRING:
			wanted = Py.bare(wanted)
			if typeof(wanted) == TYPE_STRING:
				return wanted == "" or container.contains(wanted)
			var name := Py.type_name(wanted)
			Py.fail("TypeError", "'in <string>' requires string as left operand, not " + name)
		TYPE_DICTIONARY:
			return PyKey.within(container, wanted, false) in container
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
		_ when PyVector.parts(container):
			return is_in(wanted, PyVector.parts(container))
		_:
			Py.fail("TypeError", "argument of type '%s' is not iterable" % Py.type_name(container))
	return false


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
