extends Node

signal spoke(words: String)

const Pawn := preload("res://scripts/pawn.py")

var mood := "calm"


static func twice(number: int) -> int:
	return number * 2


func echo(value: Variant) -> Variant:
	return value


func type_of(value: Variant) -> String:
	return type_string(typeof(value))


func apply(callable: Callable, value: Variant) -> Variant:
	return callable.call(value)


func adder(amount: int) -> Callable:
	return func(number: int) -> int: return number + amount


func use(pawn: Node) -> Array:
	pawn.speed += 1
	pawn.landed.connect(func(tile: int, _side: Variant) -> void: mood = "saw %d" % tile)
	return [pawn.describe("my"), pawn.speed, pawn is Pawn, is_instance_of(self, Pawn)]


func make_pawn() -> Node:
	return Pawn.new()


func wait_for(pawn: Node) -> int:
	return 1 + await pawn.double_later(20)
