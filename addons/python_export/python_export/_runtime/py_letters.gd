## The methods of str that concern kinds of character and letter case.

const Py = preload("py.gd")
const PyStr = preload("py_str.gd")

## The engine maps one letter to one letter. These Latin letters become several.
const LONG_UPPER = {"ß": "SS", "ﬀ": "FF", "ﬁ": "FI", "ﬂ": "FL", "ﬃ": "FFI", "ﬄ": "FFL"}
const OTHER_DIGITS = "²³¹⁰⁴-⁹₀-₉①-⑨"

## The code points at which the engine's tables and CPython's differ, for each group of methods.
const ODD_UPPER = (
	"149 19b 1f0 264 390 3b0 587 1e96-1e9a 1f50-1f56 1f80-1fd7 1fe2-1fe7 1ff2-1ffc fb05-fb06"
	+ " fb13-fb17"
)
const ODD_CASE = (
	"aa ba 130-131 149 19b 1c4-1cc 1f0-1f3 264 295 2b0-2c1 2e0-2e4 345 37a 390 3b0 587"
	+ " 10d0-10ff 13a0-13fd 1d2c-1d6a 1d78 1d9b-1dbf 1e96-1e9e 1f50-1f56 1f80-1fd7 1fe2-1fe7"
	+ " 1ff2-1ffc 2071 207f 2090-209c 2160-217f 24b6-24e9 2c7c-2c7d a69c-a69d a770 a7f8-a7f9"
	+ " ab5c-ab5f ab70-abbf fb05-fb06 fb13-fb17 10780-107ba 1f130-1f189"
)
const ODD_NUMBER = (
	"1369-1371 19da 2474-247c 2488-2490 24ea 24f5-24fd 24ff 2776-277e 2780-2788 278a-2792"
	+ " 3405 3483 382a 3b4d 4e00 4e03 4e07 4e09 4e5d 4e8c 4e94 4e96 4ebf-4ec0 4edf 4ee8 4f0d"
	+ " 4f70 5104 5146 5169 516b 516d 5341 5343-5345 534c 53c1-53c4 56db 58f1 58f9 5e7a"
	+ " 5efe-5eff 5f0c-5f0e 5f10 62fe 634c 67d2 6f06 7396 767e 8086 842c 8cae 8cb3 8d30 9621"
	+ " 9646 964c 9678 96f6 f96b f973 f978 f9b2 f9d1 f9d3 f9fd 10a40-10a43 10e60-10e68"
	+ " 11052-1105a 1f100-1f10a"
)

## The code points that the exporting Python has no character for. The compiler fills them in.
static var _unassigned := RegEx.create_from_string("<unassigned>")
static var _patterns := {}
static var _lock := Mutex.new()


static func upper(text: String) -> String:
	if text.to_utf8_buffer().size() == text.length():
		return text.to_upper()
	_refuse(text, ODD_UPPER)
	for letter: String in LONG_UPPER:
		text = text.replace(letter, LONG_UPPER[letter])
	return _with_newer_kept(text, text.to_upper())


static func lower(text: String) -> String:
	if text.to_utf8_buffer().size() == text.length():
		return text.to_lower()
	if text.contains("Σ"):
		text = _pattern(r"(?<=\p{L&})Σ(?!\p{L&})").sub(text, "ς", true)
	text = text.replace("İ", "i\u0307")
	return _with_newer_kept(text, text.to_lower())


## The engine may know characters that Python does not, which then have no case and no kind.
static func _with_newer_kept(text: String, recased: String) -> String:
	for found in _unassigned.search_all(text):
		recased[found.get_start()] = found.get_string()
	return recased


## Fails if a pattern would take one of them for a letter or a digit.
static func refuse_newer(text: String) -> void:
	for found in _unassigned.search_all(text) if not isascii(text) else []:
		if _pattern(r"[\pL\pN]").search(found.get_string()):
			Py.give_up("ValueError", "a build knows a letter of this text that Python does not")


static func casefold(text: String) -> String:
	_refuse(text, ODD_CASE)
	text = upper(text)
	return _with_newer_kept(text, text.to_lower())


static func capitalize(text: String) -> String:
	_refuse(text, ODD_CASE)
	var first := upper(text.substr(0, 1))
	return first.substr(0, 1) + lower(first + text.substr(1)).substr(1)


static func title(text: String) -> String:
	_refuse(text, ODD_CASE)
	refuse_newer(text)
	var result := ""
	for found in _pattern(r"\p{L&}+|\P{L&}+").search_all(text):
		result += capitalize(found.get_string())
	return result


static func swapcase(text: String) -> String:
	_refuse(text, ODD_CASE + " 3a3")
	var result := ""
	for letter in text:
		result += lower(letter) if isupper(letter) else upper(letter)
	return result


static func isalpha(text: String) -> bool:
	if text.length() == 1 and text < "\u0080":
		return (text >= "a" and text <= "z") or (text >= "A" and text <= "Z")
	return _matches(text, r"\A\p{L}+\z")


static func isalnum(text: String) -> bool:
	return _matches(text, r"\A[\p{L}\p{N}]+\z")


static func isnumeric(text: String) -> bool:
	_refuse(text, ODD_NUMBER)
	return _matches(text, r"\A\p{N}+\z")


static func isascii(text: String) -> bool:
	return text.to_utf8_buffer().size() == text.length()


static func isdecimal(text: String) -> bool:
	return _matches(text, r"\A\p{Nd}+\z")


static func isdigit(text: String) -> bool:
	if text.to_utf8_buffer().size() == text.length():
		return text != "" and text.lstrip("0123456789") == ""
	_refuse(text, ODD_NUMBER)
	return _matches(text, r"\A[\p{Nd}" + OTHER_DIGITS + r"]+\z")


static func isspace(text: String) -> bool:
	return text != "" and PyStr.lstrip(text, null) == ""


static func islower(text: String) -> bool:
	_refuse(text, ODD_CASE)
	return _matches(text, r"\p{Ll}") and not _matches(text, r"[\p{Lu}\p{Lt}]")


static func isupper(text: String) -> bool:
	_refuse(text, ODD_CASE)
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


static func _refuse(text: String, code_points: String) -> void:
	if isascii(text):
		return
	var ranges := code_points.replace("-", r"}-\x{").replace(" ", r"}\x{")
	if _matches(text, r"[\x{%s}]" % ranges):
		Py.give_up("ValueError", "a build lacks Python's rule for a character of this text")


static func _matches(text: String, pattern: String) -> bool:
	if not isascii(text):
		text = _unassigned.sub(text, "\uffff", true)
	return _pattern(pattern).search(text) != null


static func _pattern(pattern: String) -> RegEx:
	_lock.lock()
	if not _patterns.has(pattern):
		_patterns[pattern] = RegEx.create_from_string(pattern)
	var compiled: RegEx = _patterns[pattern]
	_lock.unlock()
	return compiled
