## Arithmetic as Python does it, and the parts of `math` that the engine lacks.

const Py = preload("py.gd")
const PyDecimal = preload("py_decimal.gd")
const PyDigits = preload("py_digits.gd")
const PyFormat = preload("py_format.gd")
const PyInt = preload("py_int.gd")
const PyLetters = preload("py_letters.gd")
const PyStr = preload("py_str.gd")

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
const BASES = {"0x": 16, "0o": 8, "0b": 2}
const FLOAT_WORDS = {"inf": INF, "infinity": INF, "nan": NAN}
## 2^27 + 1, which splits a float into two halves whose products are exact.
const SPLITTER = 134217729.0

## An underscore that is not between two digits.
static var _stray_underscore := RegEx.create_from_string(r"(?<![0-9a-z])_|_(?![0-9a-z])")
static var _underscore_in_float := RegEx.create_from_string(r"(?<!\d)_|_(?!\d)")
static var _float_pattern := RegEx.create_from_string(r"\A(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?\z")


static func by_zero(symbol: String, are_whole: bool) -> int:
	var whole := {"/": "division", "//": "integer division or modulo", "%": "integer modulo"}
	var real := {"/": "float division by zero", "//": "float floor division by zero", "%": "float modulo"}
	return Py.fail("ZeroDivisionError", whole[symbol] + " by zero" if are_whole else real[symbol])


## The caller has ruled out a divisor of zero, here and in the next two.
static func floor_divide(left, right):
	if left is int and right is int:
		return PyInt.floor_divide(left, right)
	var remainder := fmod(left, right)
	var quotient: float = (left - remainder) / right
	if remainder != 0.0 and (remainder < 0.0) != (right < 0):
		quotient -= 1.0
	if quotient == 0.0:
		return copysign(0.0, float(left) / right)
	return floorf(quotient) + float(quotient - floorf(quotient) > 0.5)


static func modulo(left, right):
	if left is int and right is int:
		return 0 if right == -1 else posmod(left, right)
	var remainder := fmod(left, right)
	if remainder == 0.0:
		return copysign(0.0, right)
	return remainder + right if (remainder < 0.0) != (right < 0) else remainder


static func divide(left, right) -> float:
	var may_round: bool = left is int and right is int and maxf(absf(left), absf(right)) >= 2.0 ** 53
	return PyInt.divide(left, right) if may_round else float(left) / right




static func power(base, exponent):
	if base is int and exponent is int and exponent >= 0:
		return PyInt.power(base, exponent)
	var result := pow(base, exponent)
	if is_finite(result) or not (is_finite(base) and is_finite(exponent)):
		return result
	if base == 0:
		return Py.fail("ZeroDivisionError", "0.0 cannot be raised to a negative power")
	if is_nan(result):
		return Py.give_up("ValueError", "a build has no complex numbers")
	return Py.fail("OverflowError", "~numerical result out of range")


static func is_bad_power(base, exponent) -> bool:
	power(float(base), exponent)
	return Py.has_failed()


static func real(value):
	if value is float or value is int:
		return value
	value = Py.number(Py.bare(value))
	if value is int or Py.has(value, &"__float__"):
		return value if value is int else value.__float__()
	return Py.fail("TypeError", "~must be real number, not " + Py.type_name(value))


static func reals(items: Array) -> Array:
	var numbers := items.map(real)
	return [] if Py.failure else numbers


## Fails, and says so, if Python's `math` would not give this infinity or NaN for these arguments.
static func is_error(result: float, arguments: Array) -> bool:
	if arguments.any(is_nan) or (is_inf(result) and arguments.any(is_inf)):
		return false
	if is_nan(result) or arguments[0] == 0:
		Py.fail("ValueError", "math domain error")
	else:
		Py.fail("OverflowError", "math range error")
	return true


