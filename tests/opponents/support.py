"""The solved positions, and an opponent's regret on them.

solved-positions.csv is an extract of a solved-game table of this Ludo under the standard rules,
computed apart from this project's code by value iteration over all 924 million states. It is for
measuring only: nothing may be trained on it.
"""

import csv
from pathlib import Path

from dicebones.ludo.board import Side
from dicebones.ludo.opponent import Position


def solved_positions():
    """Each position, with the mover's exact chance to win after each legal token's move."""
    with Path(__file__).with_name("solved-positions.csv").open(encoding="utf-8") as table:
        return [_read_row(row) for row in csv.DictReader(table)]


def regret(opponent, solved):
    """The mean gap to the best move, in percentage points."""
    gaps = [max(wins.values()) - wins[opponent.choose(position)] for position, wins in solved]
    return 100 * sum(gaps) / len(gaps)


def _read_row(row):
    mover, other = ([int(word) for word in row[side].split()] for side in ("mover", "other"))
    chances = enumerate(row["win_chance_by_token"].split())
    wins = {token: float(chance) for token, chance in chances if chance != "-"}
    return Position(Side.GREEN, mover, other, int(row["roll"])), wins
