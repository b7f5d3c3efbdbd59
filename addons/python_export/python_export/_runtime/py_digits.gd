## A number's magnitude in each of the notations of Python's format specifications.

const PyDecimal = preload("py_decimal.gd")

const BASES = {"b": 2, "o": 8, "x": 16, "X": 16}
const LONGEST_PLAIN_REPR = 16
const TENS = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14]


## A magnitude times a power of ten, rounded, or -1 if floats alone cannot tell which way it goes.
static func scaled(magnitude: float, places: int) -> int:
	if places < 0 or places >= TENS.size():
		return -1
	var product: float = magnitude * TENS[places]
	var nearest := roundf(product)
	return int(nearest) if product < 1e12 and absf(absf(product - nearest) - 0.5) > 1e-3 else -1


## The text with a fixed number of places, or "" if that takes exact arithmetic.
static func quickly_fixed(magnitude: float, places: int) -> String:
	var product: float = magnitude * TENS[places] if places < TENS.size() else INF
	if not product < 1e12:
		return ""
	var units := roundf(product)
	if absf(product - units) > 0.499:
		# A product that is exact, as that of an eighth is, may be a true half.
		if places >= 7 or magnitude >= 1e5 or fmod(magnitude * 1024.0, 1.0):
			return ""
		if units - product == 0.5:
			units = 2.0 * roundf(product / 2.0)
	var digits := str(int(units)).lpad(places + 1, "0")
	return digits.insert(digits.length() - places, ".") if places else digits


## The shortest text of a magnitude that has at most 15 digits, or "".
static func quickly_shortest(magnitude: float) -> String:
	if not (magnitude >= 1e-3 and magnitude < 1e14):
		return "0.0" if magnitude == 0.0 else ""
	var places := 15 - str(int(magnitude)).length()
	var units := roundf(magnitude * TENS[places])
	if units / TENS[places] != magnitude:  # Both are exact, so this is the float that the text reads as.
		return ""
	var digits := str(int(units)).lpad(places + 1, "0")
	var text := digits.insert(digits.length() - places, ".").rstrip("0")
	return text + "0" if text.ends_with(".") else text


static func of_int(number: int, notation: String) -> String:
	return String.num_uint64(absi(number), BASES.get(notation, 10), notation == "X")


## `precision` is -1 if none was given. `keeps_point` is the `#` option.
static func of_float(number: float, notation: String, precision: int, keeps_point: bool) -> String:
	if notation == "%":
		return of_float(number * 100.0, "f", precision, keeps_point) + "%"
	if notation in ["E", "F", "G"]:
		return of_float(number, notation.to_lower(), precision, keeps_point).to_upper()
	if not is_finite(number):
		return "nan" if is_nan(number) else "inf"
	var quick := ""
	if notation == "f" and not keeps_point:
		quick = quickly_fixed(absf(number), 6 if precision < 0 else precision)
	elif notation == "" and precision < 0:
		quick = quickly_shortest(absf(number))
	if quick:
		return quick
	if notation == "" and precision < 0:
		return _general(PyDecimal.shortest(number), LONGEST_PLAIN_REPR, 0, 1, keeps_point)
	var places := 6 if precision < 0 else precision
	var exact := PyDecimal.exact(number)
	if notation == "f":
		return _fixed(PyDecimal.rounded(exact, exact[1] + places), places, keeps_point)
	if notation == "e":
		return _scientific(PyDecimal.rounded(exact, places + 1), places, keeps_point)
	var count := maxi(places, 1)
	var least_places := int(notation == "")
	var decimal := PyDecimal.rounded(exact, count)
	var least_digits := count if keeps_point else 0
	return _general(decimal, count - least_places, least_digits, least_places, keeps_point)


static func _general(
	decimal: Array, longest_plain: int, least_digits: int, least_places: int, keeps_point: bool
) -> String:
	var count := maxi(maxi(decimal[0].length(), least_digits), 1)
	var point: int = decimal[1] if decimal[0] else 1
	if point < -3 or point > longest_plain:
		return _scientific(decimal, count - 1, keeps_point)
	return _fixed(decimal, maxi(count - point, least_places), keeps_point)


static func _fixed(decimal: Array, places: int, keeps_point: bool) -> String:
	var whole := maxi(decimal[1], 1)
	var digits: String = ("0".repeat(whole - decimal[1]) + decimal[0]).rpad(whole + places, "0")
	return digits.left(whole) + ("." if places or keeps_point else "") + digits.substr(whole)


static func _scientific(decimal: Array, places: int, keeps_point: bool) -> String:
	var exponent: int = decimal[1] - 1 if decimal[0] else 0
	return _fixed([decimal[0], 1], places, keeps_point) + "e%+03d" % exponent
