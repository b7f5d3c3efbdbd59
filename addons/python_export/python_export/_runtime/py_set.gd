## Sets, as dictionaries whose values are all true. Items arrive already canonical.


## The type of its values is what tells a set from a dict.
static func empty() -> Dictionary:
	var result: Dictionary[Variant, bool] = {}
	return result


static func frozen(items: Dictionary) -> Dictionary:
	items.make_read_only()
	return items


static func of(items: Array) -> Dictionary:
	var result: Dictionary[Variant, bool] = {}
	for item in items:
		result[item] = true
	return result


static func union(left: Dictionary, right: Dictionary) -> Dictionary:
	return left.merged(right)


static func intersection(left: Dictionary, right: Dictionary) -> Dictionary:
	return of(left.keys().filter(func(item): return right.has(item)))


static func difference(left: Dictionary, right: Dictionary) -> Dictionary:
	return of(left.keys().filter(func(item): return not right.has(item)))


static func symmetric_difference(left: Dictionary, right: Dictionary) -> Dictionary:
	return union(difference(left, right), difference(right, left))


static func update(target: Dictionary, others: Dictionary) -> void:
	target.merge(others)


static func intersection_update(target: Dictionary, others: Dictionary) -> void:
	target.assign(intersection(target, others))


static func difference_update(target: Dictionary, others: Dictionary) -> void:
	for item in others.keys():
		target.erase(item)


static func symmetric_difference_update(target: Dictionary, others: Dictionary) -> void:
	target.assign(symmetric_difference(target, others))


static func isdisjoint(left: Dictionary, right: Dictionary) -> bool:
	return intersection(left, right).is_empty()


static func le(left: Dictionary, right: Dictionary) -> bool:
	return right.has_all(left.keys())


static func lt(left: Dictionary, right: Dictionary) -> bool:
	return left.size() < right.size() and le(left, right)


static func ge(left: Dictionary, right: Dictionary) -> bool:
	return le(right, left)


static func gt(left: Dictionary, right: Dictionary) -> bool:
	return lt(right, left)
