## Arguments that the engine keeps for a later call, and that may be freed or changed before it.

const Py = preload("py.gd")
const PyEngine = preload("py_engine.gd")
const PyMethod = preload("py_method.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyLater = preload("py_later.gd")


## One of the engine's methods with its arguments. It would crash on a freed object.
class Guarded:
	var function: Callable
	var where: String

	func invoke(...arguments: Array):
		if not function.is_valid():  # The engine drops a connection to a freed object.
			return null
		if PyMethod.refuses(function, arguments):
			Py.settle(where)
			return null
		return function.callv(arguments)


static func bind(function: Callable, arguments: Array, where: String) -> Callable:
	if not PyMethod.is_engines(function):
		return function.bindv(arguments.map(PyEngine.kept) if _is_shipped(function) else arguments)
	if not arguments.any(PyEngine.is_mortal):
		return function.bindv(arguments)
	var guarded := Guarded.new()
	guarded.function = function.bindv(arguments)
	guarded.where = where
	return Py.bound(guarded, &"invoke")


static func defer(function: Callable, arguments: Array, where: String) -> void:
	bind(function, arguments, where).call_deferred()


## The form in which a function is connected, so that naming it again finds it.
static func as_connected(source: Signal, function: Callable) -> Callable:
	var wanted := _unguarded(function)
	for each in source.get_connections():
		var known := _unguarded(each.callable)
		var is_guarded: bool = known != each.callable or wanted != function
		if is_guarded and known.get_object() == wanted.get_object() and known.get_method() == wanted.get_method():
			return each.callable
	return function


static func _unguarded(function: Callable) -> Callable:
	return function.get_object().function if function.get_object() is Guarded else function


## A lambda's object is its `self`, or else its script.
static func _is_shipped(function: Callable) -> bool:
	var owner := function.get_object()
	return owner is PyEngine.Wrapper or Py.has(owner, &"__name__") or Py.has(owner, &"_initialise")
