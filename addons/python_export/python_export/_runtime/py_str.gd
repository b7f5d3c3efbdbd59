## The methods of str that search, cut and pad. The engine's differ on empty strings and on spaces.

const Py = preload("py.gd")
const PyList = preload("py_list.gd")

const LINE_BREAKS = "\n\r\u000b\u000c\u001c\u001d\u001e\u0085\u2028\u2029"
const WHITESPACE = (
	LINE_BREAKS
	+ " \t\u001f\u00a0\u1680\u202f\u205f\u3000"
	+ "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
)
## The ASCII that JSON does not escape, commonest first, as `lstrip` searches it for each character.
const PRINTABLE = (
	" etaoinsrhldcumfpgwybvkxjqz0123456789,.:ETAOINSRHLDCUMFPGWYBVKXJQZ"
	+ "-_'!?()[]{}#$%&*+/;<=>@^`|~"
)


static func character(code: int) -> String:
	if code < -(1 << 31) or code >= 1 << 31:
		Py.fail("OverflowError", "~signed integer is out of range")
	if code < 0 or code > 0x10FFFF:
		Py.fail("ValueError", "chr() arg not in range(0x110000)")
		return "?"
	if code == 0 or (code >= 0xD800 and code <= 0xDFFF):
		Py.give_up("ValueError", "the engine's strings cannot hold chr(%d)" % code)
		return "?"
	return char(code)


static func code_of(letter) -> int:
	if len(letter) != 1:
		return Py.fail("TypeError", "~ord() expected a character, but got %d" % len(letter))
	return letter.unicode_at(0) if letter is String else letter[0]


## The items for `join`.
static func texts(items: Array) -> Array:
	for place in items.size():
		if items[place] is not String:
			if Py.bare(items[place]) is String:
				return texts(items.map(Py.bare))
			var found := [place, Py.type_name(items[place])]
			Py.fail("TypeError", "sequence item %d: expected str instance, %s found" % found)
			break
	return items


static func strip(text: String, chars) -> String:
	return text.rstrip(WHITESPACE).lstrip(WHITESPACE) if chars == null else text.rstrip(chars).lstrip(chars)


static func lstrip(text: String, chars) -> String:
	return text.lstrip(WHITESPACE if chars == null else chars)


static func rstrip(text: String, chars) -> String:
	return text.rstrip(WHITESPACE if chars == null else chars)


static func split(text: String, separator, most: int) -> Array:
	if separator == null:
		if most >= 0:
			return _words(text, most)
		if text.lstrip(PRINTABLE):
			for space in WHITESPACE:
				text = text.replace(space, " ")
		return Array(text.split(" ", false))
	if not _is_separator(separator) or most == 0:
		return [text]
	return Array(text.split(separator, true, clampi(most, 0, text.length())))


static func _is_separator(separator: String) -> bool:
	if separator == "":
		Py.fail("ValueError", "empty separator")
	return separator != ""


static func rsplit(text: String, separator, most: int) -> Array:
	var parts := split(text.reverse(), null if separator == null else separator.reverse(), most)
	parts.reverse()
	return parts.map(func(part: String): return part.reverse())


static func _words(text: String, most: int) -> Array:
	var words := []
	var start := -1
	for index in text.length():
		if WHITESPACE.contains(text[index]):
			if start >= 0:
				words.append(text.substr(start, index - start))
			start = -1
		elif start < 0:
			start = index
			if words.size() == most:
				break
	if start >= 0:
		words.append(text.substr(start))
	return words


static func splitlines(text: String, keep_ends: bool) -> Array:
	var lines := []
	var start := 0
	for index in text.length():
		if index >= start and LINE_BREAKS.contains(text[index]):
			var next := index + (2 if text.substr(index, 2) == "\r\n" else 1)
			lines.append(text.substr(start, (next if keep_ends else index) - start))
			start = next
	if start < text.length():
		lines.append(text.substr(start))
	return lines


static func partition(text: String, separator: String) -> Array:
	var at := text.find(separator) if _is_separator(separator) else -1
	return Py.tuple([text, "", ""] if at < 0 else _around(text, separator, at))


static func rpartition(text: String, separator: String) -> Array:
	var at := text.rfind(separator) if _is_separator(separator) else -1
	return Py.tuple(["", "", text] if at < 0 else _around(text, separator, at))


static func _around(text: String, separator: String, at: int) -> Array:
	return [text.substr(0, at), separator, text.substr(at + separator.length())]


