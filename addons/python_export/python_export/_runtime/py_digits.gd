## A number's magnitude in each of the notations of Python's format specifications.

const PyDecimal = preload("py_decimal.gd")

const BASES = {"b": 2, "o": 8, "x": 16, "X": 16}
const LONGEST_PLAIN_REPR = 16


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
