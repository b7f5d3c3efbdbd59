## What `dataclasses` and `copy` need of an instance whose class they do not know.

const Py = preload("py.gd")
const PyCall = preload("py_call.gd")
const PyMember = preload("py_member.gd")

## A field's row says here whether `__init__` takes it.
const IN_INIT = 4


## A row for each field, or null if this is no dataclass and no instance of one.
static func fields(value, missing):
	return value.__dataclass_fields__(missing) if Py.has(value, &"__dataclass_fields__") else null


static func replaced(original, changes: Dictionary):
	if fields(original, null) == null or original is Script:
		return Py.fail("TypeError", "replace() should be called on dataclass instances")
	for row: Array in fields(original, null):
		if not row[IN_INIT] and row[0] in changes:
			return Py.give_up("ValueError", "a build cannot replace a field that has init=False")
		if row[IN_INIT] and row[0] not in changes:
			changes[row[0]] = PyMember.named(original, row[0], 0, Py.ABSENT)
	if Py.failure:
		return null
	PyCall.keywords = changes
	return PyCall.invoke(original.__class__(), [])
