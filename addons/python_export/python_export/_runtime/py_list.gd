## Lists, and what tuples, strings and bytes share with them.
## `native` says that the engine's own comparison agrees with Python's for these items.

const Py = preload("py.gd")
const PyIter = preload("py_iter.gd")
const PyCompare = preload("py_compare.gd")

## The engine crashes when it cannot have the memory that it asks for.
const LONGEST = 1 << 27


## Fails unless a string or a list may be that long.
static func has_room_for(size: float) -> bool:
	if size > LONGEST:
		Py.give_up("MemoryError", "a build's sequences hold at most %d items" % LONGEST)
	return size <= LONGEST


static func at(sequence, index: int):
	var size: int = len(sequence)
	return sequence[index] if index < size and index >= -size else outside(sequence)


static func outside(sequence, doing := "index") -> int:
	var names := {"str": "string ", "bytes": "", "range": "range object "}
	var name := Py.type_name(sequence)
	return Py.fail("IndexError", "%s%s out of range" % [names.get(name, name + " "), doing])


## Fails, and says so, if a `for` over this range would never end.
static func is_bad_range(start: int, stop: int, step: int) -> bool:
	var last := stop - signi(step)
	if step == 0:
		Py.fail("ValueError", "range() arg 3 must not be zero")
	elif (start < stop) == (step > 0) and (last + step < last) == (step > 0):
		Py.give_up("OverflowError", "this range goes beyond a build's 64-bit integers")
	return Py.has_failed()


static func of_range(start: int, stop: int, step: int) -> Array:
	if is_bad_range(start, stop, step) or not has_room_for((float(stop) - start) / step):
		return []
	var numbers: Array[int] = []
	for number in range(start, stop, step):
		numbers.append(number)
	numbers.make_read_only()
	return numbers


## One end of a slice with a positive step, as an index from 0 to `size`.
static func bound(index, size: int, default: int) -> int:
	if index == null:
		return default
	return clampi(index + size if index < 0 else index, 0, size)


static func slice(sequence, start, stop, step):
	var result
	if step == null or step == 1:
		var size: int = len(sequence)
		var first := 0 if start == null else clampi(start + size if start < 0 else start, 0, size)
		var end := size if stop == null else clampi(stop + size if stop < 0 else stop, first, size)
		if sequence is String:
			return sequence.substr(first, end - first)
		result = sequence.slice(first, end)
		if sequence is Array and not sequence.is_read_only():
			return result
	else:
		result = _indexes(len(sequence), start, stop, step).map(func(place): return sequence[place])
	return _like(sequence, result)


static func assign_slice(list: Array, start, stop, step, items: Array) -> void:
	if step == null or step == 1:
		var first := bound(start, list.size(), 0)
		var end := maxi(first, bound(stop, list.size(), list.size()))
		list.assign(list.slice(0, first) + items + list.slice(end))
		return
	var places := _indexes(list.size(), start, stop, step)
	var values := items.duplicate()
	if values.size() != places.size():
		Py.fail("ValueError", "~the sequence and the extended slice differ in size")
		return
	for index in places.size():
		list[places[index]] = values[index]


static func delete_slice(list: Array, start, stop, step) -> void:
	var places := _indexes(list.size(), start, stop, 1 if step == null else step)
	places.sort()
	places.reverse()
	for place in places:
		list.remove_at(place)


static func _indexes(size: int, start, stop, step: int) -> Array:
	if step == 0:
		Py.fail("ValueError", "slice step cannot be zero")
		return []
	step = clampi(step, -size - 1, size + 1)
	if step > 0:
		return range(bound(start, size, 0), bound(stop, size, size), step)
	var first := _backward_bound(start, size, size - 1)
	return range(first, _backward_bound(stop, size, -1), step)


static func _backward_bound(index, size: int, default: int) -> int:
	if index == null:
		return default
	return clampi(index + size if index < 0 else index, -1, size - 1)


static func _like(model, items):
	if model is String:
		return "".join(items)
	if model is PackedByteArray:
		return PackedByteArray(items)
	if model.is_typed():
		items = Array(items, TYPE_INT, &"", null)
	return Py.tuple(items) if model.is_read_only() else items


