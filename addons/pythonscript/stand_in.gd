@tool
extends Object
## Python is not set up, so the script cannot be shown. This keeps its values in its place.

var _engines := {"script": true}
var _values := {}


func _init() -> void:
	for property in get_property_list():
		_engines[property.name] = true


func _get(name: StringName) -> Variant:
	return _values.get(name)


func _set(name: StringName, value: Variant) -> bool:
	if name in _engines or "/" in name:
		return false
	_values[name] = value
	return true


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for name: StringName in _values:
		var value: Variant = _values[name]
		var property := {"name": name, "type": typeof(value), "usage": PROPERTY_USAGE_STORAGE}
		# A scene saves a node as a path only if the property's hint says that it is one.
		if value is Node:
			property.hint = PROPERTY_HINT_NODE_TYPE
		elif value is Array and value.any(func(each: Variant) -> bool: return each is Node):
			property.hint = PROPERTY_HINT_TYPE_STRING
			property.hint_string = "%d/%d:Node" % [TYPE_OBJECT, PROPERTY_HINT_NODE_TYPE]
		properties.append(property)
	return properties