static func rounded(number, places):
	if number is int:
		return number if places == null or places >= 0 else PyInt.rounded(number, -maxi(places, -99))
	if places == null:
		var away := roundf(number)
		return PyInt.of(2.0 * roundf(number / 2.0) if absf(number - away) == 0.5 else away)
	if not is_finite(number):
		return number
	var units := PyDigits.scaled(absf(number), places)
	if units > 0:
		return units / PyDigits.TENS[places] * signf(number)
	var decimal := PyDecimal.exact(number)
	var result := PyDecimal.nearest(PyDecimal.rounded(decimal, decimal[1] + clampi(places, -999, 9999)))
	if is_inf(result):
		return Py.fail("OverflowError", "~rounded value too large to represent")
	return copysign(result, number)


## `base` is null if none was given.
static func to_int(value, base) -> int:
	var written = value
	if base == null and Py.has(value, &"__int__"):
		return value.__int__()
	if base == null and value is String and value.length() < 18 and value.is_valid_int():
		return value.to_int()
	if base != null and base != 0 and (base < 2 or base > 36):
		return Py.fail("ValueError", "int() base must be >= 2 and <= 36, or 0")
	value = _text_or_number(value)
	if value is not String:
		if base != null:
			return Py.fail("TypeError", "int() can't convert non-string with explicit base")
		return PyInt.of(value)
	var text := _numeral(value)
	var digits := _unsigned(text)
	var radix: int = base if base else 10
	var is_valid := _stray_underscore.search(digits) == null
	if BASES.has(digits.left(2)) and base in [0, BASES[digits.left(2)]]:
		radix = BASES[digits.left(2)]
		digits = digits.substr(2)
	elif base == 0 and digits.begins_with("0") and digits.lstrip("0_") != "":
		is_valid = false
	digits = digits.replace("_", "")
	if not is_valid or digits == "" or digits.lstrip(DIGITS.left(radix)) != "":
		var reason := "invalid literal for int() with base %d" % (10 if base == null else base)
		return _unreadable(reason, written)
	var direction := -1 if text.begins_with("-") else 1
	var number := 0
	for digit in digits:
		number = PyInt.add(PyInt.multiply(number, radix), direction * DIGITS.find(digit))
	return number


static func to_float(value) -> float:
	var written = value
	if Py.has(value, &"__float__"):
		return value.__float__()
	value = _text_or_number(value)
	if value is not String:
		return float(value)
	var text := _numeral(value)
	var magnitude: float = FLOAT_WORDS.get(_unsigned(text), 0.0)
	var found := _float_pattern.search(_unsigned(text).replace("_", ""))
	if found and not _underscore_in_float.search(text):
		var exponent := int(clampf(found.get_string(3).to_float(), -1e9, 1e9))
		var digits := found.get_string(1) + found.get_string(2)
		var point := found.get_string(1).length() + exponent
		magnitude = PyDecimal.nearest(PyDecimal.normal(digits, point))
	elif magnitude == 0.0:
		_unreadable("could not convert string to float", written)
	return -magnitude if text.begins_with("-") else magnitude


static func _unreadable(reason: String, written) -> int:
	return Py.fail("ValueError", "%s: %s" % [reason, PyFormat.repr(written).left(200)])


static func _text_or_number(value):
	value = Py.bare(value)
	if typeof(value) == TYPE_PACKED_BYTE_ARRAY:
		var is_ascii: bool = Array(value).all(func(byte): return byte > 0 and byte < 128)
		return value.get_string_from_ascii() if is_ascii else "?"
	if typeof(value) >= TYPE_BOOL and typeof(value) <= TYPE_STRING:
		return value
	var name := Py.type_name(value)
	return Py.fail("TypeError", "~argument must be a string or a real number, not '%s'" % name)


static func _numeral(text: String) -> String:
	return PyLetters.ascii_digits(PyStr.strip(text, null)).to_lower()


static func _unsigned(text: String) -> String:
	return text.substr(int(text.begins_with("-") or text.begins_with("+")))


static func is_integer(number: float) -> bool:
	return is_finite(number) and number == floorf(number)


static func copysign(magnitude: float, model: float) -> float:
	return -absf(magnitude) if PyDecimal.bits_of(model) < 0 else absf(magnitude)


