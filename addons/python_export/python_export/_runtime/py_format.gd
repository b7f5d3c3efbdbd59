## Values as text: `str`, `repr`, format specifications, `str.format` and `%`.

const Py = preload("py.gd")
const PyDecimal = preload("py_decimal.gd")
const PyDigits = preload("py_digits.gd")
const PyLetters = preload("py_letters.gd")
const PyList = preload("py_list.gd")
const PyInt = preload("py_int.gd")
const PyStr = preload("py_str.gd")

const ESCAPES = {92: "\\\\", 10: "\\n", 13: "\\r", 9: "\\t"}

static var _specification := RegEx.create_from_string(
	r"(?s)\A(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ]?)(?<z>z?)(?<alt>#?)(?<zero>0?)"
	+ r"(?<width>\d*)(?<group>[,_]?)(?:\.(?<precision>\d+))?(?<type>[bcdeEfFgGnosxX%]?)\z"
)
static var _field := RegEx.create_from_string(
	r"\{\{|\}\}|\{([^{}!:]*)(?:!([^{}:]*))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]"
)
static var _conversion := RegEx.create_from_string(
	r"(?s)%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?[hlL]?(.?)"
)


static func text(value) -> String:
	if typeof(value) >= TYPE_STRING and typeof(value) <= TYPE_RID:  # Strings, vectors and the like.
		return str(value)
	if value is int or value is float:
		return repr(value)
	if Py.has(value, &"__str__"):
		return value.__str__()
	var is_engines := Py.has(value, &"get_class") and not Py.is_plain(value)
	if is_engines and (Py.has(value, &"_to_string") or not Py.has(value, &"__repr__")):
		return str(value)
	return repr(value)


## The text of a value in an exception's message, where it need not be CPython's to the letter.
static func message(value, as_repr: bool) -> String:
	var is_opaque := typeof(value) == TYPE_OBJECT and not Py.has(value, &"__repr__")
	if not as_repr and not (typeof(value) >= TYPE_OBJECT and not Py.has(value, &"__str__")):
		return text(value)
	return str(value) if is_opaque else repr(value, [], true)


static func joined(values: Array, separator: String) -> String:
	return separator.join(values.map(text))


## `outer` holds the containers that this value is inside.
static func repr(value, outer := [], is_lenient := false) -> String:
	match typeof(value):
		TYPE_NIL:
			return "None"
		TYPE_BOOL:
			return "True" if value else "False"
		TYPE_FLOAT:
			return ("-" if _is_negative(value) else "") + PyDigits.of_float(value, "", -1, false)
		TYPE_INT:
			return str(value)
		TYPE_STRING when value.is_valid_ascii_identifier():
			return "'" + value + "'"
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			return _quoted(Array(str(value).to_utf32_buffer().to_int32_array()), true)
		TYPE_PACKED_BYTE_ARRAY:
			return "b" + _quoted(Array(value), false)
		TYPE_ARRAY, TYPE_DICTIONARY:
			return _container(value, outer, is_lenient)
		TYPE_OBJECT when Py.has(value, &"__repr__") and value is not Script:
			return value.__repr__()
		TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL:
			if not is_lenient:
				var name := Py.type_name(value)
				Py.give_up("TypeError", "a build cannot give the text of a %s without __repr__" % name)
			return str(value)
	return var_to_str(value)


static func _container(value, outer: Array, is_lenient: bool) -> String:
	if Py.is_set(value) or Py.is_range(value):
		return _unordered(value, is_lenient)
	var ends := "{}" if value is Dictionary else "()" if value.is_read_only() else "[]"
	for each in outer:
		if is_same(each, value):
			return ends[0] + "..." + ends[1]
	if outer.size() > Py.SHALLOW and Py.is_too_deep(outer.size()):
		return ""
	outer.append(value)
	var parts := []
	for item in value:
		var shown := repr(item, outer, is_lenient)
		parts.append(shown + ": " + repr(value[item], outer, is_lenient) if ends == "{}" else shown)
	outer.pop_back()
	return ends[0] + ", ".join(parts) + ("," if ends == "()" and parts.size() == 1 else "") + ends[1]


