## Sorting, and finding the least and the greatest. Equal items keep their order, as in Python.
## `key` is a Callable or null. `native` says that the engine's `<` agrees with Python's.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")
const PyRank = preload("py_rank.gd")
const PyTimsort = preload("py_timsort.gd")

## So many keys are sorted sooner than they are ranked.
const FEW = 12


static func sorted(items: Array, key, reverse: bool, native: bool) -> Array:
	items = items.duplicate()
	var keys := _keys(items, key)
	if Py.failure or keys.size() < 2:
		return items
	var kind := typeof(keys[0])
	var is_plain := (kind == TYPE_INT or kind == TYPE_STRING) and (native or PyRank.are_all(keys, kind))
	if is_plain and key == null:  # Equal ones cannot be told apart.
		var packed = PackedInt64Array(items) if kind == TYPE_INT else PackedStringArray(items)
		packed.sort()
		return _reversed(Array(packed)) if reverse else Array(packed)
	var result := PyRank.sorted(items, keys, reverse, native or is_plain) if keys.size() > FEW else []
	if result:
		return result
	if not (is_plain or _are_alike(keys)):
		return _step_by_step(items, keys, reverse)
	# The engine's sort is not stable, so each key is paired with its place.
	var direction := -1 if reverse else 1
	var ranked := []
	for index in keys.size():
		ranked.append([keys[index], index * direction])
	ranked.sort()
	if reverse:
		ranked.reverse()
	for pair: Array in ranked:
		result.append(items[pair[1] * direction])
	return result


static func sort(list: Array, key, reverse: bool, native: bool) -> void:
	var items := list.duplicate()
	list.clear()  # As in CPython, a key finds the list empty.
	var ordered := sorted(items, key, reverse, native)
	if list:
		Py.give_up("ValueError", "list modified during sort")
	list.assign(ordered)


static func _keys(items: Array, key) -> Array:
	if key == null:
		return items
	var keys := []
	var failure := Py.failure
	for item in items:
		keys.append(key.call(item))
		if failure:
			break
	return keys


## Whether all are floats or vectors of ints, or tuples with one type of number or text at each
## place. A NaN is neither less nor more, so it stays where the very steps of the sort leave it.
static func _are_alike(keys: Array) -> bool:
	var model = keys[0]
	if not Py.is_tuple(model):
		var is_ordered := typeof(model) in [TYPE_FLOAT, TYPE_VECTOR2I, TYPE_VECTOR3I]
		return is_ordered and PyRank.are_all(keys, typeof(model)) and not keys.has(NAN)
	var kinds: Array = model.map(func(part): return typeof(part))
	if not kinds.all(func(kind): return kind >= TYPE_BOOL and kind <= TYPE_STRING):
		return false
	for each in keys:
		if each is not Array or each.size() != kinds.size() or not each.is_read_only():
			return false
		for place in kinds.size():
			if typeof(each[place]) != kinds[place] or each[place] != each[place]:
				return false
	return true


static func _reversed(items: Array) -> Array:
	items.reverse()
	return items


## After a failure, the items are as far on their way as CPython would have brought them.
static func _step_by_step(items: Array, keys: Array, reverse: bool) -> Array:
	var pairs := []
	for place in keys.size():
		pairs.append([keys[place], items[place]])
	PyTimsort.sort(_reversed(pairs) if reverse else pairs)
	return (_reversed(pairs) if reverse else pairs).map(func(pair): return pair[1])


static func minimum(items: Array, key, default):
	return _extreme(items, key, default, false)


static func maximum(items: Array, key, default):
	return _extreme(items, key, default, true)


static func _extreme(items: Array, key, default, greatest: bool):
	if items.is_empty():
		if is_same(default, Py.ABSENT):
			return Py.fail("ValueError", "%s() arg is an empty sequence" % ("max" if greatest else "min"))
		return default
	var keys := _keys(items, key)
	var best := 0
	var failure := Py.failure
	for index in range(1, keys.size()):
		if failure:
			return null
		var candidate = keys[index]
		var leader = keys[best]
		if (candidate is int and leader is int) or (candidate is float and leader is float):
			if candidate > leader if greatest else candidate < leader:
				best = index
		elif PyCompare.ordered(candidate, leader, &"__gt__" if greatest else &"__lt__"):
			best = index
	return items[best]