static func replace(text: String, old: String, new: String, most: int) -> String:
	if old != "":
		return text.replace(old, new) if most < 0 else new.join(split(text, old, most))
	var result := ""
	for index in text.length() + 1:
		result += (new if most < 0 or index < most else "") + text.substr(index, 1)
	return result


static func startswith(text: String, prefixes, start, end) -> bool:
	if prefixes is String and start == null and end == null:
		return text.begins_with(prefixes)
	if prefixes is Array:
		return prefixes.any(func(prefix): return startswith(text, prefix, start, end))
	prefixes = Py.bare(prefixes)
	if end == null and start is int and start >= 0 and start < text.length():
		return text.substr(start, prefixes.length()) == prefixes
	var part = _part(text, start, end)
	return part != null and part.begins_with(prefixes)


static func endswith(text: String, suffixes, start, end) -> bool:
	if suffixes is String and start == null and end == null:
		return text.ends_with(suffixes)
	if suffixes is Array:
		return suffixes.any(func(suffix): return endswith(text, suffix, start, end))
	var part = _part(text, start, end)
	return part != null and part.ends_with(Py.bare(suffixes))


static func find(text: String, wanted: String, start, end) -> int:
	if wanted and end == null and (start == null or start >= 0):
		return text.find(wanted, 0 if start == null else mini(start, text.length()))
	var first := PyList.bound(start, text.length(), 0)
	if wanted == "":
		return -1 if _part(text, start, end) == null else first
	var at := text.find(wanted, first)
	return at if at + wanted.length() <= PyList.bound(end, text.length(), text.length()) else -1


static func rfind(text: String, wanted: String, start, end) -> int:
	var part = _part(text, start, end)
	if part == null:
		return -1
	var at: int = part.length() if wanted == "" else part.rfind(wanted)
	return at if at < 0 else at + PyList.bound(start, text.length(), 0)


static func index(text: String, wanted: String, start, end) -> int:
	return _found(find(text, wanted, start, end))


static func rindex(text: String, wanted: String, start, end) -> int:
	return _found(rfind(text, wanted, start, end))


static func _found(at: int) -> int:
	return at if at >= 0 else Py.fail("ValueError", "substring not found")


static func count(text: String, wanted: String, start, end) -> int:
	var part = _part(text, start, end)
	if part == null:
		return 0
	return part.length() + 1 if wanted == "" else part.count(wanted)


## The text between two optional bounds, or null if they cross: then not even "" is found.
static func _part(text: String, start, end):
	var first := PyList.bound(start, text.length(), 0)
	var last := PyList.bound(end, text.length(), text.length())
	if first > last or (start != null and start > text.length()):
		return null
	return text.substr(first, last - first)


static func maketrans(old: String, new: String, dropped) -> Dictionary:
	var table := {}
	if old.length() != new.length():
		Py.fail("ValueError", "the first two maketrans arguments must have equal length")
		return table
	for place in old.length():
		table[old.unicode_at(place)] = new.unicode_at(place)
	for letter: String in dropped if dropped else "":
		table[letter.unicode_at(0)] = null
	return table


static func translate(text: String, table) -> String:
	var result := ""
	if not Py.is_dict(table):
		Py.give_up("TypeError", "a build's translate takes only a dict")
		return result
	for letter in text:
		var other = table.get(letter.unicode_at(0), letter)
		if other != null and other is not int and other is not String:
			Py.fail("TypeError", "character mapping must return integer, None or str")
			break
		result += "" if other == null else character(other) if other is int else other
	return result


static func ljust(text: String, width: int, fill: String) -> String:
	return text + _padding(text, width, fill)


static func rjust(text: String, width: int, fill: String) -> String:
	return _padding(text, width, fill) + text


static func center(text: String, width: int, fill: String) -> String:
	var padding := _padding(text, width, fill)
	var before := (padding.length() >> 1) + (padding.length() & width & 1)
	return padding.substr(0, before) + text + padding.substr(before)


static func _padding(text: String, width: int, fill: String) -> String:
	if fill.length() != 1:
		Py.fail("TypeError", "The fill character must be exactly one character long")
	return PyList.repeat(fill, maxi(width, 0) - text.length())


static func zfill(text: String, width: int) -> String:
	if width < 100 and not (text.begins_with("-") or text.begins_with("+")):
		return text.lpad(maxi(width, 0), "0")
	var signed := int(text.begins_with("-") or text.begins_with("+"))
	return text.substr(0, signed) + rjust(text.substr(signed), maxi(width, 0) - signed, "0")
