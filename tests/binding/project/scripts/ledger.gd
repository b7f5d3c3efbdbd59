extends RefCounted

signal counted(values: Array[int])

enum Side { LEFT, RIGHT }


class Entry:
	pass


var scores: Array[int] = [1]
var weights: Array[float]
var names: Dictionary[String, int]
var nodes: Array[Node]
var entries: Array[Entry] = [Entry.new()]
var state := {"path": [Vector2.ONE] as Array[Vector2]}


func _init(first: Array[int] = []) -> void:
	scores.append_array(first)
	counted.connect(keep)


static func longest(words: Array[String]) -> int:
	return words.map(func(word: String) -> int: return word.length()).max()


func keep(values: Array[int]) -> void:
	scores = values


func sizes(a: Dictionary[String, Variant], b: Array[Side], c: Array[Node], d: Array[Entry]) -> Array:
	return [a.size(), b.size(), c.size(), d.size()]


func is_state_typed() -> bool:
	return state.path.is_typed()
