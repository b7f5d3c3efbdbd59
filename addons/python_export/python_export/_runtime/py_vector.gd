## Operators on vectors, colours and the like, of types that show only as the program runs.
## A release build does not check an operator's operands, so these tables say which it takes.

const Py = preload("py.gd")

const LEAST = -(1 << 31)
const MOST = (1 << 31) - 1
const WHOLE = {TYPE_VECTOR2I: 2, TYPE_VECTOR3I: 3, TYPE_VECTOR4I: 4}
const REAL = {TYPE_VECTOR2: 2, TYPE_VECTOR3: 3, TYPE_VECTOR4: 4, TYPE_COLOR: 4, TYPE_QUATERNION: 4}
## What each kind of transform can be applied to, besides its own kind.
const TRANSFORMED = {
	TYPE_TRANSFORM2D: [TYPE_VECTOR2, TYPE_RECT2],
	TYPE_TRANSFORM3D: [TYPE_VECTOR3, TYPE_AABB, TYPE_PLANE],
	TYPE_BASIS: [TYPE_VECTOR3],
	TYPE_QUATERNION: [TYPE_VECTOR3],
	TYPE_PROJECTION: [TYPE_VECTOR4],
}


static func is_value(kind: int) -> bool:
	return kind >= TYPE_VECTOR2 and kind <= TYPE_COLOR


static func has_sign(kind: int) -> bool:
	return kind in WHOLE or kind in REAL or kind == TYPE_PLANE


static func binary(left, symbol: String, right):
	if _is_too_wide(left, right) or _is_too_wide(right, left):
		return Py.fail("OverflowError", "~the number does not fit a 32-bit component")
	if not _takes(typeof(left), symbol, typeof(right)):
		return Py.NOT_IMPLEMENTED
	match symbol:
		"+":
			return left + right
		"-":
			return left - right
		"*":
			return left * right
	if typeof(left) in WHOLE and cannot_divide(left, right):
		return null
	return left / right if symbol == "/" else left % right


static func _is_too_wide(number, other) -> bool:
	return number is int and (typeof(other) in WHOLE or other is Rect2i) and not fits(number, LEAST, MOST)


## Fails, and says so, where the processor would trap.
static func cannot_divide(left, right) -> bool:
	for axis: int in WHOLE[typeof(left)]:
		var divisor = right if right is int or right is float else right[axis]
		if divisor == 0:
			Py.fail("ZeroDivisionError", "~division by zero")
		elif is_same(divisor, -1) and left[axis] == LEAST:
			Py.give_up("OverflowError", "this division goes beyond a build's 32-bit components")
	return Py.has_failed()


static func cannot_posmod(number, divisor) -> bool:
	if int(number) == 1 << 63 and int(divisor) == -1:
		Py.give_up("OverflowError", "this division goes beyond a build's 64-bit integers")
	return Py.has_failed()


static func cannot_wrapi(number, least, limit) -> bool:
	return cannot_posmod(int(number) - int(least), int(limit) - int(least))


## Whether a number, or each in a list, a vector or a rectangle, makes an int within these limits.
static func fits(value, least: int, most: int) -> bool:
	if value is Rect2:
		return fits(value.position, least, most) and fits(value.size, least, most)
	if value is Array:
		return value.all(fits.bind(least, most))
	if value is int:
		return value >= least and value <= most
	if value is float:
		return value >= least and value < most + 1.0
	return typeof(value) not in REAL or parts(value).all(fits.bind(least, most))


## A copy in which a component has another value.
static func with_part(value, name: String, part):
	var wanted := typeof(value[name])
	part = Py.bare(part)
	var is_number := wanted <= TYPE_FLOAT and (part is int or part is float)
	if is_number:
		if wanted == TYPE_INT and not fits(part, LEAST, MOST):
			return Py.fail("OverflowError", "~the number does not fit a 32-bit component")
		part = type_convert(part, wanted)
	if typeof(part) != wanted:
		return Py.give_up("TypeError", "a build cannot make %s a %s" % [name, Py.type_name(part)])
	value[name] = part
	return value


## Nothing, if it is no vector, colour or quaternion.
static func parts(value) -> Array:
	var size: int = WHOLE.get(typeof(value), REAL.get(typeof(value), 0))
	return range(size).map(func(axis): return value[axis])


static func item(value, index: int):
	var size: int = WHOLE.get(typeof(value), REAL.get(typeof(value), 0))
	if size == 0:
		return Py.give_up("TypeError", "a build needs an annotation to index a " + Py.type_name(value))
	if index >= size or index < 0:
		return Py.fail("IndexError", Py.type_name(value) + " index out of range")
	return value[index]


static func _takes(left: int, symbol: String, right: int) -> bool:
	var has_axes := left in WHOLE or left in REAL
	var is_scaled := (right == TYPE_INT or right == TYPE_FLOAT) and left != TYPE_PROJECTION
	match symbol:
		"+", "-":
			return has_axes and left == right
		"*" when left == TYPE_INT or left == TYPE_FLOAT:
			return right in WHOLE or right in REAL
		"*" when has_axes or left in TRANSFORMED:
			if left == right or is_scaled:
				return true
			return right in TRANSFORMED.get(left, []) or left in TRANSFORMED.get(right, [])
		"*":
			return left in TRANSFORMED.get(right, [])
		"/":
			var by_axes := has_axes and left == right and left != TYPE_QUATERNION
			return by_axes or (is_scaled and (has_axes or left in TRANSFORMED))
		"%":
			return left in WHOLE and (right == left or right == TYPE_INT)
	return false
