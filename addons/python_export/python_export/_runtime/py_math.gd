## Arithmetic as Python does it, and the parts of `math` that the engine lacks.

const Py = preload("py.gd")
const PyDecimal = preload("py_decimal.gd")
const PyLetters = preload("py_letters.gd")
const PyStr = preload("py_str.gd")

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
const BASES = {"0x": 16, "0o": 8, "0b": 2}
const FLOAT_WORDS = {"inf": INF, "infinity": INF, "nan": NAN}
## 2^27 + 1, which splits a float into two halves whose products are exact.
const SPLITTER = 134217729.0

static var _float_pattern := RegEx.create_from_string(r"\A(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?\z")


static func floor_divide(left, right, where: String):
	right = Py.divisor(right, where)
	if left is int and right is int:
		return (left - posmod(left, right)) / right
	var remainder := fmod(left, right)
	var quotient: float = (left - remainder) / right
	if remainder != 0.0 and (remainder < 0.0) != (right < 0):
		quotient -= 1.0
	if quotient == 0.0:
		return copysign(0.0, float(left) / right)
	return floorf(quotient) + float(quotient - floorf(quotient) > 0.5)


static func modulo(left, right, where: String):
	right = Py.divisor(right, where)
	if left is int and right is int:
		return posmod(left, right)
	var remainder := fmod(left, right)
	if remainder == 0.0:
		return copysign(0.0, right)
	return remainder + right if (remainder < 0.0) != (right < 0) else remainder


static func power(base, exponent, where: String):
	if base is float or exponent is float:
		return pow(base, exponent)
	if exponent < 0:
		return Py.fail(where, "ValueError", "an int to a negative power; make the base a float")
	var result := 1
	while exponent > 0:
		if exponent & 1:
			result *= base
		base *= base
		exponent >>= 1
	return result


static func modular_power(base: int, exponent: int, modulus: int, where: String) -> int:
	if exponent < 0:
		return Py.fail(where, "ValueError", "pow() with a modulus needs a natural exponent")
	var size: int = absi(Py.divisor(modulus, where))
	var result := 1
	base = posmod(base, size)
	while exponent > 0:
		if exponent & 1:
			result = _modular_product(result, base, size)
		base = _modular_product(base, base, size)
		exponent >>= 1
	return posmod(result, modulus if modulus else 1)


## By doubling and adding, so that nothing on the way needs more than 64 bits.
static func _modular_product(left: int, right: int, modulus: int) -> int:
	var result := 0
	while right > 0:
		if right & 1:
			result = posmod(result - modulus + left, modulus)
		left = posmod(left - modulus + left, modulus)
		right >>= 1
	return result


static func rounded(number, places):
	if number is int:
		return number if places == null or places >= 0 else _round_int(number, -places)
	if places == null:
		var away := roundf(number)
		return int(2.0 * roundf(number / 2.0) if absf(number - away) == 0.5 else away)
	if not is_finite(number):
		return number
	var decimal := PyDecimal.exact(number)
	return copysign(PyDecimal.nearest(PyDecimal.rounded(decimal, decimal[1] + places)), number)


static func _round_int(number: int, zeros: int) -> int:
	if zeros > 18:
		return 0
	var unit: int = power(10, zeros, "")
	var rest := posmod(number, unit)
	var is_odd := ((number - rest) / unit) & 1
	return number - rest + (unit if 2 * rest + is_odd > unit else 0)


static func to_int(value, base: int, where: String) -> int:
	if not value is String:
		return int(value)
	var text := _numeral(value)
	var digits := _unsigned(text)
	if BASES.has(digits.left(2)) and base in [0, BASES[digits.left(2)]]:
		base = BASES[digits.left(2)]
		digits = digits.substr(2)
	base = base if base else 10
	if digits == "" or digits.lstrip(DIGITS.left(base)) != "":
		return Py.fail(where, "ValueError", "invalid literal for int(): '%s'" % value)
	var number := 0
	for digit in digits:
		number = number * base + DIGITS.find(digit)
	return -number if text.begins_with("-") else number


