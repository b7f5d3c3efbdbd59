## The methods of bytes, and integers as bytes.

const Py = preload("py.gd")
const PyLookup = preload("py_lookup.gd")
const PyInt = preload("py_int.gd")
const PyIter = preload("py_iter.gd")
const PyList = preload("py_list.gd")
const PyStr = preload("py_str.gd")

## Well-formed UTF-8 in hexadecimal, by the table in chapter 3 of the Unicode standard.
static var _character := RegEx.create_from_string(
	r"\G(?:[0-7].|(?:c[2-9a-f]|d.)[89ab].|(?:e0[ab].|e[1-9abcef][89ab].|ed[89].)[89ab]."
	+ r"|(?:f0[9ab].|f[1-3][89ab].|f48.)(?:[89ab].){2}){1,200}"
)
static var _hexadecimal := RegEx.create_from_string(r"\A(?:[ \t-\r]|[0-9a-fA-F]{2})*+\z")


static func zeros(size: int) -> PackedByteArray:
	var bytes := PackedByteArray()
	if size < 0:
		Py.fail("ValueError", "negative count")
	elif PyList.has_room_for(size):
		bytes.resize(size)
		bytes.fill(0)
	return bytes


static func of(items: Array) -> PackedByteArray:
	var bytes := PackedByteArray()
	for item in items:
		bytes.append_array(PyLookup.as_bytes(item))
	return bytes


static func of_any(value) -> PackedByteArray:
	value = Py.number(Py.bare(value))
	if value is String:
		Py.fail("TypeError", "string argument without an encoding")
	return zeros(value) if value is int else of(PyIter.items(value, false))


static func fromhex(text: String) -> PackedByteArray:
	if _hexadecimal.search(text) == null:
		Py.fail("ValueError", "~non-hexadecimal number found in fromhex() arg")
		return PackedByteArray()
	return "".join(PyStr.split(text, null, -1)).hex_decode()


static func encode(text: String, encoding: String) -> PackedByteArray:
	var is_ascii := encoding.to_lower() == "ascii"
	var bytes := text.to_utf8_buffer()
	if is_ascii and bytes.size() != text.length():
		Py.fail("UnicodeEncodeError", "~'ascii' codec can't encode the text")
	return bytes


static func decode(bytes: PackedByteArray, encoding: String) -> String:
	var is_ascii := encoding.to_lower() == "ascii"
	var valid := _character.search_all(bytes.hex_encode())
	var valid_size := valid[-1].get_end() / 2 if valid else 0
	if valid_size < bytes.size() or (is_ascii and bytes and Array(bytes).max() > 127):
		Py.fail("UnicodeDecodeError", "~the bytes are not valid in this encoding")
		return ""
	if bytes.has(0):
		Py.give_up("ValueError", "the engine's strings cannot hold NUL")
		return ""
	# The engine would drop a byte order mark at the very start.
	return (PackedByteArray([32]) + bytes).get_string_from_utf8().substr(1)


static func join(separator: PackedByteArray, parts: Array) -> PackedByteArray:
	var result := PackedByteArray()
	for index in parts.size():
		if index > 0:
			result.append_array(separator)
		result.append_array(parts[index])
	return result


static func startswith(bytes: PackedByteArray, prefix) -> bool:
	return PyStr.startswith(_text(bytes.slice(0, _longest(prefix))), _text(prefix), null, null)


static func endswith(bytes: PackedByteArray, suffix) -> bool:
	return PyStr.endswith(_text(bytes), _text(suffix), null, null)


static func find(bytes: PackedByteArray, wanted) -> int:
	return PyStr.find(_text(bytes), _text(wanted), null, null)


static func count(bytes: PackedByteArray, wanted) -> int:
	return PyStr.count(_text(bytes), _text(wanted), null, null)


static func _longest(options) -> int:
	return (options.map(_longest) + [0]).max() if options is Array else options.size()


static func _text(value):
	if value is Array:
		return value.map(_text)
	return PyLookup.byte_text(PyLookup.as_bytes(value))


static func to_bytes(number: int, length: int, order: String, signed: bool) -> PackedByteArray:
	var bytes := PackedByteArray()
	var bits := PyInt.bit_length(~number if number < 0 else number)
	if not _is_order(order) or length < 0:
		Py.fail("ValueError", "~length argument must be non-negative")
	elif (number < 0 and not signed) or (bits > 0 and (bits + int(signed) + 7) / 8 > length):
		Py.fail("OverflowError", "~int too big to convert")
	elif number < 0 and length == 0:
		Py.fail("OverflowError", "~int too big to convert")
	if Py.failure or not PyList.has_room_for(length):
		return bytes
	for index in length:
		bytes.append((number >> mini(8 * index, 63)) & 0xFF)
	if order == "big":
		bytes.reverse()
	return bytes


static func from_bytes(bytes, order: String, signed: bool) -> int:
	var digits := of(Py.items(bytes))
	if _is_order(order) and order == "little":
		digits.reverse()
	var number := -1 if signed and digits and digits[0] >= 0x80 else 0
	for digit in digits:
		number = PyInt.multiply(number, 256) + digit
	return number


static func _is_order(order: String) -> bool:
	if order != "big" and order != "little":
		Py.fail("ValueError", "byteorder must be either 'little' or 'big'")
	return not Py.failure
