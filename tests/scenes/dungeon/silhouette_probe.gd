extends RefCounted
## Measures figures as the camera sees them.


## The screen positions of the corners of every triangle that shows under these nodes.
func triangles(camera: Camera3D, parts: Array) -> Array:
	var numbers := []
	for corner in _corners(parts):
		var point := camera.unproject_position(corner)
		numbers.append_array([snappedf(point.x, 0.01), snappedf(point.y, 0.01)])
	return numbers


## The share of the corners of `parts` that `obstacles` hide from the camera.
func share_behind(camera: Camera3D, parts: Array, obstacles: Array) -> float:
	var solid := TriangleMesh.new()
	solid.create_from_faces(_corners(obstacles))
	var corners := _corners(parts)
	var hidden := 0
	for corner in corners:
		var eye := camera.project_ray_origin(camera.unproject_position(corner))
		if not solid.intersect_segment(corner, eye).is_empty():
			hidden += 1
	return float(hidden) / corners.size()


func _corners(parts: Array) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for part: Node in parts:
		for node: Node in [part] + part.find_children("*", "MeshInstance3D", true, false):
			if node is MeshInstance3D and node.is_visible_in_tree():
				corners.append_array(node.global_transform * node.mesh.get_faces())
	return corners
