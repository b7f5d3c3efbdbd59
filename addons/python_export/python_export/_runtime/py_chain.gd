## The engine frees what a container or a lambda holds by recursion, so a long chain of them would
## overflow the stack. A chain of lambdas is cut into short runs. A container has no room for that,
## so its chain stops the build at a fraction of the fatal length.

const Py = preload("py.gd")

const LONGEST = 30_000
## These are prime, so that a loop which makes several things in turn has each looked at.
const LINKS_BETWEEN_COUNTS = 4099
const LAMBDAS_BETWEEN_CUTS = 61
## How far inside one link the next is looked for, and among how many items.
const DEEPEST_LINK = 3
const WIDEST_LINK = 16
## What is kept of a variable that may walk along a chain as it grows.
enum { LAST, STEPS, LANDMARK }

static var _links := 0
static var _lambdas := 0
## See py_enum.gd for why a file with classes holds itself.
const PyChain = preload("py_chain.gd")


## Is the last that a lambda or an array lets go of, and so can free its other values in a loop.
class Cut:
	var held: Array

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			Py.drop(held)


static func cut(captured: Array) -> Cut:
	_lambdas += 1
	if _lambdas % LAMBDAS_BETWEEN_CUTS:
		return null
	var made := Cut.new()
	made.held = captured
	return made


## For a new container that may have been given one like itself.
static func linked(head) -> void:
	_links += 1
	if _links % LINKS_BETWEEN_COUNTS == 0 and _is_container(head):
		for path: Array in _paths(head, DEEPEST_LINK):
			if _is_too_long(head, path):
				_give_up()


## For each new value of a variable, in a loop that stores containers in it or it in containers.
static func stepped(walk: Array, link) -> void:
	var is_step := _holds(walk[LAST], link, DEEPEST_LINK) or _holds(link, walk[LAST], DEEPEST_LINK)
	var steps: int = walk[STEPS] + 1 if is_step and not is_same(link, walk[LANDMARK]) else 0
	walk[LAST] = link if _is_container(link) else null
	walk[STEPS] = steps
	if steps & (steps - 1) == 0:  # Whoever walks in a circle comes by a landmark again.
		walk[LANDMARK] = walk[LAST]
	if steps > LONGEST:
		_give_up()


static func _give_up() -> void:
	Py.give_up("RecursionError", "a build cannot free so long a chain; make the links objects")


static func _is_container(value) -> bool:
	return value is Array or value is Dictionary


static func _places(container) -> Array:
	if container is Array:
		return range(maxi(0, container.size() - WIDEST_LINK), container.size())
	return container.keys() if container.size() <= WIDEST_LINK else []


static func _holds(outer, inner, levels: int) -> bool:
	if levels and _is_container(outer) and _is_container(inner):
		for place in _places(outer):
			if is_same(outer[place], inner) or _holds(outer[place], inner, levels - 1):
				return true
	return false


static func _paths(container, levels: int) -> Array:
	var paths := []
	for place in _places(container) if levels else []:
		if _is_container(container[place]):
			paths.append([place])
			for rest: Array in _paths(container[place], levels - 1):
				paths.append([place] + rest)
	return paths


static func _is_too_long(link, path: Array) -> bool:
	var landmark = null
	for steps in LONGEST / path.size():
		if is_same(link, landmark):
			return false
		if steps & (steps - 1) == 0:
			landmark = link
		for place in path:
			var is_there: bool = place is int and place < link.size() if link is Array else place in link
			if not (is_there and _is_container(link[place])):
				return false
			link = link[place]
	return true
