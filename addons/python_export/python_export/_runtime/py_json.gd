## What `json` leaves to the engine, which is many times faster where it gives the same text.

const DEEPEST = 32


## Whether JSON has it just so between quotes: as ASCII with nothing to escape.
static func is_plain_text(text: String) -> bool:
	var is_printable := text.strip_escapes().to_utf8_buffer().size() == text.length()
	return is_printable and not ('"' in text or "\\" in text or "\u007f" in text)


## A container with a tab for each level of indentation, or "" if Python would write it otherwise.
static func indented(value, sorts_keys: bool) -> String:
	if not _is_plain(value, 0):
		return ""
	var text := JSON.stringify(value, "\t", sorts_keys)
	return text if is_plain_text(text.replace("\t", "").replace("\n", "").replace('"', "")) else ""


static func _is_plain(container, level: int) -> bool:
	if level > DEEPEST or (container is not Array and container is not Dictionary) or container.is_typed():
		return false
	if container is Dictionary:
		for key in container:
			if key is not String:
				return false
		if container.is_empty():  # The engine spreads it over three lines.
			return false
		container = container.values()
	for item in container:
		if (item is float or typeof(item) > TYPE_STRING) and not _is_plain(item, level + 1):
			return false
	return true
