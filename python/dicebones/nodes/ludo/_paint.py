"""Gives a token's model its side's colour."""

from dicebones.nodes._stage.coating import Coating
from dicebones.nodes._stage.model import part_in
from godot import (
    BaseMaterial3D,
    Color,
    Material,
    Mesh,
    MeshInstance3D,
    ShaderMaterial,
    export,
    exposed,
    var_to_bytes_with_objects,
)


@exposed(tool=True)
class Paint(Coating):
    """Gives the model under it a side's colour and mark."""

    paint = export(Material)
    """Covers each surface that has no material, or one named `paint`. Its colour also goes to
    imported materials, to white ones, and to a shader's `side_colour`."""
    mark = export(Mesh, optional=True, owns="Body/Mark:mesh")
    """Replaces the mesh of the model's part named `Mark`."""

    def _looks(self) -> list[object]:
        return [*super()._looks(), self.mark, var_to_bytes_with_objects(self.paint)]

    def _dress(self) -> None:
        marked = part_in(self, "Mark")
        if self.mark is not None and isinstance(marked, MeshInstance3D):
            marked.set_base(self.mark.get_rid())
        super()._dress()

    def _for_bare_surfaces(self) -> Material | None:
        return self.paint

    def _copy(self, material: Material) -> Material:
        paint, coat = self.paint, material.duplicate()
        if not isinstance(paint, BaseMaterial3D):
            is_covered = material.resource_name == "paint" or _is_imported(material)
            return paint.duplicate() if paint and is_covered else coat
        if material.resource_name == "paint":
            return paint.duplicate()
        if isinstance(coat, ShaderMaterial):
            coat.set_shader_parameter("side_colour", paint.albedo_color)
        elif isinstance(coat, BaseMaterial3D) and (
            _is_imported(material) or coat.albedo_color == Color.WHITE
        ):
            coat.albedo_color = paint.albedo_color
        return coat


def _is_imported(material: Material) -> bool:
    """Whether it is a part of a model's file, and not of a scene, or a file of its own."""
    file, _, inner = material.resource_path.partition("::")
    return inner != "" and not file.endswith((".tscn", ".tres"))
