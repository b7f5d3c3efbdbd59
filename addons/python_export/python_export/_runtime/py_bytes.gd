## The methods of bytes, and integers as bytes.

const Py = preload("py.gd")
const PyStr = preload("py_str.gd")


static func zeros(size: int) -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(size)
	bytes.fill(0)
	return bytes


static func decode(bytes: PackedByteArray) -> String:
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
	return options.map(_longest).max() if options is Array else options.size()


static func _text(value):
	if value is Array:
		return value.map(_text)
	return Py.byte_text(PackedByteArray([value]) if value is int else value)


static func to_bytes(number: int, length: int, order: String, _signed: bool) -> PackedByteArray:
	var bytes := PackedByteArray()
	for index in length:
		bytes.append((number >> mini(8 * index, 63)) & 0xFF)
	if order == "big":
		bytes.reverse()
	return bytes


static func from_bytes(bytes: PackedByteArray, order: String, signed: bool) -> int:
	var digits := bytes.duplicate()
	if order == "little":
		digits.reverse()
	var number := -1 if signed and digits and digits[0] >= 0x80 else 0
	for digit in digits:
		number = number * 256 + digit
	return number
