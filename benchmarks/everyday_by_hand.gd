extends Node
## everyday_work.py, as one would write it in typed GDScript: with vectors for pairs, an array for
## the generator, and no check of any index, key, overflow or depth. No compiler could do much better.

const TRIES = 9
const WORDS: Array[String] = [
	"stone", "sword", "bone", "stairs", "torch", "die", "token", "yard", "lane", "potion"
]
const SIDE = 60


class Particle:
	var x: float
	var speed: float

	func _init(start: float, pace: float) -> void:
		x = start
		speed = pace

	func move(delta: float) -> void:
		x += speed * delta
		if x > 100.0:
			x = 0.0


func _ready() -> void:
	for task: Callable in [
		arithmetic, dicts, strings, formatting, sorting, grids, heap_search, flood_fill, objects,
		generators, recursion, exceptions, json
	]:
		var times := []
		var result
		for _try in TRIES:
			var start := Time.get_ticks_usec()
			result = task.call()
			times.append(Time.get_ticks_usec() - start)
		print("%s|%d|%s" % [task.get_method().replace("_", " "), times.min(), result])
	get_tree().quit()


func numbers(count: int) -> Array[int]:
	var made: Array[int] = []
	for step in count:
		made.append(step * 7919 % 10007)
	return made


func arithmetic() -> int:
	var total := 0
	var height := 0.0
	for step in 60000:
		total = (total + step * step) % 1009
		height = height * 0.5 + step
	return total


func dicts() -> int:
	var counts := {}
	var squares := {}
	for number in numbers(20000):
		var word := WORDS[number % 10]
		counts[word] = counts.get(word, 0) + 1
		squares[number] = number * number
	var total := 0
	for value: int in squares.values():
		total += value % 7
	return total


func strings() -> int:
	var size := 0
	for number in numbers(3000):
		var line := str(WORDS[number % 10], " hits ", WORDS[number % 7], " for ", number, " points")
		size += "-".join(line.split(" ")).to_upper().replace("S", "z").length() + line.find("for")
		size += int(line.begins_with("st")) + line.substr(2, 7).strip_edges().length()
	return size


func formatting() -> int:
	var size := 0
	for number in numbers(3000):
		size += ("%5d %.2f %03d" % [number, number / 8.0, number]).length()
	return size


func sorting() -> Array:
	var values := numbers(8000)
	var pairs := []
	for each in values:
		pairs.append([WORDS[each % 10], each])
	var rising := values.duplicate()
	var falling := values.duplicate()
	rising.sort()
	falling.sort_custom(func(left: int, right: int) -> bool: return -left < -right)
	pairs.sort()
	return [rising[9], falling[9], pairs[9]]


func grids() -> int:
	var grid: Array[Array] = []
	for y in SIDE:
		var row: Array[int] = []
		for x in SIDE:
			row.append(x * y % 3)
		grid.append(row)
	var total := 0
	for _pass in 5:
		for y in range(1, SIDE - 1):
			for x in range(1, SIDE - 1):
				total += grid[y - 1][x] + grid[y + 1][x] + grid[y][x - 1] + grid[y][x + 1]
	return total


func neighbours(x: int, y: int) -> Array[Vector2i]:
	var inside: Array[Vector2i] = []
	for cell: Vector2i in [Vector2i(x + 1, y), Vector2i(x - 1, y), Vector2i(x, y + 1), Vector2i(x, y - 1)]:
		if 0 <= cell.x and cell.x < SIDE and 0 <= cell.y and cell.y < SIDE:
			inside.append(cell)
	return inside


## The engine has no heap, and its binary search beats one in GDScript at this size.
func heap_search() -> int:
	var costs := {Vector2i.ZERO: 0}
	var waiting: Array[Vector3i] = [Vector3i.ZERO]
	while waiting:
		var next: Vector3i = waiting.pop_front()
		for cell in neighbours(next.y, next.z):
			var further := next.x + 1 + (cell.x * 7 + cell.y * 13) % 9
			if cell not in costs or further < costs[cell]:
				costs[cell] = further
				var entry := Vector3i(further, cell.x, cell.y)
				waiting.insert(waiting.bsearch(entry), entry)
	return costs[Vector2i(SIDE - 1, SIDE - 1)]


func flood_fill() -> int:
	var seen := {Vector2i.ZERO: true}
	var waiting: Array[Vector2i] = [Vector2i.ZERO]
	for next in waiting:
		for cell in neighbours(next.x, next.y):
			if cell not in seen:
				seen[cell] = true
				waiting.append(cell)
	return seen.size()


func objects() -> float:
	var particles: Array[Particle] = []
	for each in numbers(1000):
		particles.append(Particle.new(0.0, each / 100.0))
	for _step in 30:
		for particle in particles:
			particle.move(0.25)
	return particles.map(func(each: Particle) -> float: return each.x).max()


func multiples(limit: int, factor: int) -> Array[int]:
	var found: Array[int] = []
	for number in limit:
		if number % factor == 0:
			found.append(number)
	return found


func generators() -> int:
	var total := 0
	for each in multiples(60000, 3):
		total += each * each % 11
	return total


func fibonacci(number: int) -> int:
	return number if number < 2 else fibonacci(number - 1) + fibonacci(number - 2)


func recursion() -> int:
	return fibonacci(22)


func checked(number: int) -> int:
	return -1 if number % 10 == 0 else number


func exceptions() -> int:
	var total := 0
	for number in 20000:
		total += checked(number)
	return total


func json() -> int:
	var state := []
	for each in numbers(1000):
		state.append({"name": WORDS[each % 10], "at": [each, each % 7]})
	return JSON.parse_string(JSON.stringify(state)).size()
