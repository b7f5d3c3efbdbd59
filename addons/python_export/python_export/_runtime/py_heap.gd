## The two moves of `heapq`, which are its inner loops.
## `native` says that the engine's `<` agrees with Python's for these items.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")


static func take(heap: Array, native: bool):
	var least = heap[0]
	heap[0] = heap[-1]
	heap.pop_back()
	if heap:
		sink(heap, 0, native)
	return least


## Moves an item up, as far as `top`, while it is less than its parent.
static func rise(heap: Array, top: int, place: int, native: bool) -> void:
	var item = heap[place]
	while place > top:
		var above := (place - 1) >> 1
		var parent = heap[above]
		if native:
			if not item < parent:
				return
		elif not _is_less(heap, item, parent):
			return
		heap[place] = parent
		heap[above] = item
		place = above


## Moves an item down to a leaf, by way of each lesser child, and then up to where it belongs.
static func sink(heap: Array, top: int, native: bool) -> void:
	var last := heap.size() - 1
	var item = heap[top]
	var place := top
	var child := 2 * place + 1
	while child <= last:
		if child < last:
			if native:
				child += int(not heap[child] < heap[child + 1])
			elif not _is_less(heap, heap[child], heap[child + 1]):
				if heap.size() != last + 1:
					return
				child += 1
		heap[place] = heap[child]
		place = child
		child = 2 * place + 1
	heap[place] = item
	rise(heap, top, place, native)


static func _is_less(heap: Array, left, right) -> bool:
	var one = left
	var other = right
	if left is Array:
		if right is Array:
			var first: Array = left
			var second: Array = right
			for place in mini(first.size(), second.size()):
				one = first[place]
				other = second[place]
				if not is_same(one, other):
					break
	if one is int:
		if other is int:
			if one != other:
				return one < other
	elif one is float and other is float and one != other:
		return one < other
	var size := heap.size()
	var holds := PyCompare.ordered(left, right, &"__lt__")
	if heap.size() != size:
		Py.fail("RuntimeError", "list changed size during iteration")
		return false
	return holds
