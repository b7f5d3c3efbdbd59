from enum import Enum

from godot import (
    PROPERTY_HINT_RANGE,
    Color,
    Gradient,
    Label,
    Node3D,
    NodePath,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)


class Side(Enum):
    RED = "red"
    DARK_GREEN = "green"


@exposed
class Pawn(Node3D):
    speed = export(float, default=1, hint=PROPERTY_HINT_RANGE, hint_string="0,10,0.5")
    title = export(str, default="pawn")
    side = export(Side)
    tint = export(Color, default=Color.RED)
    home = export(Vector3)
    stops = export(list[int], default=[1])
    ramp = export(Gradient)
    target = export(Label)
    route = export(NodePath)
    landed = signal(tile=int, side=Side)
    label = onready(Label, "%Label")

    def __init__(self, story=None):
        self.story = story or [f"made at speed {self.speed}"]

    def _ready(self):
        self.story.append(f"ready at speed {self.speed} with {self.label.text}")

    def describe(self, prefix="a"):
        return f"{prefix} {self.title}"

    def _on_landed(self, tile, side):
        self.story.append((tile, side))

    async def double_later(self, number):
        await self.get_tree().process_frame
        return number * 2