static func _unordered(value, is_lenient: bool) -> String:
	var name := Py.type_name(value)
	if name == "set" and value.size() < 2:
		return "{%s}" % repr(value.keys()[0], [], is_lenient) if value else "set()"
	if not is_lenient:
		Py.give_up("TypeError", "a build needs sorted(...) to give the text of a " + name)
	return str(value)


static func _is_negative(number) -> bool:
	return number < 0 if number is int or number != 0.0 else not is_nan(number) and PyDecimal.bits_of(number) < 0


static func _quoted(codes: Array, is_text: bool) -> String:
	var quote := '"' if codes.has(ord("'")) and not codes.has(ord('"')) else "'"
	var result := quote
	for code: int in codes:
		if ESCAPES.has(code) or code == ord(quote):
			result += ESCAPES.get(code, "\\" + quote)
		elif code >= 32 and (code < 127 or (is_text and PyLetters.isprintable(char(code)))):
			result += char(code)
		else:
			result += _escape(code)
	return result + quote


static func _escape(code: int) -> String:
	return ("\\x%02x" if code < 256 else "\\u%04x" if code < 65536 else "\\U%08x") % code


static func _ascii(shown: String) -> String:
	var result := ""
	for letter in shown:
		result += letter if ord(letter) < 128 else _escape(ord(letter))
	return result


## For a specification that is written out as `.2f`, with or without a width.
static func fixed(value, places: int, width: int, specification: String) -> String:
	if value is float:
		var number: float = value
		var digits := PyDigits.quickly_fixed(absf(number), places)
		if digits and number:
			digits = "-" + digits if number < 0.0 else digits
			return digits.lpad(width) if width else digits
	return format(value, specification)


static func format(value, specification: String) -> String:
	if Py.has(value, &"__format__") and value is not Script:
		return value.__format__(specification)
	if specification == "":
		return text(value)
	value = Py.number(Py.bare(value))
	if Py.has(value, &"__str__") and "__in_order__" in value:  # An enum formats its text.
		value = value.__str__()
	if typeof(value) < TYPE_INT or typeof(value) > TYPE_STRING:
		var name := Py.type_name(value)
		return _failed("TypeError", "unsupported format string passed to %s.__format__" % name)
	var found := _specification.search(specification)
	if found == null or not _suits(value, found):
		var given := [specification, Py.type_name(value)]
		return _failed("ValueError", "~Invalid format specifier '%s' for object of type '%s'" % given)
	for size in ["width", "precision"]:
		if not PyList.has_room_for(found.get_string(size).to_float()):
			return ""
	if value is not String:
		return _number(value, found)
	if found.get_string("precision"):
		value = value.substr(0, found.get_string("precision").to_int())
	return _padded("", value, found, "<")


static func _given_up(exception: String, reason: String) -> String:
	Py.give_up(exception, reason)
	return ""


static func _failed(exception: String, reason: String) -> String:
	Py.fail(exception, reason)
	return ""


static func _suits(value, options: RegExMatch) -> bool:
	var notation := options.get_string("type")
	var group := options.get_string("group")
	var flags := options.get_string("sign") + options.get_string("alt") + group
	var coerces_zero := options.get_string("z") != ""
	if value is String:
		var pads_inside := options.get_string("align") == "="
		return notation in ["", "s"] and flags == "" and not coerces_zero and not pads_inside
	if notation == "s" or (notation == "n" and group != ""):
		return false
	var is_for_ints: bool = notation in ["c", "d"] or notation in PyDigits.BASES
	if value is float or not (is_for_ints or notation in ["", "n"]):
		return not is_for_ints
	if coerces_zero or options.get_string("precision") != "":
		return false
	return flags == "" if notation == "c" else group != "," or notation not in PyDigits.BASES


