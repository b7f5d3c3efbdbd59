## Sorting, and finding the least and the greatest. Equal items keep their order, as in Python.
## `key` is a Callable or null. `native` says that the engine's `<` agrees with Python's.

const Py = preload("py.gd")


static func sorted(items: Array, key, reverse: bool, native: bool) -> Array:
	# The engine's sort is not stable, so each key is paired with its place.
	var direction := -1 if reverse else 1
	var ranked := []
	for index in items.size():
		ranked.append([items[index] if key == null else key.call(items[index]), index * direction])
	if native:
		ranked.sort()
	else:
		ranked.sort_custom(_ranks_before)
	if reverse:
		ranked.reverse()
	var result := []
	for pair: Array in ranked:
		result.append(items[pair[1] * direction])
	return result


static func sort(list: Array, key, reverse: bool, native: bool) -> void:
	list.assign(sorted(list, key, reverse, native))


static func _ranks_before(left: Array, right: Array) -> bool:
	return not Py.lt(right[0], left[0]) if left[1] < right[1] else Py.lt(left[0], right[0])


static func minimum(items: Array, key, default, where: String):
	return _extreme(items, key, default, where, false)


static func maximum(items: Array, key, default, where: String):
	return _extreme(items, key, default, where, true)


static func _extreme(items: Array, key, default, where: String, greatest: bool):
	if items.is_empty():
		if is_same(default, Py.ABSENT):
			return Py.fail(where, "ValueError", "min() or max() of an empty sequence")
		return default
	var keys := items if key == null else items.map(key)
	var best := 0
	for index in range(1, keys.size()):
		var candidate = keys[index]
		var leader = keys[best]
		if typeof(candidate) == typeof(leader) and (candidate is int or candidate is float):
			if candidate > leader if greatest else candidate < leader:
				best = index
		elif Py.gt(candidate, leader) if greatest else Py.lt(candidate, leader):
			best = index
	return items[best]
