extends RefCounted
## Compares each scene in the running game with a new instance of it, on which no script has run.

# A container decides these for its children.
const LAID_OUT := [
	"offset_left", "offset_top", "offset_right", "offset_bottom", "anchors_preset",
	"anchor_left", "anchor_top", "anchor_right", "anchor_bottom",
]

var _excused := {}
var _same := {}
var _found := []
var _compared := 0


## `claims` lists, by script, what it says that it owns.
func compare(root: Node, claims: Dictionary) -> Dictionary:
	var nodes := root.find_children("*", "", true, false)
	for node in nodes:
		if node.get_script():
			for claim in claims.get(node.get_script().resource_path.get_basename(), []):
				var path: String = claim.path
				if claim.is_on_part:
					path = node.get_path_to(node.get_node(path).find_child(node.get(claim.export)))
				_excuse(node, path, claim.property)
		if node is AnimationPlayer:
			_excuse_animated(node)
	for node in nodes:
		if node.scene_file_path and node.owner == null:
			_compare_scene(node)
	return {"differences": _found, "compared": _compared}


func _excuse(holder: Node, path: String, property: String) -> void:
	var target := holder.get_node_or_null(path.trim_suffix("/*"))
	if target:
		for node in target.get_children() if path.ends_with("/*") else [target]:
			_excused[[node, property]] = true
			if node is Control and property in ["position", "size"]:  # A scene stores offsets.
				for side in ["left", "top", "right", "bottom"]:
					_excused[[node, "offset_" + side]] = true


## What an animation has changed, the scene itself has asked for.
func _excuse_animated(player: AnimationPlayer) -> void:
	if player.assigned_animation:
		var animation := player.get_animation(player.assigned_animation)
		for track in animation.get_track_count():
			var path := animation.track_get_path(track)
			var node := player.get_node(player.root_node)
			_excuse(node, path.get_concatenated_names(), path.get_subname(0))


func _compare_scene(live_root: Node) -> void:
	var file := live_root.scene_file_path
	var stored_root: Node = _load_anew(file).instantiate()
	for stored in [stored_root] + stored_root.find_children("*"):
		var path := stored_root.get_path_to(stored)
		var live := live_root.get_node_or_null(path)
		if live == null:
			_found.append("%s: %s is gone" % [file, path])
			continue
		for property in _properties(stored):
			_compared += 1
			var is_laid_out: bool = live.get_parent() is Container and property in LAID_OUT
			if is_laid_out or _excused.has([live, property]):
				continue
			var values := [stored.get(property), live.get(property)]
			if not _is_same(values[0], values[1]):
				_found.append("%s: %s: %s is stored as %s, but is %s" % ([file, path, property] + values))
	stored_root.free()


## Those at their defaults too, since a script that sets one would undo the first edit of it.
func _properties(object: Object) -> Array:
	var names := []
	for property in object.get_property_list():
		if property.name == "transform" and object is Node3D:
			names += ["position", "rotation", "scale"]
		elif property.usage & PROPERTY_USAGE_STORAGE and property.name != "script":
			names.append(property.name)
	return names


func _is_same(stored: Variant, live: Variant) -> bool:
	if typeof(stored) != typeof(live):
		return not stored and not live
	match typeof(stored):
		TYPE_FLOAT:
			return is_equal_approx(stored, live)
		TYPE_VECTOR2, TYPE_VECTOR3:
			return stored.distance_to(live) < 0.0001
		TYPE_ARRAY:
			var indices := range(stored.size())
			return stored.size() == live.size() and indices.all(
				func(index): return _is_same(stored[index], live[index])
			)
		TYPE_DICTIONARY:
			return _is_same(stored.values(), live.values())
		TYPE_OBJECT:
			return _is_same_object(stored, live)
	return stored == live


func _is_same_object(stored: Object, live: Object) -> bool:
	if stored == null or live == null or stored.get_class() != live.get_class():
		return stored == live
	if stored is Node:
		return stored.name == live.name
	if not _same.has([stored, live]):
		var anew := stored
		if stored == live and stored.resource_path.ends_with(".tres"):  # Both see a change to it.
			anew = _load_anew(stored.resource_path)
		_same[[stored, live]] = anew == live or _properties(anew).all(
			func(property): return _is_same(anew.get(property), live.get(property))
		)
	return _same[[stored, live]]


func _load_anew(path: String) -> Resource:
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
