## The two moves of `heapq`. They are its inner loops, and mostly compare numbers or tuples that
## start with one, which here needs no call.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")


static func take(heap: Array):
	var least = heap[0]
	heap[0] = heap[-1]
	heap.pop_back()
	if heap:
		sink(heap, 0)
	return least


## Moves an item up, as far as `top`, while it is less than its parent.
static func rise(heap: Array, top: int, place: int) -> void:
	var item = heap[place]
	var rank = item[0] if item is Array and item else item
	var kind := typeof(rank) if rank is int or rank is float else -1
	while place > top:
		var above := (place - 1) >> 1
		var parent = heap[above]
		var other = parent[0] if parent is Array and parent else parent
		if typeof(other) == kind and other != rank and typeof(parent) == typeof(item):
			if not rank < other:
				break
		elif not _is_less(heap, item, parent):
			break
		heap[place] = parent
		heap[above] = item
		place = above


## Moves an item down to a leaf, by way of each lesser child, and then up to where it belongs.
static func sink(heap: Array, top: int) -> void:
	var size := heap.size()
	var item = heap[top]
	var place := top
	var child := 2 * place + 1
	while child < size:
		var left = heap[child]
		if child + 1 < size:
			var right = heap[child + 1]
			var first = left[0] if left is Array and left else left
			var second = right[0] if right is Array and right else right
			var is_plain: bool = (first is int and second is int) or (first is float and second is float)
			is_plain = is_plain and first != second and typeof(left) == typeof(right)
			if not (first < second if is_plain else _is_less(heap, left, right)):
				if heap.size() != size:
					return
				child += 1
				left = right
		heap[place] = left
		place = child
		child = 2 * place + 1
	heap[place] = item
	rise(heap, top, place)


static func _is_less(heap: Array, left, right) -> bool:
	if left is Array and right is Array:
		var first: Array = left
		var second: Array = right
		for place in mini(first.size(), second.size()):
			var one = first[place]
			var other = second[place]
			if not ((one is int and other is int) or (one is String and other is String)):
				break
			if one != other:
				return one < other
	var size := heap.size()
	var holds := PyCompare.ordered(left, right, &"__lt__")
	if heap.size() != size:
		Py.fail("RuntimeError", "list changed size during iteration")
		return false
	return holds
