## Sorting by ints that stand for the keys, which the engine does many times faster than by others.
## Ranks start at 0, and there is room to multiply each by the number of keys.


## Nothing, unless all are numbers or texts of one type, or tuples with such at each place.
static func of(keys: Array) -> PackedInt64Array:
	var first = keys[0]
	if first is not Array:
		return _of_column(keys)
	var ranks := PackedInt64Array()
	var width: int = first.size()
	var is_tuple: bool = first.is_read_only()
	for each in keys:
		if each is not Array:
			return ranks
		var row: Array = each
		if row.size() != width or row.is_read_only() != is_tuple:
			return ranks
	for place in width:
		var column := []
		for row: Array in keys:
			column.append(row[place])
		var minor := _of_column(column)
		ranks = _combined(ranks, minor) if place and minor else minor
		if ranks.is_empty():
			break
	return ranks


## Of items with one rank, the earlier stays first.
static func arranged(items: Array, ranks: PackedInt64Array, reverse: bool) -> Array:
	var count := items.size()
	var step := -count if reverse else count
	for place in count:
		ranks[place] = ranks[place] * step + place
	ranks.sort()
	var result := []
	for each in ranks:
		result.append(items[posmod(each, count)])
	return result


static func _of_column(keys: Array) -> PackedInt64Array:
	var ranks := PackedInt64Array()
	var kind := typeof(keys[0])
	if kind < TYPE_BOOL or kind > TYPE_STRING:
		return ranks
	for each in keys:
		if typeof(each) != kind:
			return ranks
	if kind == TYPE_INT:
		var least: int = keys.min()
		if float(keys.max()) - least < 1 << 30:
			for each: int in keys:
				ranks.append(each - least)
			return ranks
	var places := {}
	for each in keys:
		places[each] = 0
	if NAN in places:
		return ranks
	var distinct := places.keys()
	distinct.sort()
	for place in distinct.size():
		places[distinct[place]] = place
	for each in keys:
		ranks.append(places[each])
	return ranks


static func _combined(major: PackedInt64Array, minor: PackedInt64Array) -> PackedInt64Array:
	var span: int = Array(minor).max() + 1
	if (Array(major).max() + 1.0) * span * major.size() > 2.0 ** 62:
		return PackedInt64Array()
	for place in major.size():
		major[place] = major[place] * span + minor[place]
	return major