static func _number(number, options: RegExMatch) -> String:
	var notation := options.get_string("type")
	var is_alternate := options.get_string("alt") != ""
	if notation == "c":
		return _padded("", _character(number), options, ">")
	var prefix := ""
	var digits: String
	if number is int and not notation.to_lower() in ["e", "f", "g", "%"]:
		digits = PyDigits.of_int(number, notation)
		prefix = "0" + notation if is_alternate and notation in PyDigits.BASES else ""
	else:
		var precision := options.get_string("precision")
		notation = notation.replace("n", "g")
		digits = PyDigits.of_float(number, notation, int(precision) if precision else -1, is_alternate)
	var drops_sign := options.get_string("z") != "" and digits.lstrip("0.eE+%") == ""
	var is_negative := _is_negative(number) and not drops_sign
	prefix = ("-" if is_negative else options.get_string("sign").replace("-", "")) + prefix
	return _padded(prefix, _grouped(digits, prefix, options), options, ">")


static func _character(code: int) -> String:
	if code < 0 or code > 0x10FFFF:
		return _failed("OverflowError", "%c arg not in range(0x110000)")
	return PyStr.character(code)


static func _grouped(digits: String, prefix: String, options: RegExMatch) -> String:
	var separator := options.get_string("group")
	var is_decimal := not options.get_string("type") in PyDigits.BASES
	var tail := digits.lstrip("0123456789") if is_decimal else ""
	if separator == "" or tail == digits:
		return digits
	var head := digits.substr(0, digits.length() - tail.length())
	var pads_with_zeros := _fill(options) == "0" and _alignment(options, ">") == "="
	var width := int(options.get_string("width")) - prefix.length() if pads_with_zeros else 0
	var count := 0
	while count < head.length() or tail.length() < width:
		if count > 0 and count % (3 if is_decimal else 4) == 0:
			tail = separator + tail
		count += 1
		tail = (head[-count] if count <= head.length() else "0") + tail
	return tail


static func _fill(options: RegExMatch) -> String:
	if options.get_string("fill"):
		return options.get_string("fill")
	return "0" if options.get_string("zero") else " "


static func _alignment(options: RegExMatch, default: String) -> String:
	if options.get_string("align"):
		return options.get_string("align")
	return "=" if options.get_string("zero") and default == ">" else default


static func _padded(prefix: String, shown: String, options: RegExMatch, default: String) -> String:
	var margin := maxi(0, int(options.get_string("width")) - prefix.length() - shown.length())
	var padding := _fill(options).repeat(margin)
	match _alignment(options, default):
		"<":
			return prefix + shown + padding
		"=":
			return prefix + padding + shown
		"^":
			return padding.substr(0, margin >> 1) + prefix + shown + padding.substr(margin >> 1)
	return padding + prefix + shown


## `str.format`. `unnumbered` holds the index of the next `{}`, or -1 once a field has a number.
static func fill(template: String, positional: Array, named: Dictionary, unnumbered := [0]) -> String:
	var replace_field := func(found: RegExMatch) -> String:
		if found.get_string() in ["{{", "}}"]:
			return found.get_string()[0]
		if found.get_string().length() == 1:
			return _failed("ValueError", "~Single '%s' in format string" % found.get_string())
		var value = _field_value(found.get_string(1), positional, named, unnumbered)
		if found.get_start(2) >= 0:
			if found.get_string(2) not in ["r", "s"]:
				return _given_up("ValueError", "a build has only the conversions !r and !s")
			value = repr(value) if found.get_string(2) == "r" else text(value)
		return format(value, fill(found.get_string(3), positional, named, unnumbered))
	return _substituted(template, _field, replace_field)


static func _field_value(field: String, positional: Array, named: Dictionary, unnumbered: Array):
	if "." in field or "[" in field:
		return _given_up("ValueError", "a build cannot look inside the field {%s}" % field)
	if field.lstrip("0123456789") != "":
		return named[field] if named.has(field) else _failed("KeyError", repr(field))
	if unnumbered[0] < 0 if field == "" else unnumbered[0] > 0:
		return _failed("ValueError", "~cannot switch between automatic and manual field numbering")
	var index: int = unnumbered[0] if field == "" else int(field)
	unnumbered[0] = index + 1 if field == "" else -1
	if index >= positional.size():
		return _failed("IndexError", "~Replacement index %d out of range" % index)
	return positional[index]


