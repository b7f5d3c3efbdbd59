"""Where the rules' numbers are in the scene."""

from dataclasses import dataclass

from dicebones.ludo.board import FINISH, HOME, LOOP_TILES, Side, _blockades, on_loop, tile_of
from dicebones.ludo.events import Moved
from dicebones.ludo.game import LudoGame
from dicebones.nodes.ludo.crowd import _SCALES, crowd_offset, crowd_size
from dicebones.nodes.ludo.team import Team
from dicebones.nodes.ludo.token import Token
from godot import Material, MeshInstance3D, Node3D, Vector3, export, exposed, onready


@dataclass
class Place:
    """Where a token belongs, and how large it may be there."""

    token: Token
    spot: Vector3
    size: float


@exposed
class Board(Node3D):
    """Every position comes from a node, so tokens follow a tile that was moved in the editor."""

    safe_material = export(Material, owns="%Track/*:material_overlay")
    """Drawn over the tiles that the tuning makes safe."""
    crowd_scales = export(Vector3, _SCALES, range=(0.1, 1), unit="x", group="Crowds")
    """The size of tokens that share a cell: two of them, up to four, and more."""
    crowd_spread = export(float, 1.0, range=(0, 3), unit="x", group="Crowds")
    """How far apart tokens that share a cell stand."""

    base = onready(MeshInstance3D, "%Base")
    _track = onready(
        Node3D, "%Track", holds={f"Tile{n}": MeshInstance3D for n in range(LOOP_TILES)}
    )
    _red = onready(Team, "%Red")
    _green = onready(Team, "%Green")

    def team(self, side: Side) -> Team:
        return self._red if side is Side.RED else self._green

    def spot(self, side: Side, progress: int) -> Vector3:
        """The middle of a tile or a lane cell."""
        if on_loop(progress):
            return self._tile(tile_of(side, progress)).global_position
        return self.team(side).lane_spot(progress)

    def mark_safe(self, safe_tiles: tuple[int, ...]) -> None:
        for tile in range(LOOP_TILES):
            node = self._tile(tile)
            if tile in safe_tiles or node.material_overlay is self.safe_material:
                node.material_overlay = self.safe_material if tile in safe_tiles else None

    def places(self, game: LudoGame) -> list[Place]:
        places: list[Place] = []
        crowds: dict[Vector3, list[Token]] = {}
        for side in Side:
            tokens = self.team(side).tokens
            for index, progress in enumerate(game.tokens(side)):
                token = tokens[index]
                if progress == HOME:
                    places.append(Place(token, token.home, 1.0))
                elif progress == FINISH:
                    # Each has its own corner, so the empty ones show how many are still to come.
                    places.append(self._among(token, self.spot(side, FINISH), index, len(tokens)))
                else:
                    crowds.setdefault(self.spot(side, progress), []).append(token)
        for spot, crowd in crowds.items():
            places.extend(
                self._among(token, spot, seat, len(crowd)) for seat, token in enumerate(crowd)
            )
        return places

    def _fence_blockades(self, game: LudoGame) -> None:
        for side in Side:
            blockades = _blockades(side, game.tokens(side), game.rules)
            self.team(side)._fence([self.spot(side, progress) for progress in blockades])

    def _route(self, game: LudoGame, token: int) -> list[Vector3]:
        """The cells that a legal token would hop along."""
        move = Moved(game.turn, token, game.tokens(game.turn)[token], game.landing(token))
        return [self.spot(game.turn, progress) for progress in move.path]

    def _tile(self, tile: int) -> MeshInstance3D:
        node = self._track.get_node(f"Tile{tile}")
        assert isinstance(node, MeshInstance3D)
        return node

    def _among(self, token: Token, middle: Vector3, seat: int, count: int) -> Place:
        spot = middle + crowd_offset(seat, count) * self.crowd_spread
        return Place(token, spot, crowd_size(count, self.crowd_scales))
