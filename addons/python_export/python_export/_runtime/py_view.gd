## A dict's `keys()`, `values()` or `items()`, where that is kept and not only looped over.

const Py = preload("py.gd")
const PyCompare = preload("py_compare.gd")
const PyFormat = preload("py_format.gd")
const PyIter = preload("py_iter.gd")
const PyLookup = preload("py_lookup.gd")
const PySet = preload("py_set.gd")
## See py_enum.gd for why a file with classes holds itself.
const PyView = preload("py_view.gd")


class View:
	var mapping: Dictionary
	var part: String

	static func __plain__() -> void:
		pass

	func __name__() -> String:
		return "dict_" + part

	func __len__() -> int:
		return mapping.size()

	func __iter__():
		return PyIter.Entries.new(mapping, part)

	func __reversed__() -> Array:
		var all := PyIter.items(self, false)
		all.reverse()
		return all

	func __contains__(wanted) -> bool:
		return PyLookup.is_in(wanted, mapping if part == "keys" else PyIter.items(self, false))

	func __repr__() -> String:
		return "%s(%s)" % [__name__(), PyFormat.repr(PyIter.items(self, false))]

	func __eq__(other):
		if part == "values" or not (Py.is_set(other) or (other is View and other.part != "values")):
			return Py.NOT_IMPLEMENTED
		return PyCompare.equal(__set__(), other.__set__() if other is View else other)

	func __set__() -> Dictionary:
		return PySet.of_any(PyIter.items(self, false))


static func of(mapping: Dictionary, part: String) -> View:
	var view := View.new()
	view.mapping = mapping
	view.part = part
	return view
