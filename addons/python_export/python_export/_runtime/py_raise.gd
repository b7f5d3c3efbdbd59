## Exceptions as objects. Their classes are in _library/_errors.py.

const Py = preload("py.gd")
const PyCall = preload("py_call.gd")
const PyIter = preload("py_iter.gd")


static func throw(where: String, error, cause = Py.ABSENT) -> void:
	if Py.is_class_value(error) and error.has_method(&"__make__"):
		error = PyCall.invoke(error, [])
	for each in [error] if cause == null or is_same(cause, Py.ABSENT) else [error, cause]:
		if not Py.has(each, &"_made_with"):
			if Py.is_class_value(each):
				Py.give_up("TypeError", "a build needs an instance to raise here, not a class")
			Py.stop(where, "TypeError", "exceptions must derive from BaseException")
			return
	if not is_same(cause, Py.ABSENT):
		error._follow(cause)
	if Py.failure.is_empty():
		Py.fail(error.__name__())
		Py.raised = error
	Py.report(error._place if error._place else where)


## The pending exception, which is then no longer pending, unless it ends the game.
static func take(errors: GDScript):
	if Py.is_fatal:
		return null
	var error = Py.raised
	var subject = Py.subject
	var failure := Py.failure.duplicate()
	var made_by = errors.get(failure[0]) if error == null else null
	if error == null and made_by == null:
		Py.settle("")
		return null
	Py.forget()
	if error == null:
		var is_given := not is_same(subject, Py.ABSENT)
		error = made_by.new(subject) if is_given else made_by.new(failure[1]) if failure[1] else made_by.new()
		error._note("", not is_given and failure[1].begins_with(Py.REWORDED))
	error._note(failure[2] if failure.size() > 2 else "", error._is_reworded)
	return error


## A generator's `throw`.
static func throw_into(generator: PyIter.Generator, error):
	throw("", error)
	return PyIter.next(generator, Py.ABSENT)
