## What `json` leaves to the engine, which is many times faster where it gives the same result.

const PyStr = preload("py_str.gd")

const DEEPEST = 32
const DEEPEST_READ = 8
const TEXT = r'"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u(?!0000|[dD][89a-fA-F])[0-9a-fA-F]{4})*+"'
## The engine reads up to 15 digits of a float exactly, unless it has an exponent or is -0.0.
const NUMBER = (
	r"-?+(?:0|[1-9]\d{0,17}+)(?![\d.eE])"
	+ r"|(?!-0\.0++(?!\d))-?+(?=[\d.]{3,16}+(?![\d.eE]))(?:0|[1-9]\d*+)\.\d++(?!\.)"
)
const SPACE = r"[ \t\n\r]*+"

static var _simple := RegEx.create_from_string(_simple_pattern())


## The container that starts there and its end, or nothing if it takes Python's own reader.
## `str_to_var` keeps ints, unlike the engine's JSON, and is given only what the pattern has passed.
static func simple_value(text: String, start: int) -> Array:
	var found := _simple.search(text, start)
	return [str_to_var(found.get_string()), found.get_end()] if found else []


## Each level of nesting is a group, so that the depth has a limit.
static func _simple_pattern() -> String:
	var word := "|".join([TEXT, NUMBER, "true|false|null"])
	var groups := "(?<v0>%s)" % word
	for level in DEEPEST_READ:
		var item := "(?&v%d)" % level
		var list := r"\[_(?:%s_(?:,_(?!\])|(?=\])))*+\]" % item
		var table := r"\{_(?:%s_:_%s_(?:,_(?!\})|(?=\})))*+\}" % [TEXT, item]
		groups += "(?<v%d>%s|%s|%s)" % [level + 1, word, list, table]
	return r"\G(?&v%d)(?(DEFINE)%s)" % [DEEPEST_READ, groups.replace("_", SPACE)]


## Whether JSON has it just so between quotes: as ASCII with nothing to escape.
static func is_plain_text(text: String) -> bool:
	return text.lstrip(PyStr.PRINTABLE) == ""


## A container with a tab for each level of indentation, or "" if Python would write it otherwise.
static func indented(value, sorts_keys: bool) -> String:
	if not _is_plain(value, 0):
		return ""
	var text := JSON.stringify(value, "\t", sorts_keys)
	return "" if text.lstrip('\t\n"' + PyStr.PRINTABLE) else text


static func _is_plain(container, level: int) -> bool:
	var items: Array
	if container is Dictionary:
		var table: Dictionary = container
		if table.is_empty():  # The engine spreads it over three lines.
			return false
		for key in table:
			if key is not String:
				return false
		items = table.values()
	elif container is Array:
		items = container
	else:
		return false
	for item in items:
		if item is not int:
			if item is float or typeof(item) > TYPE_STRING:
				if level == DEEPEST or not _is_plain(item, level + 1):
					return false
	return not container.is_typed()
