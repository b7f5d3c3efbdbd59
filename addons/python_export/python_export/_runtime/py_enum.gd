## Enums. Each member is one object, so `is` and `==` are the engine's own comparison.

const Py = preload("py.gd")
const PyFormat = preload("py_format.gd")
## At exit the engine stops freeing scripts if a class outlives its file and then takes its base
## with it. So this file holds itself, as every compiled module with classes does.
const PyEnum = preload("py_enum.gd")


class Member:
	var name: String
	var value

	func __str__() -> String:
		return "%s.%s" % [call(&"__name__"), name]

	func __repr__() -> String:
		return "<%s.%s: %s>" % [call(&"__name__"), name, PyFormat.repr(value)]


## A member of an IntEnum or a StrEnum, which passes for its value.
class Valued:
	extends Member

	func __str__() -> String:
		return str(value)

	func __value__():
		return value

	func __bool__() -> bool:
		return Py.truth(value)

	func __eq__(other) -> bool:
		return Py.equal(value, _bare(other))

	func __lt__(other) -> bool:
		return value < _bare(other)

	func __le__(other) -> bool:
		return value <= _bare(other)

	func __gt__(other) -> bool:
		return value > _bare(other)

	func __ge__(other) -> bool:
		return value >= _bare(other)

	func _bare(other):
		return other.value if other is Valued else other


## Adds a member to an enum, unless its value makes it another name for an earlier one.
static func member(script, name: String, value):
	var made = _holding(script.__in_order__, value)
	if made == null:
		made = script.new()
		made.name = name
		made.value = value
		script.__in_order__.append(made)
	script.__members__[name] = made
	return made


## What `auto()` gives: one more than the highest number so far.
static func next_number(script) -> int:
	var numbers := values(script.__in_order__).filter(func(value): return value is int)
	return numbers.max() + 1 if numbers else 1


static func with_value(members: Array, value, where: String):
	var found = value if value is Member else _holding(members, value)
	if found == null:
		var message := "%s is not a valid %s" % [PyFormat.repr(value), members[0].__name__()]
		Py.fail(where, "ValueError", message)
		return members[0]
	return found


## The member for the number that a scene stores: its value, or else its place in the enum.
static func exported(members: Array, stored):
	if stored is Member:
		return stored
	var has_numbers := members.all(func(each: Member): return each.value is int)
	return _holding(members, stored) if has_numbers else members[stored]


static func values(items: Array) -> Array:
	return items.map(func(item): return item.value if item is Member else item)


static func _holding(members: Array, value):
	for each: Member in members:
		if Py.equal(each.value, value):
			return each
	return null