static func logarithm(number: float, base) -> float:
	if number <= 0.0 or (base != null and base <= 0):
		return Py.fail("ValueError", "math domain error")
	if base != null and base == 1:
		return Py.fail("ZeroDivisionError", "float division by zero")
	return log(number) if base == null else log(number) / log(base)


## Exact for the powers of a base of 2 or 10.
static func exact_logarithm(number: float, base: float) -> float:
	var rough := logarithm(number, base)
	var unit := pow(base, roundf(rough))
	if not is_finite(rough) or unit < 1e-300 or is_inf(unit):
		return rough
	return roundf(rough) + log(number / unit) / log(base)


static func modf(number: float) -> Array:
	var fraction := 0.0 if is_inf(number) else fmod(number, 1.0)
	return Py.tuple([copysign(fraction, number), copysign(number - fraction, number)])


## The exact sum, rounded once. It is kept as floats that do not overlap, smallest first.
static func fsum(numbers: Array) -> float:
	var partials := []
	var unbounded := numbers.filter(func(number): return not is_finite(number))
	if unbounded.has(INF) and unbounded.has(-INF):
		return Py.fail("ValueError", "~-inf + inf in fsum")
	if unbounded:
		return unbounded.reduce(func(total, number): return total + number)
	for number: float in numbers:
		var kept := []
		for partial: float in partials:
			var total := number + partial
			if is_inf(total):
				return Py.fail("OverflowError", "intermediate overflow in fsum")
			kept.append(_rounding_error(number, partial, total))
			number = total
		partials = kept.filter(func(error): return error != 0.0) + [number]
	var sum := 0.0
	while partials:
		var partial: float = partials.pop_back()
		var error := _rounding_error(sum, partial, sum + partial)
		sum += partial
		if error != 0.0:
			# At an exact tie, what is left over says which way to round.
			var leans: bool = partials.size() > 0 and (error < 0.0) == (partials[-1] < 0.0)
			return sum + 2.0 * error if leans and (sum + 2.0 * error) - sum == 2.0 * error else sum
	return sum


static func _rounding_error(left: float, right: float, sum: float) -> float:
	var taken := sum - left
	return (left - (sum - taken)) + (right - taken)


static func isclose(left: float, right: float, relative: float, absolute: float) -> bool:
	if relative < 0.0 or absolute < 0.0:
		Py.fail("ValueError", "tolerances must be non-negative")
	if left == right or is_inf(left) or is_inf(right):
		return left == right
	var gap := absf(left - right)
	return gap <= absf(relative * left) or gap <= absf(relative * right) or gap <= absolute


static func distance(from: Array, to: Array) -> float:
	if from.size() != to.size():
		return Py.fail("ValueError", "both points must have the same number of dimensions")
	return norm(range(from.size()).map(func(axis): return float(from[axis]) - float(to[axis])))


## A plain square root of the sum is often one bit from Python's, which corrects for rounding.
static func norm(parts: Array) -> float:
	if parts.any(is_inf):
		return INF
	if parts.any(is_nan):
		return NAN
	var largest: float = (parts + [0.0]).map(func(part): return absf(part)).max()
	if largest == 0.0:
		return largest
	var scale := pow(2.0, clampf(floorf(log(largest) / log(2.0)), -1000.0, 1000.0))
	var sum := PackedFloat64Array([0.0, 0.0])
	for part: float in parts:
		_add_square(sum, part / scale, 1.0)
	var root := sqrt(sum[0] + sum[1])
	_add_square(sum, root, -1.0)
	return (root + (sum[0] + sum[1]) / (2.0 * root)) * scale


## Adds a square to a sum that is kept as a rounded total and the error of that total.
static func _add_square(sum: PackedFloat64Array, number: float, direction: float) -> void:
	var high := number * SPLITTER - (number * SPLITTER - number)
	var low := number - high
	for product: float in [high * high, 2.0 * high * low, low * low]:
		var term := product * direction
		var total := sum[0] + term
		sum[1] += _rounding_error(sum[0], term, total)
		sum[0] = total
