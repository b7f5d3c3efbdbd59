## What a build has to keep track of for coroutines.
##
## When what a coroutine waits for is freed, or its own object is, CPython closes it, and so runs its
## `finally` and `__exit__`. The engine just drops it.

const Py = preload("py.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyAwait = preload("py_await.gd")

const CLOSING = "GeneratorExit"

## One that has ended without waiting gives its result as any function does. This tells them apart.
static var started := 0


class Relay:
	signal passed(value)


## Only its connection holds it, so it learns when the signal's object is freed.
class Watch:
	var relay := Relay.new()

	func __awaiting__(...given: Array) -> void:
		var waiting := relay
		relay = null
		waiting.passed.emit(given if given.size() > 1 else given[0] if given else null)

	func _notification(what: int) -> void:
		if what != NOTIFICATION_PREDELETE or relay == null or Py.lock == null or Py.is_fatal:
			return
		var pending := Py.set_aside()
		Py.fail(CLOSING)
		relay.passed.emit(null)
		if Py.is_pending(CLOSING):
			Py.forget()
		Py.settle("")
		Py.take_up(pending)


## Is held by a connection of the object whose method is inside such a block.
class Unfinished:
	var where: String

	func __awaiting__() -> void:
		pass

	func _notification(what: int) -> void:
		if what != NOTIFICATION_PREDELETE or where == "":
			return
		var tree := Engine.get_main_loop() as SceneTree
		if tree and tree.root and tree.root.is_inside_tree():  # Otherwise the game is over anyway.
			Py.give_up("ReferenceError", "a build cannot end this block: its object was freed as it waited")
			Py.report(where)


## A signal to wait for in the place of this one.
static func watched(source: Signal) -> Signal:
	var watch := Watch.new()
	source.connect(Py.bound(watch, &"__awaiting__"), CONNECT_ONE_SHOT)
	return watch.relay.passed


## Whether an `await` has ended in a failure that belongs to some other script.
static func is_interrupted() -> bool:
	return not (Py.failure.is_empty() or Py.is_pending(CLOSING))


## Gives an id, because the engine never frees the variables of a coroutine that it has dropped.
static func enter(owner: Object, where: String) -> int:
	var block := Unfinished.new()
	block.where = where
	owner.script_changed.connect(Py.bound(block, &"__awaiting__"))
	return block.get_instance_id()


static func leave(owner: Object, id: int) -> void:
	var block: Unfinished = instance_from_id(id)
	if block:
		block.where = ""
		owner.script_changed.disconnect(Py.bound(block, &"__awaiting__"))
