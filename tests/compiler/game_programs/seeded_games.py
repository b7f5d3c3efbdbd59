"""Whole games from their seeds, with players that choose by a generator of their own."""

from dicebones.core.json_value import write_json
from dicebones.core.rng import Rng
from dicebones.core.session import Session
from dicebones.dungeon.grid import Direction, distance, neighbour
from dicebones.dungeon.session import DungeonSession, new_dungeon
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession, OpponentKind, new_ludo
from dicebones.tuning import Tuning

GAMES = 200
MASTER_GAMES = 2


def play_ludo(session: LudoSession, player: Rng) -> None:
    game = session.game
    while not session.is_over:
        if game.phase is Phase.ROLL:
            session.roll()
        elif not session.is_ai_turn:
            session.move(game.legal[player.below(len(game.legal))])
        elif (token := session.think()) is not None:
            session.move(token)


def play_dungeon(session: DungeonSession, player: Rng) -> None:
    """Head for the stairs by the least trodden cells, and now and then walk into a wall."""
    game = session.game
    visits: dict[tuple[int, int], int] = {}
    while not session.is_over:
        ways = {way: neighbour(game.player, way) for way in Direction}
        ranks = {
            way: (visits.get(cell, 0), distance(cell, game.level.exit))
            for way, cell in ways.items()
            if game.level.is_floor(cell)
        }
        blunders = player.below(10) == 0
        session.act(
            list(ways)[player.below(4)] if blunders else min(ranks, key=lambda way: ranks[way])
        )
        visits[game.player] = visits.get(game.player, 0) + 1


def show(session: Session) -> None:
    print(f"[{write_json(session.report())}, {session.save_text().strip()}]")


def main() -> None:
    tuning = Tuning()
    for seed in range(GAMES + MASTER_GAMES):
        opponent = OpponentKind.CLASSIC if seed < GAMES else OpponentKind.MASTER
        ludo = new_ludo(seed, tuning.ludo, opponent)
        play_ludo(ludo, Rng(seed + 1000))
        show(ludo)
    for seed in range(GAMES):
        dungeon = new_dungeon(seed, tuning.dungeon)
        play_dungeon(dungeon, Rng(seed + 1000))
        show(dungeon)
