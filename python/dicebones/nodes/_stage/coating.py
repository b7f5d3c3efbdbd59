"""Makes any model glow."""

from dicebones.nodes._stage.model import meshes_in
from godot import (
    BaseMaterial3D,
    Color,
    Engine,
    Material,
    MeshInstance3D,
    Node3D,
    RenderingServer,
    StandardMaterial3D,
    export,
    exposed,
    var_to_bytes_with_objects,
)

_SECONDS_BETWEEN_LOOKS = 0.5


@exposed(tool=True)
class Coating(Node3D):
    """Draws the model under it in coats: copies of its materials, which glow by themselves.

    It tells only the renderer, so the model stays as the scene has it, in the editor too.
    """

    glow_colour = export(Color, Color.BLACK, group="Glow")
    """Light that is added to the model. Animations may set it."""
    glow = export(float, 1.0, range=(0, 2), unit="x", group="Glow")
    """The strength of Glow Colour. Animations may set it."""

    def __init__(self) -> None:
        super().__init__()
        self._coats: dict[Material, Material] = {}
        self._own_glows: dict[BaseMaterial3D, Color] = {}
        self._shown = Color.BLACK
        self._age = 0.0
        self._last_looks: list[object] = []
        # A second pass, for materials that have no emission to add to.
        self._veil = StandardMaterial3D()
        self._veil.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
        self._veil.blend_mode = BaseMaterial3D.BLEND_MODE_ADD
        self._veil.disable_fog = True

    def _ready(self) -> None:
        self._dress()

    def _process(self, delta: float) -> None:
        self._age += delta
        if self._age > _SECONDS_BETWEEN_LOOKS and Engine.is_editor_hint():
            self._age, looks = 0.0, self._looks()
            if looks != self._last_looks:  # Or the editor would never stop drawing.
                self._last_looks = looks
                self._dress()
        if self._shown != self.glow_colour * self.glow:
            self._shine()

    def _looks(self) -> list[object]:
        """All that the coats depend on."""
        looks: list[object] = []
        for part in meshes_in(self):
            looks += [part.get_instance_id(), part.mesh, part.get_aabb(), part.material_override]
            for surface in range(part.get_surface_override_material_count()):
                looks.append(var_to_bytes_with_objects(part.get_active_material(surface)))
        return looks

    def _dress(self) -> None:
        self._coats, self._own_glows = {}, {}
        plain = StandardMaterial3D()
        for part in meshes_in(self):
            for surface in range(part.get_surface_override_material_count()):
                worn: Material | None = part.get_active_material(surface)
                material = worn or self._for_bare_surfaces() or plain
                if material not in self._coats:
                    self._coats[material] = self._glowing(self._copy(material))
                _draw_in(self._coats[material], part, surface)
        self._shine()

    def _for_bare_surfaces(self) -> Material | None:
        return None

    def _copy(self, material: Material) -> Material:
        return material.duplicate()

    def _glowing(self, coat: Material) -> Material:
        if isinstance(coat, BaseMaterial3D) and coat.shading_mode != coat.SHADING_MODE_UNSHADED:
            energy = coat.emission_energy_multiplier if coat.emission_enabled else 0.0
            self._own_glows[coat] = coat.emission * energy
            coat.emission_enabled, coat.emission_energy_multiplier = True, 1.0
        elif not coat.next_pass:
            coat.next_pass = self._veil
        return coat

    def _shine(self) -> None:
        self._shown = self.glow_colour * self.glow
        self._veil.albedo_color = Color(self._shown, 1.0)
        for coat, own_glow in self._own_glows.items():
            coat.emission = Color(own_glow + self._shown, 1.0)


def _draw_in(coat: Material, part: MeshInstance3D, surface: int) -> None:
    instance = part.get_instance()
    if part.material_override:
        RenderingServer.instance_geometry_set_material_override(instance, coat.get_rid())
    else:
        RenderingServer.instance_set_surface_override_material(instance, surface, coat.get_rid())