static func to_float(value, where: String) -> float:
	if not value is String:
		return float(value)
	var text := _numeral(value)
	var magnitude: float = FLOAT_WORDS.get(_unsigned(text), 0.0)
	var found := _float_pattern.search(_unsigned(text))
	if found:
		var exponent := int(clampf(found.get_string(3).to_float(), -1e9, 1e9))
		var digits := found.get_string(1) + found.get_string(2)
		var point := found.get_string(1).length() + exponent
		magnitude = PyDecimal.nearest(PyDecimal.normal(digits, point))
	elif magnitude == 0.0:
		Py.fail(where, "ValueError", "could not convert string to float: '%s'" % value)
	return -magnitude if text.begins_with("-") else magnitude


static func _numeral(text: String) -> String:
	return PyLetters.ascii_digits(PyStr.strip(text, null)).to_lower().replace("_", "")


static func _unsigned(text: String) -> String:
	return text.substr(int(text.begins_with("-") or text.begins_with("+")))


static func bit_length(number: int) -> int:
	return 0 if number == 0 else String.num_uint64(absi(number), 2).length()


static func bit_count(number: int) -> int:
	return String.num_uint64(absi(number), 2).count("1")


static func is_integer(number: float) -> bool:
	return is_finite(number) and number == floorf(number)


static func copysign(magnitude: float, model: float) -> float:
	return -absf(magnitude) if PyDecimal.bits_of(model) < 0 else absf(magnitude)


static func logarithm(number: float, base) -> float:
	return log(number) if base == null else log(number) / log(base)


## Exact for powers of two.
static func log2(number: float) -> float:
	var exponent := roundf(log(number) / log(2.0))
	return exponent + log(number / pow(2.0, exponent)) / log(2.0)


## Exact for powers of ten.
static func log10(number: float) -> float:
	var exponent := roundf(log(number) / log(10.0))
	return exponent + log(number / pow(10.0, exponent)) / log(10.0)


static func modf(number: float) -> Array:
	var fraction := fmod(number, 1.0) if is_finite(number) else 0.0
	return Py.tuple([copysign(fraction, number), copysign(number - fraction, number)])


## The exact sum, rounded once. It is kept as floats that do not overlap, smallest first.
static func fsum(numbers: Array) -> float:
	var partials := []
	for number: float in numbers:
		var kept := []
		for partial: float in partials:
			var total := number + partial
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
	if is_inf(left) or is_inf(right):
		return left == right
	return absf(left - right) <= maxf(relative * maxf(absf(left), absf(right)), absolute)


static func distance(from: Array, to: Array) -> float:
	return norm(range(from.size()).map(func(axis): return float(from[axis]) - to[axis]))


## A plain square root of the sum is often one bit from Python's, which corrects for rounding.
static func norm(parts: Array) -> float:
	var largest: float = parts.map(func(part): return absf(part)).max()
	if largest == 0.0 or not is_finite(largest):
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


static func gcd(left: int, right: int) -> int:
	return absi(left) if right == 0 else gcd(right, left % right)


static func lcm(left: int, right: int) -> int:
	return 0 if left == 0 or right == 0 else absi(left / gcd(left, right) * right)


static func isqrt(number: int) -> int:
	var root := int(sqrt(number))
	while root > 0 and root > number / root:
		root -= 1
	while root + 1 <= number / (root + 1):
		root += 1
	return root


static func factorial(number: int) -> int:
	return perm(number, number)


static func perm(size: int, chosen: int) -> int:
	return 1 if chosen < 1 else size * perm(size - 1, chosen - 1)


static func comb(size: int, chosen: int) -> int:
	var result := int(chosen <= size)
	for taken in range(1, mini(chosen, size - chosen) + 1):
		var shared := gcd(result, taken)
		result = result / shared * ((size - taken + 1) / (taken / shared))
	return result
