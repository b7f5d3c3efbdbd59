## Iterators and generators. One that fails gives false from `advance`, and its user looks why.

const Py = preload("py.gd")
const PyChain = preload("py_chain.gd")
const PyVector = preload("py_vector.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyIter = preload("py_iter.gd")

## The places in a generator's frame. Its variables follow: see _gdscript/resumable.py.
enum { STATE, ITEM, SENT, RESULT }
const RUNNING = -1
const FINISHED = -2
const SET_ORDER = "a build does not keep a set in CPython's order; write sorted(...) around it"


class Iterator:
	var item
	## What a generator has returned.
	var result

	static func __plain__() -> void:
		pass

	func __name__() -> String:
		return "iterator"

	func advance() -> bool:
		return false

	func _iter_init(_state: Array) -> bool:
		return advance()

	func _iter_next(_state: Array) -> bool:
		return advance()

	func _iter_get(_state):
		return item


## Goes through a list, a tuple, a string or bytes.
class Cursor:
	extends Iterator
	var sequence
	var place := 0
	var cut

	func _init(given) -> void:
		sequence = given
		cut = PyChain.cut([given])

	func advance() -> bool:
		if place >= len(sequence):
			sequence = ""
			cut = null
			return false
		item = sequence[place]
		place += 1
		return true


class Counting:
	extends Iterator
	var stop: int
	var step: int

	func _init(first: int, end = null, stride := 1) -> void:
		item = (0 if end == null else first) - stride
		stop = first if end == null else end
		step = stride

	func advance() -> bool:
		item += step
		return item < stop if step > 0 else item > stop


## Goes through a dict's keys, values or items.
class Entries:
	extends Iterator
	var mapping: Dictionary
	var keys: Array
	var part: String
	var place := 0

	func _init(given: Dictionary, wanted := "keys") -> void:
		mapping = given
		keys = given.keys()
		part = wanted

	func advance() -> bool:
		if mapping.size() != keys.size() or (place < keys.size() and keys[place] not in mapping):
			var what := "Set" if mapping.is_typed_value() else "dictionary"
			Py.fail("RuntimeError", what + " changed size during iteration")
			return false
		if place >= keys.size():
			mapping = {}
			keys = []
			return false
		item = keys[place]
		place += 1
		if part == "items":
			item = [item, mapping[item]]
			item.make_read_only()
		elif part == "values":
			item = mapping[item]
		return true


## Calls an object's `__next__`, or its `__getitem__` with each number.
class Asking:
	extends Iterator
	var source: Object
	var place: int

	func _init(given: Object, is_indexed: bool) -> void:
		source = given
		place = 0 if is_indexed else -1

	func advance() -> bool:
		item = source.__next__() if place < 0 else source.__getitem__(place)
		place += int(place >= 0)
		if Py.failure.is_empty():
			return true
		if Py.is_pending("StopIteration") or (place >= 0 and Py.is_pending("IndexError")):
			Py.forget()
		return false


class Generator:
	extends Iterator
	static var failure: Array = Py.failure
	var step: Callable
	var frame := []

	func _init(size: int, resume: Callable) -> void:
		frame.resize(size)
		frame[STATE] = 0
		step = resume

	func __name__() -> String:
		return "generator"

	## If an exception is pending, it is raised where the generator stands.
	func advance() -> bool:
		var state: int = frame[STATE]
		if state <= 0:
			if not _can_start(state):
				return false
		if not step.is_valid():
			Py.fail("ReferenceError", "the generator's object has been freed")
			return false
		if step.call(frame):
			item = frame[ITEM]
			return true
		if failure and Py.is_pending("StopIteration"):
			Py.forget()
			Py.fail("RuntimeError", "generator raised StopIteration")
		result = frame[RESULT]
		return _finish()

	func _can_start(state: int) -> bool:
		if state == RUNNING:
			Py.fail("ValueError", "generator already executing")
			return false
		result = null
		return true if state == 0 and not failure else _finish()

	func _finish() -> bool:
		frame = [FINISHED, null, null, null]
		step = Callable()
		item = null
		return false


## One that may stand inside a `try` or a `with`, which has to end if the generator is dropped.
class TidyGenerator:
	extends Generator

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE and frame[STATE] > 0 and not Py.is_fatal and step.is_valid():
			var pending := Py.set_aside()
			Py.fail("GeneratorExit")
			step.call(frame)
			if Py.is_pending("GeneratorExit"):
				Py.forget()
			Py.settle("")
			Py.take_up(pending)


static func is_iterable(value) -> bool:
	if typeof(value) == TYPE_OBJECT:
		return Py.has(value, &"__iter__") or Py.has(value, &"_iter_next")
	return value is String or typeof(value) >= TYPE_DICTIONARY


## What `iter` gives.
static func iterator(value, any_order := false):
	if not Py.has(value, &"__iter__"):
		return of(value, any_order)
	var made = value.__iter__()
	if Py.failure or made is Iterator or Py.has(made, &"__next__"):
		return made
	return Py.fail("TypeError", "iter() returned non-iterator of type '%s'" % Py.type_name(made))


## An `Iterator` over anything.
static func of(value, any_order := false):
	match typeof(value):
		TYPE_ARRAY, TYPE_STRING, TYPE_PACKED_BYTE_ARRAY:
			return Cursor.new(value)
		TYPE_DICTIONARY:
			if value.is_typed_value() and value.size() > 1 and not any_order:
				return Py.give_up("TypeError", SET_ORDER)
			return Entries.new(value)
		TYPE_OBJECT when value:
			if value is Iterator:
				return value
			if value is Script:
				if "__in_order__" in value:
					return Cursor.new(value.__in_order__)
			elif value.has_method(&"__iter__"):
				var made = iterator(value)
				return made if made is not Object or made is Iterator else Asking.new(made, false)
			elif value.has_method(&"__value__"):
				return of(value.__value__())
			elif value.has_method(&"__getitem__"):
				return Asking.new(value, true)
	if typeof(value) > TYPE_STRING and typeof(value) < TYPE_OBJECT:
		var parts := PyVector.parts(value)
		if parts:
			return Cursor.new(parts)
		return Py.give_up("TypeError", "a build cannot iterate over a " + Py.type_name(value))
	return Py.fail("TypeError", "'%s' object is not iterable" % Py.type_name(value))


## The same for whatever GDScript's `for` takes.
static func cursor(value):
	return Counting.new(value) if value is int else of(value, true)


## What GDScript's `for` goes through as Python's would go through the value.
static func over(value, any_order: bool):
	return value if value is Array or value is String else of(value, any_order)


## A list of the items, which may be the value itself.
static func items(value, any_order: bool) -> Array:
	if value is Array or value is String:
		return Py.items(value)
	if value is Dictionary and (any_order or not value.is_typed_value()):
		return value.keys()
	var all := []
	var source = of(value, any_order)
	while source and source.advance():
		all.append(source.item)
	return all


## The items in their own order, for `reversed` to take from the end.
static func reversible(value) -> Array:
	value = Py.bare(value)
	if Py.has(value, &"__reversed__"):
		var backwards = value.__reversed__()
		var all := [] if Py.failure else items(backwards, false).duplicate()
		all.reverse()
		return all
	if Py.is_set(value) or (typeof(value) == TYPE_OBJECT and not (value is Script or Py.has(value, &"__getitem__"))):
		Py.fail("TypeError", "'%s' object is not reversible" % Py.type_name(value))
		return []
	return items(value, false)


static func next(source, default):
	if Py.has(source, &"__next__"):
		var item = source.__next__()
		if is_same(default, Py.ABSENT) or not Py.is_pending("StopIteration"):
			return item
		Py.forget()
		return default
	if typeof(source) != TYPE_OBJECT or not source or source is not Iterator:
		return Py.fail("TypeError", "'%s' object is not an iterator" % Py.type_name(source))
	if source.advance():
		return source.item
	if is_same(default, Py.ABSENT):
		return Py.fail("StopIteration", "", Py.ABSENT if is_same(source.result, null) else source.result)
	return default


static func send(generator: Generator, value):
	if generator.frame[STATE] == 0 and not is_same(value, null):
		return Py.fail("TypeError", "can't send non-None value to a just-started generator")
	generator.frame[SENT] = value
	return next(generator, Py.ABSENT)


static func close(generator: Generator) -> void:
	if generator is not TidyGenerator and generator.frame[STATE] != RUNNING:
		generator._finish()
		return
	Py.fail("GeneratorExit")
	if generator.advance():
		Py.fail("RuntimeError", "generator ignored GeneratorExit")
	elif Py.is_pending("GeneratorExit"):
		Py.forget()


## One step of `yield from`, which hands on what was sent or thrown.
static func delegate(inner: Iterator, frame: Array) -> bool:
	var sent = frame[SENT]
	frame[SENT] = null
	if inner is Generator:
		inner.frame[SENT] = sent
	elif Py.failure:
		return false
	elif not is_same(sent, null):
		Py.fail("AttributeError", "~the iterator has no attribute 'send'")
		return false
	return inner.advance()
