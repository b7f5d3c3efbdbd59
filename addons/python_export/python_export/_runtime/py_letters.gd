## The methods of str that concern kinds of character and letter case.

const PyStr = preload("py_str.gd")

## The engine maps one letter to one letter. These Latin letters become several.
const LONG_UPPER = {"ß": "SS", "ﬀ": "FF", "ﬁ": "FI", "ﬂ": "FL", "ﬃ": "FFI", "ﬄ": "FFL"}
const OTHER_DIGITS = "²³¹⁰⁴-⁹₀-₉①-⑨"

static var _patterns := {}
static var _lock := Mutex.new()


static func upper(text: String) -> String:
	for letter: String in LONG_UPPER:
		text = text.replace(letter, LONG_UPPER[letter])
	return text.to_upper()


static func lower(text: String) -> String:
	if text.contains("Σ"):
		text = _pattern(r"(?<=\p{L&})Σ(?!\p{L&})").sub(text, "ς", true)
	return text.replace("İ", "i\u0307").to_lower()


static func casefold(text: String) -> String:
	return upper(text).to_lower()


static func capitalize(text: String) -> String:
	var first := upper(text.substr(0, 1))
	return first.substr(0, 1) + lower(first + text.substr(1)).substr(1)


static func title(text: String) -> String:
	var result := ""
	for found in _pattern(r"\p{L&}+|\P{L&}+").search_all(text):
		result += capitalize(found.get_string())
	return result


static func swapcase(text: String) -> String:
	var result := ""
	for letter in text:
		result += lower(letter) if isupper(letter) else upper(letter)
	return result


static func isalpha(text: String) -> bool:
	return _matches(text, r"\A\p{L}+\z")


static func isalnum(text: String) -> bool:
	return _matches(text, r"\A[\p{L}\p{N}]+\z")


static func isnumeric(text: String) -> bool:
	return _matches(text, r"\A\p{N}+\z")


static func isascii(text: String) -> bool:
	return text.to_utf8_buffer().size() == text.length()


static func isdecimal(text: String) -> bool:
	return _matches(text, r"\A\p{Nd}+\z")


static func isdigit(text: String) -> bool:
	return _matches(text, r"\A[\p{Nd}" + OTHER_DIGITS + r"]+\z")


static func isspace(text: String) -> bool:
	return text != "" and PyStr.lstrip(text, null) == ""


static func islower(text: String) -> bool:
	return _matches(text, r"\p{Ll}") and not _matches(text, r"[\p{Lu}\p{Lt}]")


static func isupper(text: String) -> bool:
	return _matches(text, r"\p{Lu}") and not _matches(text, r"[\p{Ll}\p{Lt}]")


static func isprintable(text: String) -> bool:
	return not _matches(text, r"(?! )[\p{C}\p{Z}]")


## The same text with the digits of every script, such as Bengali, as 0 to 9.
static func ascii_digits(text: String) -> String:
	if isascii(text):
		return text
	var result := ""
	for letter in text:
		var code := letter.unicode_at(0)
		var zero := code
		while isdecimal(char(zero)):  # Each script's digits are in order, from its zero.
			zero -= 1
		result += letter if zero == code else str((code - zero - 1) % 10)
	return result


static func _matches(text: String, pattern: String) -> bool:
	return _pattern(pattern).search(text) != null


static func _pattern(pattern: String) -> RegEx:
	_lock.lock()
	if not _patterns.has(pattern):
		_patterns[pattern] = RegEx.create_from_string(pattern)
	var compiled: RegEx = _patterns[pattern]
	_lock.unlock()
	return compiled
