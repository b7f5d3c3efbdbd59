## Values as text: `str`, `repr`, format specifications, `str.format` and `%`.

const Py = preload("py.gd")
const PyDecimal = preload("py_decimal.gd")
const PyDigits = preload("py_digits.gd")
const PyLetters = preload("py_letters.gd")

const ESCAPES = {92: "\\\\", 10: "\\n", 13: "\\r", 9: "\\t"}

static var _specification := RegEx.create_from_string(
	r"(?s)\A(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ]?)(?<z>z?)(?<alt>#?)(?<zero>0?)"
	+ r"(?<width>\d*)(?<group>[,_]?)(?:\.(?<precision>\d+))?(?<type>[bcdeEfFgGnosxX%]?)\z"
)
static var _field := RegEx.create_from_string(
	r"\{\{|\}\}|\{([^{}!:]*)(?:!([rs]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}"
)
static var _conversion := RegEx.create_from_string(
	r"%(?:\(([^)]*)\))?([-+ #0]*)(\d*)(\.\d+)?([diouxXeEfFgGcrs%])"
)


static func text(value) -> String:
	if typeof(value) >= TYPE_STRING and typeof(value) <= TYPE_RID:  # Strings, vectors and the like.
		return str(value)
	return value.__str__() if Py.has(value, &"__str__") else repr(value)


static func joined(values: Array, separator: String) -> String:
	return separator.join(values.map(text))


static func repr(value) -> String:
	if value == null:
		return "None"
	match typeof(value):
		TYPE_BOOL:
			return "True" if value else "False"
		TYPE_FLOAT:
			return ("-" if _is_negative(value) else "") + PyDigits.of_float(value, "", -1, false)
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			return _quoted(Array(str(value).to_utf32_buffer().to_int32_array()), true)
		TYPE_PACKED_BYTE_ARRAY:
			return "b" + _quoted(Array(value), false)
		TYPE_ARRAY:
			var items := ", ".join(value.map(repr))
			if value.is_read_only():
				return "(" + items + (",)" if value.size() == 1 else ")")
			return "[" + items + "]"
		TYPE_DICTIONARY:
			var entries: Array = value.keys().map(func(key): return repr(key) + ": " + repr(value[key]))
			return "{" + ", ".join(entries) + "}"
		TYPE_OBJECT:
			return value.__repr__() if Py.has(value, &"__repr__") else str(value)
	return var_to_str(value)


static func _is_negative(number) -> bool:
	return number < 0 if number is int else not is_nan(number) and PyDecimal.bits_of(number) < 0


static func _quoted(codes: Array, is_text: bool) -> String:
	var quote := '"' if codes.has(ord("'")) and not codes.has(ord('"')) else "'"
	var result := quote
	for code: int in codes:
		if ESCAPES.has(code) or code == ord(quote):
			result += ESCAPES.get(code, "\\" + quote)
		elif code >= 32 and (code < 127 or (is_text and PyLetters.isprintable(char(code)))):
			result += char(code)
		else:
			result += ("\\x%02x" if code < 256 else "\\u%04x" if code < 65536 else "\\U%08x") % code
	return result + quote


static func format(value, specification: String, where: String) -> String:
	if specification == "":
		return text(value)
	var found := _specification.search(specification)
	if found == null:
		Py.fail(where, "ValueError", "invalid format specification '%s'" % specification)
		return ""
	if Py.has(value, &"__value__"):
		value = value.__value__()
	if value is int or value is float or value is bool:
		return _number(Py.number(value), found)
	var shown := text(value)
	if found.get_string("precision"):
		shown = shown.substr(0, found.get_string("precision").to_int())
	return _padded("", shown, found, "<")


static func _number(number, options: RegExMatch) -> String:
	var notation := options.get_string("type")
	var is_alternate := options.get_string("alt") != ""
	if notation == "c":
		return _padded("", char(number), options, ">")
	var prefix := ""
	var digits: String
	if number is int and not notation.to_lower() in ["e", "f", "g", "%"]:
		digits = PyDigits.of_int(number, notation)
		prefix = "0" + notation if is_alternate and notation in PyDigits.BASES else ""
	else:
		var precision := options.get_string("precision")
		digits = PyDigits.of_float(number, notation, int(precision) if precision else -1, is_alternate)
	var drops_sign := options.get_string("z") != "" and digits.lstrip("0.e+%") == ""
	var is_negative := _is_negative(number) and not drops_sign
	prefix = ("-" if is_negative else options.get_string("sign").replace("-", "")) + prefix
	return _padded(prefix, _grouped(digits, prefix, options), options, ">")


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


## `str.format`. `unnumbered` holds the index of the next `{}`, which nested fields share.
static func fill(
	template: String, positional: Array, named: Dictionary, where: String, unnumbered := [0]
) -> String:
	var replace_field := func(found: RegExMatch) -> String:
		if found.get_string() in ["{{", "}}"]:
			return found.get_string()[0]
		var field := found.get_string(1)
		if field == "":
			field = str(unnumbered[0])
			unnumbered[0] += 1
		var value = (
			Py.item_at(positional, int(field), where)
			if field.is_valid_int()
			else Py.value_at(named, field, where)
		)
		if found.get_string(2):
			value = repr(value) if found.get_string(2) == "r" else text(value)
		return format(value, fill(found.get_string(3), positional, named, where, unnumbered), where)
	return _substituted(template, _field, replace_field)


static func percent(template: String, given, where: String) -> String:
	var waiting: Array = given.duplicate() if Py.is_tuple(given) else [given]
	var replace_conversion := func(found: RegExMatch) -> String:
		if found.get_string(5) == "%":
			return "%"
		if found.get_string(1):
			return _converted(Py.value_at(given, found.get_string(1), where), found, where)
		var value = Py.item_at(waiting, 0, where)
		waiting.pop_front()
		return _converted(value, found, where)
	return _substituted(template, _conversion, replace_conversion)


static func _converted(value, found: RegExMatch, where: String) -> String:
	var flags := found.get_string(2)
	var notation := found.get_string(5)
	var size := found.get_string(3) + found.get_string(4)
	if notation in "rs" or value is String:
		var shown := repr(value) if notation == "r" else text(value)
		return format(shown, ("<" if "-" in flags else ">") + size, where)
	if notation in "diu":
		value = value if value is Object else int(value)
		notation = "d"
	var options := "<" if "-" in flags else ""
	options += "+" if "+" in flags else " " if " " in flags else ""
	options += ("#" if "#" in flags else "") + ("0" if "0" in flags and "-" not in flags else "")
	return format(value, options + size + notation, where)


static func _substituted(template: String, pattern: RegEx, replacement: Callable) -> String:
	var result := ""
	var done := 0
	for found in pattern.search_all(template):
		result += template.substr(done, found.get_start() - done) + replacement.call(found)
		done = found.get_end()
	return result + template.substr(done)
