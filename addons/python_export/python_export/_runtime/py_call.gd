## Calls whose arguments are matched to parameters as the program runs.

const Py = preload("py.gd")
const PyEngine = preload("py_engine.gd")
const PyMethod = preload("py_method.gd")

## Follows an array that stands for its items.
const SPREAD = &"<spread>"

## Those of the call that is about to be made. The function that gets them takes them away.
static var keywords := {}


static func add_keywords(gathered: Dictionary, more: Dictionary) -> void:
	for name in more:
		if typeof(name) != TYPE_STRING:
			Py.fail("TypeError", "keywords must be strings")
		elif gathered.has(name):
			Py.fail("TypeError", "~got multiple values for keyword argument '%s'" % name)
		gathered[name] = more[name]


## Fails, and says so, if keywords were meant for a function that takes none in a build.
static func has_stray_keywords() -> bool:
	if keywords:
		keywords = {}
		Py.give_up("TypeError", "a build cannot pass keywords to this function")
	return Py.has_failed()


## A class or an object with `__call__` as a Callable. Anything else stays as it is.
static func as_function(value):
	if Py.has(value, &"__make__") and value is Script:
		return Callable(value, &"__make__")
	return Py.bound(value, &"__call__") if Py.has(value, &"__call__") else value


## The same for the engine, to which the binding gives no class.
static func as_handler(value):
	return value if Py.is_class_value(value) else as_function(value)


## Fails, and says so, for a Callable that leads nowhere.
static func is_invalid(function: Callable) -> bool:
	if function.get_object() and not function.get_object().has_method(function.get_method()):
		Py.fail("AttributeError", "~the object has no method '%s'" % function.get_method())
	Py.fail("ReferenceError", "the function's object has been freed")
	return true


## Functions are compiled under their own names, with `_` after one that GDScript reserves.
static func name_of(function: Callable) -> String:
	var name := String(function.get_method())
	if name.ends_with("_") or name == "":
		Py.give_up("AttributeError", "a build has lost the name of this function")
	return "<lambda>" if name.begins_with("<") else name.trim_suffix("__undecorated")


static func invoke(function, arguments: Array):
	var result
	if typeof(function) == TYPE_CALLABLE:
		if not function.is_valid() and is_invalid(function):
			return null
		var is_of_object := function.get_object() is not Script
		if is_of_object and PyMethod.refuses(function, arguments):
			return null
		if is_of_object and PyMethod.is_engines(function):
			result = _of_engine(function, arguments)
		else:
			result = function.callv(arguments)
	elif Py.is_class_value(function) and not Py.has(function, &"get_class"):  # One of the engine's.
		result = null if arguments else function.new()
		if not result:
			return Py.fail("TypeError", "~this class of the engine's cannot be made so")
	elif Py.is_class_value(function):
		if not function.has_method(&"__make__"):
			keywords = {}
			return Py.give_up("TypeError", "a build needs this class by its name, or in a lambda")
		result = function.callv(&"__make__", arguments)
	elif Py.has(function, &"__call__"):
		result = function.callv(&"__call__", arguments)
	else:
		keywords = {}
		return Py.fail("TypeError", "'%s' object is not callable" % Py.type_name(function))
	return null if has_stray_keywords() else result


## Only the compiler knows which of the engine's ints have 32 bits, and only by the method's name.
static func _of_engine(function: Callable, arguments: Array):
	if arguments.any(func(each): return each is int and (each + (1 << 31)) >> 32):
		return Py.give_up("OverflowError", "a build needs this method by its name for so large an int")
	var is_at_once := function.get_method() in [&"call", &"emit_signal", &"call_group"]
	var passed = arguments if is_at_once else PyEngine.given(arguments)
	return null if Py.failure else PyEngine.taken(function.callv(passed))


## A value for each of `names`, of which the first few are `positional`: see signatures.py.
static func bind(given: Array, function: String, names: Array, positional: int, required: Array) -> Array:
	var named := keywords
	if named:
		keywords = {}
	if given and is_same(given[-1], SPREAD):
		given = given[0]
	var bound := given.slice(0, positional)
	while bound.size() < names.size():
		bound.append(Py.ABSENT)
	if positional < names.size() and names[positional] == "*":
		var rest := given.slice(positional)
		bound[positional] = Py.tuple(rest.map(_unwrapped) if PyEngine.has_bound else rest)
	elif given.size() > positional:
		Py.fail("TypeError", "~%s() takes at most %d positional arguments" % [function, positional])
	var takes_others: bool = names.size() > 0 and names[-1] == "**"
	if takes_others:
		bound[-1] = {}
	for name: String in named:
		var place := -1 if name.begins_with("*") else names.find(name)
		if place < 0 and takes_others:
			bound[-1][name] = named[name]
		elif place < 0:
			_refuse(function, "got an unexpected keyword argument '%s'" % name)
		elif not is_same(bound[place], Py.ABSENT):
			_refuse(function, "got multiple values for argument '%s'" % name)
		else:
			bound[place] = named[name]
	for place: int in required:
		if is_same(bound[place], Py.ABSENT):
			Py.fail("TypeError", "~%s() is missing its argument '%s'" % [function, names[place]])
	return bound


static func _unwrapped(value):
	return PyEngine.taken(value) if is_instance_valid(value) and value is PyEngine.Bound else value


## The full name of a nested or a decorated function is not kept.
static func _refuse(function: String, reason: String) -> void:
	var is_renamed := function.begins_with("<") or function.ends_with("__undecorated")
	Py.fail("TypeError", "%s%s() %s" % ["~" if is_renamed else "", function, reason])
