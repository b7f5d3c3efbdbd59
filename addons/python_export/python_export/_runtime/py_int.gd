## Integers. The engine's have 64 bits and wrap around, so what does not fit is a failure.

const Py = preload("py.gd")

const LARGEST = 0x7FFFFFFFFFFFFFFF
const SMALLEST = -LARGEST - 1
const FLOAT_LIMIT = 2.0 ** 63


static func overflow() -> int:
	return Py.give_up("OverflowError", "the result does not fit in a build's 64-bit integers")


## Fails, and says so, if both numbers are ints and their sum, difference or product does not fit.
static func overflows(left, symbol: String, right) -> bool:
	if left is float or right is float:
		return false
	var fits: bool
	match symbol:
		"+":
			fits = (left + right < left) == (right < 0)
		"-":
			fits = (left - right > left) == (right < 0)
		_:
			fits = right != SMALLEST if left == -1 else left == 0 or left * right / left == right
	if not fits:
		overflow()
	return not fits


static func add(left: int, right: int) -> int:
	return 0 if overflows(left, "+", right) else left + right


static func multiply(left: int, right: int) -> int:
	return 0 if overflows(left, "*", right) else left * right


static func absolute(number: int) -> int:
	return overflow() if number == SMALLEST else absi(number)


static func shifted(number: int, count: int) -> int:
	if count < 0:
		return Py.fail("ValueError", "negative shift count")
	count = mini(count, 64)
	if number == 0 or (count < 64 and (number << count) >> count == number):
		return number << (count & 63)
	return overflow()


## A value of any type, where only an int will do.
static func index(value, or_none: bool):
	value = Py.number(Py.bare(value))
	if value is int or (or_none and value == null):
		return value
	var name := Py.type_name(value)
	return Py.fail("TypeError", "'%s' object cannot be interpreted as an integer" % name)


## A number without its fraction.
static func of(number) -> int:
	if number is not float:
		return int(number)
	if is_nan(number):
		return Py.fail("ValueError", "cannot convert float NaN to integer")
	return int(number) if number >= -FLOAT_LIMIT and number < FLOAT_LIMIT else overflow()


## Fails, and says so, if no int has this number's whole part.
static func is_no_int(number) -> bool:
	of(number)
	return Py.has_failed()


static func floor_divide(left: int, right: int) -> int:
	if right == -1:  # The processor would trap on the smallest int.
		return multiply(left, right)
	var remainder := left % right
	return left / right - int(remainder != 0 and (remainder < 0) != (right < 0))


## The float nearest to the quotient, for ints that a float cannot hold.
static func divide(left: int, right: int) -> float:
	var divisor := absolute(right)
	var rest := absolute(left)
	if left == 0 or Py.failure:
		return float(left) / right
	var bits := rest / divisor
	var scale := 1.0
	rest %= divisor
	while bits < 1 << 56:
		var carries := rest >= divisor - rest
		bits = 2 * bits + int(carries)
		rest += rest - divisor if carries else rest
		scale /= 2.0
	# A last bit for the remainder makes the one rounding go the right way.
	return float(bits | int(rest != 0)) * scale * signi(left) * signi(right)


static func power(base: int, exponent: int) -> int:
	if exponent < 0:
		if base == 0:
			return Py.fail("ZeroDivisionError", "0.0 cannot be raised to a negative power")
		return Py.give_up("ValueError", "a build needs a float as the base of this negative power")
	var result := 1
	while exponent > 0:
		if exponent & 1:
			result = multiply(result, base)
		exponent >>= 1
		if exponent > 0:
			base = multiply(base, base)
	return result


static func modular_power(base: int, exponent: int, modulus: int) -> int:
	if modulus == 0:
		return Py.fail("ValueError", "pow() 3rd argument cannot be 0")
	var size := absolute(modulus)
	if size <= 1:
		return 0
	var result := 1
	base = posmod(base, size)
	if exponent < 0:
		base = _inverse(base, size)
		exponent = absolute(exponent)
	while exponent > 0:
		if exponent & 1:
			result = _modular_product(result, base, size)
		base = _modular_product(base, base, size)
		exponent >>= 1
	return posmod(result, modulus)


static func _inverse(number: int, modulus: int) -> int:
	var rests := [modulus, number]
	var factors := [0, 1]
	while rests[1] != 0:
		factors = [factors[1], factors[0] - rests[0] / rests[1] * factors[1]]
		rests = [rests[1], rests[0] % rests[1]]
	if rests[0] != 1:
		return Py.fail("ValueError", "base is not invertible for the given modulus")
	return posmod(factors[0], modulus)


## By doubling and adding, so that nothing on the way needs more than 64 bits.
static func _modular_product(left: int, right: int, modulus: int) -> int:
	var result := 0
	while right > 0:
		if right & 1:
			result = posmod(result - modulus + left, modulus)
		left = posmod(left - modulus + left, modulus)
		right >>= 1
	return result


static func rounded(number: int, zeros: int) -> int:
	if zeros > 18:
		return overflow() if zeros == 19 and absf(number) >= 5e18 else 0
	var unit := power(10, zeros)
	var rest := posmod(number, unit)
	var units := floor_divide(number, unit)
	return multiply(units + int(2 * rest + (units & 1) > unit), unit)


static func bit_length(number: int) -> int:
	return 0 if number == 0 else String.num_uint64(absi(number), 2).length()


static func bit_count(number: int) -> int:
	return String.num_uint64(absi(number), 2).count("1")


static func gcd(left: int, right: int) -> int:
	while right != 0:
		var rest := 0 if right == -1 else left % right
		left = right
		right = rest
	return absolute(left)


static func lcm(left: int, right: int) -> int:
	var shared := gcd(left, right)
	return 0 if shared == 0 else absolute(multiply(left / shared, right))


static func isqrt(number: int) -> int:
	if number < 0:
		return Py.fail("ValueError", "isqrt() argument must be nonnegative")
	var root := int(sqrt(number))
	while root > 0 and root > number / root:
		root -= 1
	while root + 1 <= number / (root + 1):
		root += 1
	return root


## `chosen` is null for all of them, which is the factorial.
static func perm(size: int, chosen) -> int:
	var count: int = size if chosen == null else chosen
	if size < 0 and chosen == null:
		return Py.fail("ValueError", "factorial() not defined for negative values")
	if size < 0 or count < 0:
		return Py.fail("ValueError", "%s must be a non-negative integer" % ("n" if size < 0 else "k"))
	var result := int(count <= size)
	for taken in count:
		if result == 0:
			break
		result = multiply(result, size - taken)
	return result


static func comb(size: int, chosen: int) -> int:
	if size < 0 or chosen < 0:
		return Py.fail("ValueError", "%s must be a non-negative integer" % ("n" if size < 0 else "k"))
	var result := int(chosen <= size)
	for taken in range(1, mini(chosen, size - chosen) + 1):
		if result == 0:
			break
		var shared := gcd(result, taken)
		result = multiply(result / shared, (size - taken + 1) / (taken / shared))
	return result
