## Timsort with the Powersort rule for merging, which asks `<` about the pairs that Python 3.11 asks
## about, in its order. That shows when `<` contradicts itself, has effects, or raises.
## Each entry is a key and an item.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")

const SHORTEST_MERGED = 64
## So many wins in a row make a merge leap ahead, at first.
const STREAK = 7

enum { START, POWER }

static var _failure: Array = Py.failure


static func sort(entries: Array) -> void:
	var count := entries.size()
	var least := count
	while least >= SHORTEST_MERGED:
		least >>= 1
	var dropped := 0
	while count >> dropped > least:
		dropped += 1
	least += int(least << dropped != count)
	var runs := []
	var streak := [STREAK]
	var start := 0
	while start < count and not _failure:
		var end := _run_from(entries, start, mini(start + least, count))
		if runs:
			var power := _power(runs[-1][START], start, end, count)
			while runs.size() > 1 and runs[-2][POWER] > power and not _failure:
				_merge(entries, runs[-2][START], runs.pop_back()[START], start, streak)
			runs[-1][POWER] = power
		runs.append([start, 0])
		start = end
	var edges: Array = runs.map(func(run): return run[START]) + [count]
	while edges.size() > 2 and not _failure:
		var prefers_earlier: bool = edges.size() > 3 and edges[-3] - edges[-4] < edges[-1] - edges[-2]
		var middle := edges.size() - (3 if prefers_earlier else 2)
		_merge(entries, edges[middle - 1], edges[middle], edges[middle + 1], streak)
		edges.remove_at(middle)


static func _is_less(first: Array, second: Array) -> bool:
	return not _failure and PyCompare.ordered(first[0], second[0], &"__lt__")


## Puts the entries in order from `start` to at least `wanted`, and gives where that ends.
static func _run_from(entries: Array, start: int, wanted: int) -> int:
	var end := start + 1
	if end == entries.size():
		return end
	var falls := _is_less(entries[end], entries[start])
	end += 1
	while end < entries.size() and _is_less(entries[end], entries[end - 1]) == falls and not _failure:
		end += 1
	if _failure:
		return end
	if falls:
		_put(entries, range(end - 1, start - 1, -1), entries.slice(start, end))
	for place in range(end, wanted):
		var entry: Array = entries[place]
		var low := start
		var high := place
		while low < high:
			var middle := (low + high) >> 1
			if _is_less(entry, entries[middle]):
				high = middle
			else:
				low = middle + 1
		if _failure:
			break
		for moved in range(place, low, -1):
			entries[moved] = entries[moved - 1]
		entries[low] = entry
	return maxi(end, wanted)


static func _put(entries: Array, places: Array, given: Array) -> void:
	for index in given.size():
		entries[places[index]] = given[index]


## The first binary digit in which the middles of two runs differ, as fractions of the whole.
static func _power(start: int, middle: int, end: int, count: int) -> int:
	var power := 1
	while ((start + middle) << power) / (2 * count) == ((middle + end) << power) / (2 * count):
		power += 1
	return power


## The place in `start..end` for an entry, after its equals or before them. The search leaps from
## one end by doubling steps, and then halves what it has leapt over.
static func _place(entries: Array, entry: Array, start: int, end: int, is_after: bool, from_end: bool) -> int:
	var low := start
	var high := end
	var leap := 0
	while low < high:
		var probe := end - 1 - leap if from_end else start + leap
		var is_leaping := leap >= 0 and probe >= low and probe < high
		if not is_leaping:
			probe = (low + high) >> 1
		var goes_after := not _is_less(entry, entries[probe]) if is_after else _is_less(entries[probe], entry)
		if goes_after:
			low = probe + 1
		else:
			high = probe
		leap = 2 * leap + 1 if is_leaping and goes_after != from_end else -1
	return low


static func _merge(entries: Array, start: int, middle: int, end: int, streak: Array) -> void:
	start = _place(entries, entries[middle], start, middle, true, false)
	if start < middle:
		end = _place(entries, entries[middle - 1], middle, end, false, true)
	if start == middle or end == middle or _failure:
		return
	var runs := [entries.slice(start, middle), entries.slice(middle, end)]
	var is_backward := middle - start > end - middle
	var merged := _merged(runs[int(is_backward)], runs[int(not is_backward)], is_backward, streak)
	_put(entries, range(end - 1, start - 1, -1) if is_backward else range(start, end), merged)


## Goes from the end at which the shorter run lies. The longer one's nearest entry is known to come
## first, and the shorter one's farthest last.
static func _merged(short: Array, long: Array, is_backward: bool, streak: Array) -> Array:
	var runs := [short, long]
	var left := [short.size(), long.size()]
	var merged := []
	var next := func(side: int) -> Array: return runs[side][left[side] - 1 if is_backward else -left[side]]
	var take := func(side: int, count: int) -> bool:
		for _each in 0 if _failure else count:
			merged.append(next.call(side))
			left[side] -= 1
		return left[0] > 1 and left[1] > 0 and not _failure
	var goes_on: bool = take.call(1, 1)
	while goes_on:
		var wins := [0, 0]
		while goes_on and wins.max() < streak[0]:
			var side := int(_is_less(next.call(int(not is_backward)), next.call(int(is_backward))))
			wins[side] += 1
			wins[1 - side] = 0
			goes_on = take.call(side, 1)
		streak[0] += int(goes_on)
		while goes_on:
			streak[0] = maxi(1, streak[0] - 1)
			for side: int in [1, 0] if is_backward else [0, 1]:  # The run that came first leaps first.
				var start: int = 0 if is_backward else runs[side].size() - left[side]
				var end: int = start + left[side]
				var is_after := (side == 1) == is_backward
				if goes_on:
					var place := _place(runs[side], next.call(1 - side), start, end, is_after, is_backward)
					wins[side] = end - place if is_backward else place - start
					goes_on = take.call(side, wins[side]) and take.call(1 - side, 1)
			if goes_on and wins.max() < STREAK:
				streak[0] += 1
				break
	var unmerged := [0, 1] if _failure else [1, 0]
	for side: int in unmerged:
		while left[side]:
			merged.append(next.call(side))
			left[side] -= 1
	return merged
