## Exact conversion between floats and decimal digits. The engine's own is off in the last place.
##
## A decimal is a pair: significant digits with no zeros at either end, and the number of them that
## come before the point. 0.05 is ["5", -1], and zero is ["", 0].

const LIMB = 1_000_000_000
const FRACTION_BITS = 52
const INFINITY_BITS = 0x7FF << FRACTION_BITS


static func bits_of(number: float) -> int:
	return PackedFloat64Array([number]).to_byte_array().decode_s64(0)


static func from_bits(bits: int) -> float:
	return PackedInt64Array([bits]).to_byte_array().decode_double(0)


## Every digit of a finite float's magnitude.
static func exact(number: float) -> Array:
	return _beside(bits_of(absf(number)), 0)


## The fewest digits that read back as the same float.
static func shortest(number: float) -> Array:
	var bits := bits_of(absf(number))
	var whole := _beside(bits, 0)
	if bits == 0:
		return whole
	var low := _beside(bits - 1, 1)
	var high := _beside(bits, 1)
	var reach := 1 - (bits & 1)  # A decimal exactly between two floats reads as the even one.
	for count in range(1, 17):
		# Above a power of two the gap is wider, so the nearest may miss where the next one up fits.
		for candidate: Array in [rounded(whole, count), _next_up(whole, count)]:
			if _compare(low, candidate) < reach and _compare(candidate, high) < reach:
				return candidate
	return rounded(whole, 17)


## The float that is nearest to a decimal.
static func nearest(decimal: Array) -> float:
	var digits: String = decimal[0]
	var point: int = decimal[1]
	if digits == "" or point < -330:
		return 0.0
	if point > 310:
		return INF
	var head := digits.substr(0, 18)
	var power := point - head.length()
	var leading := float(head.to_int())
	if digits.length() <= 15 and absi(power) <= 22:  # Both factors are exact, so this rounds once.
		return leading * _ten_to(power) if power >= 0 else leading / _ten_to(-power)
	var half := power >> 1
	var bits := bits_of(leading * pow(10.0, half) * pow(10.0, power - half))
	while bits > 0 and _compare(decimal, _beside(bits - 1, 1)) < (bits & 1):
		bits -= 1
	while bits < INFINITY_BITS and _compare(_beside(bits, 1), decimal) < (bits & 1):
		bits += 1
	return from_bits(bits)


## A decimal cut to `count` digits, with a half going to the even neighbour.
static func rounded(decimal: Array, count: int) -> Array:
	var digits: String = decimal[0]
	if count >= digits.length():
		return decimal
	if count < 0:
		return ["", 0]
	var rest := digits.substr(count)
	var is_odd := count > 0 and digits[count - 1] in "13579"
	if rest > "5" or (rest == "5" and is_odd):
		return _next_up(decimal, count)
	return normal(digits.substr(0, count), decimal[1])


static func normal(digits: String, point: int) -> Array:
	var significant := digits.lstrip("0")
	if significant == "":
		return ["", 0]
	return [significant.rstrip("0"), point - digits.length() + significant.length()]


static func _next_up(decimal: Array, count: int) -> Array:
	var kept: String = decimal[0].rpad(count, "0").substr(0, count).rstrip("9")
	if kept == "":
		return ["1", decimal[1] + 1]
	return [kept.left(-1) + char(kept.unicode_at(kept.length() - 1) + 1), decimal[1]]


static func _compare(left: Array, right: Array) -> int:
	if left[0] != "" and right[0] != "" and left[1] != right[1]:
		return signi(left[1] - right[1])
	return int(left[0] > right[0]) - int(left[0] < right[0])


static func _ten_to(power: int) -> float:
	var result := 1.0
	for _step in power:
		result *= 10.0
	return result


## The value of the float with these bits, plus `halves` of the gap to the next float.
static func _beside(bits: int, halves: int) -> Array:
	var biased := bits >> FRACTION_BITS
	var fraction := bits & ((1 << FRACTION_BITS) - 1)
	var mantissa := 2 * (fraction | (int(biased > 0) << FRACTION_BITS)) + halves
	var power := maxi(biased, 1) - 1076
	# m / 2^k is m * 5^k / 10^k, so only multiplication is needed.
	var limbs := PackedInt64Array([mantissa % LIMB, mantissa / LIMB])
	var remaining := absi(power)
	while remaining > 0:
		var step := mini(remaining, 12)
		_multiply(limbs, 1 << step if power > 0 else int(_ten_to(step)) >> step)
		remaining -= step
	var digits := ""
	for limb in limbs:
		digits = str(limb).lpad(9, "0") + digits
	return normal(digits, digits.length() + mini(power, 0))


static func _multiply(limbs: PackedInt64Array, factor: int) -> void:
	var carry := 0
	for index in limbs.size():
		carry += limbs[index] * factor
		limbs[index] = carry % LIMB
		carry /= LIMB
	if carry > 0:
		limbs.append(carry)
