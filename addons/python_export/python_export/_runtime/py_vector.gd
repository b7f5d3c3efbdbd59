## Operators on vectors, colours and the like, of types that show only as the program runs.
## A release build does not check an operator's operands, so these tables say which it takes.

const Py = preload("py.gd")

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
	if not _takes(typeof(left), symbol, typeof(right)):
		return Py.NOT_IMPLEMENTED
	match symbol:
		"+":
			return left + right
		"-":
			return left - right
		"*":
			return left * right
	if typeof(left) in WHOLE and right is not float:  # The processor would trap.
		for axis: int in WHOLE[typeof(left)]:
			if (right if right is int else right[axis]) == 0:
				return Py.fail("ZeroDivisionError", "~division by zero")
	return left / right if symbol == "/" else left % right


## A copy in which a component has another value.
static func with_part(value, name: String, part):
	var wanted := typeof(value[name])
	if wanted <= TYPE_FLOAT and typeof(part) >= TYPE_BOOL and typeof(part) <= TYPE_FLOAT:
		part = type_convert(part, wanted)
	if typeof(part) != wanted:
		return Py.fail("TypeError", "~%s cannot be a %s" % [name, Py.type_name(part)])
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
