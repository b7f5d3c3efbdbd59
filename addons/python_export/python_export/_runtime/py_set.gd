## Sets, as dictionaries whose values are all true.

const PyKey = preload("py_key.gd")


## The type of its values is what tells a set from a dict.
static func empty() -> Dictionary:
	var result: Dictionary[Variant, bool] = {}
	return result


static func frozen(items: Dictionary) -> Dictionary:
	items.make_read_only()
	return items


## Of keys that have been checked, and of which equal ones have one form.
static func of(keys: Array) -> Dictionary:
	var result: Dictionary[Variant, bool] = {}
	for key in keys:
		result[key] = true
	return result


static func of_any(items: Array) -> Dictionary:
	var result := empty()
	for item in items:
		result[PyKey.within(result, item, true)] = true
	return result


static func union(left: Dictionary, right: Dictionary) -> Dictionary:
	return left.merged(PyKey.aligned(right, left))


## Of two equal items CPython keeps the right one, unless that comes from a larger set.
static func intersection(left: Dictionary, right: Dictionary) -> Dictionary:
	if right.is_typed_value() and right.size() > left.size():
		return of(_shared(left, right))
	return of(_shared(right, left))


static func _shared(kept: Dictionary, others: Dictionary) -> Array:
	var shared := []
	for key in kept:
		if key in others or PyKey.within(others, key, false) in others:
			shared.append(key)
	return shared


static func difference(left: Dictionary, right: Dictionary) -> Dictionary:
	var result := empty()
	result.merge(left)
	difference_update(result, right)
	return result


static func symmetric_difference(left: Dictionary, right: Dictionary) -> Dictionary:
	return difference(left, right).merged(difference(right, left))


static func update(target: Dictionary, others: Dictionary) -> void:
	target.merge(PyKey.aligned(others, target))


static func intersection_update(target: Dictionary, others: Dictionary) -> void:
	target.assign(intersection(target, others))


static func difference_update(target: Dictionary, others: Dictionary) -> void:
	for item in PyKey.aligned(others, target).keys():
		target.erase(item)


static func symmetric_difference_update(target: Dictionary, others: Dictionary) -> void:
	target.assign(symmetric_difference(target, others))


static func isdisjoint(left: Dictionary, right: Dictionary) -> bool:
	return intersection(left, right).is_empty()


static func le(left: Dictionary, right: Dictionary) -> bool:
	return right.has_all(PyKey.aligned(left, right).keys())


static func lt(left: Dictionary, right: Dictionary) -> bool:
	return left.size() < right.size() and le(left, right)


static func ge(left: Dictionary, right: Dictionary) -> bool:
	return le(right, left)


static func gt(left: Dictionary, right: Dictionary) -> bool:
	return lt(right, left)
