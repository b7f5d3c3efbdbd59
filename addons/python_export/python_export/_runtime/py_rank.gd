## Sorting by one int for each item, which the engine does many times faster than by other keys.


## Nothing, unless all keys are numbers or texts of one type, or tuples with such at each place.
## `native` says that those at one place have one type. Items with equal keys keep their order.
static func sorted(items: Array, keys: Array, reverse: bool, native: bool) -> Array:
	var count := keys.size()
	var ranks := PackedInt64Array()
	ranks.resize(count)
	ranks.fill(0)
	var room := 2.0 ** 62 / count
	for column: Array in _columns(keys) if keys[0] is Array else [keys]:
		var is_sortable := column and (native or are_all(column, typeof(column[0])))
		room /= _refine(ranks, column) if is_sortable else INF
		if room < 1.0:
			return []
	var step := -count if reverse else count
	for place in count:
		ranks[place] = ranks[place] * step + place
	ranks.sort()
	var result := []
	for each in ranks:
		result.append(items[posmod(each, count)])
	return result


static func are_all(keys: Array, kind: int) -> bool:
	for each in keys:
		if typeof(each) != kind:
			return false
	return true


## One empty column, unless all rows are of one length, and all tuples or all lists.
static func _columns(rows: Array) -> Array:
	var width: int = rows[0].size()
	var is_tuple: bool = rows[0].is_read_only()
	var cells := []
	for each in rows:
		if each is not Array:
			return [[]]
		var row: Array = each
		if row.size() != width:
			return [[]]
		if row.is_read_only() != is_tuple:
			return [[]]
		cells.append_array(row)
	return range(width).map(func(place): return cells.slice(place, cells.size(), width))


## Breaks the ties of the ranks so far by a column. Gives by how much that has multiplied them.
static func _refine(ranks: PackedInt64Array, column: Array) -> float:
	var kind := typeof(column[0])
	if kind < TYPE_BOOL or kind > TYPE_STRING:
		return INF
	var place := 0
	if kind == TYPE_INT:
		var least: int = column.min()
		var span: float = float(column.max()) - least + 1.0
		if span < 1 << 24 and absf(least) < 2.0 ** 52:
			var factor := int(span)
			for each: int in column:
				ranks[place] = ranks[place] * factor + each - least
				place += 1
			return span
	var order := {}
	for each in column:
		order[each] = 0
	var distinct := order.keys()
	var count := distinct.size()
	distinct.sort()
	for rank in count:
		order[distinct[rank]] = rank
	for each in column:
		var rank: int = order[each]
		ranks[place] = ranks[place] * count + rank
		place += 1
	return INF if NAN in order else float(count)