static func percent(template: String, given) -> String:
	if Py.stands_in(given) and not Py.is_mapping(given):
		given = given.__tuple__()
	elif Py.stands_in(given) and "%(" in template:
		return _given_up("TypeError", "a build needs dict(...) around this mapping")
	var waiting: Array = given.duplicate() if Py.is_tuple(given) else [given]
	var take := func():
		if waiting.is_empty():
			return Py.fail("TypeError", "not enough arguments for format string")
		return waiting.pop_front()
	var replace_conversion := func(found: RegExMatch) -> String:
		if found.get_string() == "%%":
			return "%"
		if "*" in found.get_string(3) + found.get_string(4):
			return _given_up("ValueError", "a build cannot take a width or precision from `*`")
		if found.get_start(1) >= 0:
			if typeof(given) != TYPE_DICTIONARY:
				return _failed("TypeError", "format requires a mapping")
			if not given.has(found.get_string(1)):
				return _failed("KeyError", repr(found.get_string(1)))
			waiting.assign([given[found.get_string(1)]])
		if found.get_string(5) == "":
			return _failed("ValueError", "incomplete format")
		return _converted(take.call(), found)
	var result := _substituted(template, _conversion, replace_conversion)
	# Python takes whatever can be indexed, but for a tuple or a str, to be a mapping.
	var is_mapping := typeof(given) >= TYPE_DICTIONARY and not Py.is_tuple(given)
	is_mapping = is_mapping or (typeof(given) >= TYPE_VECTOR2 and typeof(given) <= TYPE_COLOR)
	if waiting and not is_mapping and not Py.has(given, &"__getitem__"):
		return _failed("TypeError", "not all arguments converted during string formatting")
	return result


static func _converted(value, found: RegExMatch) -> String:
	var flags := found.get_string(2)
	var width := found.get_string(3)
	var precision := ".0" if found.get_string(4) == "." else found.get_string(4)
	var notation := found.get_string(5)
	var side := "<" if "-" in flags else ">"
	if notation in "rs":
		return format(repr(value) if notation == "r" else text(value), side + width + precision)
	if notation == "a":
		return format(_ascii(repr(value)), side + width + precision)
	if notation not in "diuoxXeEfFgGc":
		return _failed("ValueError", "~unsupported format character '%s'" % notation)
	value = Py.number(Py.bare(value))
	var conversion := &"__int__" if notation in "diu" else &"__float__" if notation in "eEfFgG" else &""
	for special: StringName in [conversion, &"__index__"]:
		value = value.call(special) if Py.has(value, special) and value is not Script else value
	var kind := typeof(value)
	if notation == "c" and (kind == TYPE_INT or (kind == TYPE_STRING and value.length() == 1)):
		return format(_character(value) if kind == TYPE_INT else value, side + width)
	if kind != TYPE_INT and (kind != TYPE_FLOAT or notation in "oxXc"):
		return _failed("TypeError", "~%%%s format does not take %s" % [notation, Py.type_name(value)])
	var options := "+" if "+" in flags else " " if " " in flags else ""
	options += "#" if "#" in flags else ""
	if notation in "diuoxX":
		value = PyInt.of(value)
		notation = "d" if notation in "diu" else notation
		if precision:  # It is the least number of digits.
			var digits := PyDigits.of_int(value, notation)
			var start := format(value, options + notation).trim_suffix(digits)
			if "0" not in flags or side == "<" or int(width) < start.length() + int(precision.substr(1)):
				return format(start + digits.lpad(int(precision.substr(1)), "0"), side + width)
			precision = ""
	if "0" in flags and side == ">":
		return format(value, options + "0" + width + precision + notation)
	return format(value, side + options + width + precision + notation)


static func _substituted(template: String, pattern: RegEx, replacement: Callable) -> String:
	var result := ""
	var done := 0
	for found in pattern.search_all(template):
		result += template.substr(done, found.get_start() - done) + replacement.call(found)
		done = found.get_end()
	return result + template.substr(done)
