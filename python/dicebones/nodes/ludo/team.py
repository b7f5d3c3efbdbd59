"""One side's part of the board."""

from dicebones.ludo.board import FINISH, LANE, TOKENS
from dicebones.nodes.ludo.token import Token
from godot import Node3D, Vector3, exposed, onready


@exposed
class Team(Node3D):
    """A pad with its tokens, a lane, and the mat where the side's die lands."""

    pad = onready(Node3D, "Pad", holds=[Token] * TOKENS)
    die_mat = onready(Node3D, "DieMat")
    _lane = onready(Node3D, "Lane", holds={f"Cell{n}": Node3D for n in range(FINISH - LANE + 1)})
    _fences = onready(Node3D, "Fences", holds=[Node3D] * 2, owns="*:position, *:visible")

    def __init__(self) -> None:
        super().__init__()
        self.tokens: list[Token] = []

    def _ready(self) -> None:
        self.tokens = [child for child in self.pad.get_children() if isinstance(child, Token)]

    def lane_spot(self, progress: int) -> Vector3:
        cell = self._lane.get_node(f"Cell{progress - LANE}")
        assert isinstance(cell, Node3D)
        return cell.global_position

    def _fence(self, spots: list[Vector3]) -> None:
        for index, fence in enumerate(self._fences.get_children()):
            if isinstance(fence, Node3D):
                fence.visible = index < len(spots)
                if fence.visible:
                    fence.global_position = spots[index]
