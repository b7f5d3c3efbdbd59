## Enums. Each member is one object, so `is` and `==` are the engine's own comparison.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")
const PyFormat = preload("py_format.gd")
## At exit the engine stops freeing scripts if a class outlives its file and then takes its base
## with it. So this file holds itself, as every compiled module with classes does.
const PyEnum = preload("py_enum.gd")


class Member:
	var name: String
	var value

	static func __plain__() -> void:
		pass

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
		return PyCompare.equal(value, Py.bare(other))

	func __lt__(other) -> bool:
		return PyCompare.ordered(value, Py.bare(other), &"__lt__")

	func __le__(other) -> bool:
		return PyCompare.ordered(value, Py.bare(other), &"__le__")

	func __gt__(other) -> bool:
		return PyCompare.ordered(value, Py.bare(other), &"__gt__")

	func __ge__(other) -> bool:
		return PyCompare.ordered(value, Py.bare(other), &"__ge__")


## Adds a member to an enum, unless its value makes it another name for an earlier one.
static func member(script, name: String, value):
	var made = holding(script.__in_order__, value)
	if made == null:
		made = script.new()
		made.name = name
		made.value = value
		script.__in_order__.append(made)
	script.__members__[name] = made
	return made


## What `auto()` gives: one more than the highest number so far.
static func next_number(script) -> int:
	var taken := values(script.__in_order__).filter(func(value): return value is int)
	return taken.max() + 1 if taken else 1


static func with_value(members: Array, value):
	var found = value if value is Member and members.has(value) else holding(members, value)
	if found == null:
		var name: String = members[0].__name__() if members else "member"
		Py.fail("ValueError", "%s is not a valid %s" % [PyFormat.message(value, true), name])
	return found


## The numbers that a scene stores for the members: each one's value, or else its place.
static func numbers(members: Array) -> Array:
	var stored := []
	for each: Member in members:
		stored.append(each.value if each.value is int else stored.size())
	return stored


static func values(items: Array) -> Array:
	return items.map(func(item): return item.value if item is Member else item)


static func holding(members: Array, value):
	for each: Member in members:
		if PyCompare.equal(each.value, value):
			return each
	return null
