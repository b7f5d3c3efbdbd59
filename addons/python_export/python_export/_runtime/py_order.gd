## Sorting, and finding the least and the greatest. Equal items keep their order, as in Python.
## `key` is a Callable or null. `native` says that the engine's `<` agrees with Python's.

const Py = preload("py.gd")


static func sorted(items: Array, key, reverse: bool, native: bool) -> Array:
	items = items.duplicate()
	var keys := items if key == null else items.map(key)
	if Py.failure:
		return []
	# The engine's sort is not stable, so each key is paired with its place.
	var direction := -1 if reverse else 1
	var ranked := []
	for index in keys.size():
		ranked.append([keys[index], index * direction])
	if keys.size() > 1 and keys.has(NAN):
		Py.fail("ValueError", "a build cannot sort a NaN where CPython's algorithm would leave it")
	elif native:
		ranked.sort()
	else:
		ranked = _merge_sorted(ranked if direction > 0 else _reversed(ranked))
	if reverse:
		ranked.reverse()
	var result := []
	for pair: Array in ranked:
		result.append(items[pair[1] * direction])
	return result


static func sort(list: Array, key, reverse: bool, native: bool) -> void:
	var ordered := sorted(list, key, reverse, native)
	if ordered.size() != list.size():
		Py.fail("ValueError", "list modified during sort")
	list.assign(ordered)


static func _reversed(items: Array) -> Array:
	items.reverse()
	return items


## The engine's own sort leaves its array when a comparison contradicts itself.
static func _merge_sorted(pairs: Array) -> Array:
	if pairs.size() < 2:
		return pairs
	var left := _merge_sorted(pairs.slice(0, pairs.size() >> 1))
	var right := _merge_sorted(pairs.slice(pairs.size() >> 1))
	var merged := []
	var taken := 0
	for pair: Array in left:
		while taken < right.size() and Py.lt(right[taken][0], pair[0]):
			merged.append(right[taken])
			taken += 1
		merged.append(pair)
	return merged + right.slice(taken)


static func minimum(items: Array, key, default):
	return _extreme(items, key, default, false)


static func maximum(items: Array, key, default):
	return _extreme(items, key, default, true)


static func _extreme(items: Array, key, default, greatest: bool):
	if items.is_empty():
		if is_same(default, Py.ABSENT):
			return Py.fail("ValueError", "min() or max() of an empty sequence")
		return default
	var keys := items if key == null else items.map(key)
	var best := 0
	if Py.failure:
		return null
	for index in range(1, keys.size()):
		var candidate = keys[index]
		var leader = keys[best]
		if (candidate is int and leader is int) or (candidate is float and leader is float):
			if candidate > leader if greatest else candidate < leader:
				best = index
		elif Py.ordered(candidate, leader, &"__gt__" if greatest else &"__lt__"):
			best = index
	return items[best]
