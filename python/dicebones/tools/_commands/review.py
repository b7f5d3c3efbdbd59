"""`dicebones review`."""

import json
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table

from dicebones.ludo._coach.review import LEAST_MISTAKE, Review, review_of
from dicebones.ludo.board import Side
from dicebones.ludo.session import LudoSession
from dicebones.tools._errors import UserError
from dicebones.tools._options import config_option
from dicebones.tools._replay import play_game_file
from dicebones.tools._tuning import load_tuning
from dicebones.tuning import Tuning

_PLACES = 5


@click.command()
@click.argument("files", type=Path, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
@config_option
def command(files: tuple[Path, ...], as_json: bool, config: Path | None) -> None:
    """Judge the human moves in Ludo game files.

    Each move that had a choice gets its chance to win, and what it lost against the best one.
    """
    tuning = load_tuning(config)
    for file in files:
        review = _reviewed(file, tuning)
        if as_json:
            click.echo(json.dumps(_figures(review)))
        else:
            _print_table(file, review)


def _reviewed(file: Path, tuning: Tuning) -> Review:
    session = play_game_file(file, tuning)
    if not isinstance(session, LudoSession):
        raise UserError(f"{file}: this is a game of {session.name}, and only Ludo has a coach.")
    review = review_of(session.recording_text())
    if review is None:
        raise UserError(
            f"{file}: the coach cannot judge this game: it knows only the standard rules."
        )
    review.finish()
    if not review.is_whole:
        raise UserError(f"{file}: history: these actions cannot be played from its start.")
    return review


def _figures(review: Review) -> dict[str, object]:
    moves = [
        {
            "side": move.game.turn.value,
            "roll": move.game.last_roll,
            "token": move.token,
            "best": move.best,
            "chance": round(move.chance, _PLACES),
            "loss": round(move.loss, _PLACES),
            "reason": move.reason.value if move.loss >= LEAST_MISTAKE else None,
        }
        for move in review.human_moves()
    ]
    return {
        "game": "ludo",
        "moves": moves,
        "chances": [round(chance, _PLACES) for chance in review.chances],
        "luck": round(review.luck(), _PLACES),
        "given_away": {side.value: round(review.given_away(side), _PLACES) for side in Side},
    }


def _print_table(file: Path, review: Review) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    start, end = review.chances[0], review.chances[-1]
    console.print(f"{file}: Red's chance went from {start:.1%} to {end:.1%}.", soft_wrap=True)
    red, green = (100 * review.given_away(side) for side in Side)
    luck = 100 * review.luck()
    console.print(f"Luck: {luck:+.1f} points. Red's moves: -{red:.1f}. Green's: +{green:.1f}.")
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Roll", "Side", "Die", "Token", "Best", "Chance", "Loss"):
        table.add_column(heading, justify="right")
    table.add_column("Why")
    for move in review.human_moves():
        numbers = (move.moment, move.game.turn.value, move.game.last_roll, move.token, move.best)
        why = move.reason.value if move.loss >= LEAST_MISTAKE else ""
        table.add_row(*map(str, numbers), f"{move.chance:.1%}", f"{100 * move.loss:.1f}", why)
    console.print(table if table.row_count else "No human move had a choice.")