static func repeat(sequence, times: int):
	if len(sequence) == 0 or times < 0 or not has_room_for(float(times) * len(sequence)):
		times = 0
	if sequence is String:
		return sequence.repeat(times)
	var result := []
	if sequence.size() == 1 and times > 0:
		result.resize(times)
		result.fill(sequence[0])
	else:
		for _time in times:
			result.append_array(sequence)
	return _like(sequence, result)


## The values for `count` targets, of which the one at `star`, unless that is -1, takes the rest.
static func unpacked(iterable, count: int, star: int) -> Array:
	var items := Py.items(iterable) if iterable is Array else _first(iterable, count + 1 if star < 0 else -1)
	var spare := items.size() - count
	if star < 0 and spare > 0:
		Py.fail("ValueError", "too many values to unpack (expected %d)" % count)
	elif spare < -int(star >= 0):
		var counts := ["at least " if star >= 0 else "", count - int(star >= 0), items.size()]
		Py.fail("ValueError", "not enough values to unpack (expected %s%d, got %d)" % counts)
	if Py.failure:
		return []
	if star < 0:
		return items.duplicate()
	var end := star + spare + 1
	return items.slice(0, star) + [items.slice(star, end)] + items.slice(end)


static func _first(iterable, most: int) -> Array:
	var items := []
	var is_indexed := Py.has(iterable, &"__getitem__") or Py.is_class_value(iterable)
	if not (PyIter.is_iterable(iterable) or is_indexed or typeof(iterable) in range(TYPE_VECTOR2, TYPE_OBJECT)):
		Py.fail("TypeError", "cannot unpack non-iterable %s object" % Py.type_name(iterable))
	var source = PyIter.of(iterable)
	while source and items.size() != most and source.advance():
		items.append(source.item)
	return items


## What a sequence pattern sees of a named tuple or a deque.
static func matched(value):
	var is_deque: bool = Py.has(value, &"appendleft") and value.has_method(&"_items")
	return value._items() if is_deque else Py.plain_tuple(value)


## `zip(*rows)`.
static func transposed(rows: Array, strict: bool) -> Array:
	rows = rows.map(PyIter.items.bind(false))
	var sizes := rows.map(func(row): return len(row))
	if strict and sizes.min() != sizes.max():
		Py.fail("ValueError", "~zip() arguments differ in length")
	var columns := []
	for place: int in sizes.min() if rows else 0:
		columns.append(Py.tuple(rows.map(func(row): return row[place])))
	return columns


static func insert(list: Array, index: int, item) -> void:
	list.insert(bound(index, list.size(), 0), item)


static func delete(list: Array, index: int) -> void:
	if index < list.size() and index >= -list.size():
		list.pop_at(index)
	else:
		outside(list, "assignment index")


static func pop(list: Array, index: int):
	if index < list.size() and index >= -list.size():
		return list.pop_at(index)
	return Py.fail("IndexError", "pop index out of range" if list else "pop from empty list")


static func index(items: Array, wanted, start, stop, native: bool) -> int:
	var found := _find(items, wanted, bound(start, items.size(), 0), native)
	if found >= 0 and found < bound(stop, items.size(), items.size()):
		return found
	if items.is_read_only():
		return Py.fail("ValueError", "~not in range" if items.is_typed() else "tuple.index(x): x not in tuple")
	var is_plain: bool = wanted is int or (wanted is String and wanted.is_valid_ascii_identifier())
	var shown: String = "~the value" if not is_plain else str(wanted) if wanted is int else "'%s'" % wanted
	return Py.fail("ValueError", shown + " is not in list")


static func remove(list: Array, wanted, native: bool) -> void:
	var place := _find(list, wanted, 0, native)
	if place < 0:
		Py.fail("ValueError", "list.remove(x): x not in list")
	if not Py.failure:
		list.pop_at(place)


static func count(items: Array, wanted, native: bool) -> int:
	if native:
		return items.count(wanted)
	return items.filter(PyCompare.matches.bind(wanted)).size()


static func _find(items: Array, wanted, start: int, native: bool) -> int:
	if start >= items.size():
		return -1
	if native:
		return items.find(wanted, start)
	return items.find_custom(PyCompare.matches.bind(wanted), start)
