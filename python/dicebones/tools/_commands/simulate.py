"""`dicebones simulate`."""

import json
from functools import partial
from pathlib import Path

import click
from click.core import ParameterSource

from dicebones.tools._balance.bots import BOTS
from dicebones.tools._balance.dungeon import dungeon_figures, play_dungeon
from dicebones.tools._balance.figures import Figure
from dicebones.tools._balance.ludo import PLAYERS, ludo_figures, play_ludo
from dicebones.tools._balance.parallel import available_cores, play_all
from dicebones.tools._balance.report import Report
from dicebones.tools._balance.table import print_table
from dicebones.tools._errors import UserError
from dicebones.tools._options import SEED, config_option
from dicebones.tools._tuning import load_tuning
from dicebones.tuning import Tuning

_OWN_OPTIONS = {"ludo": ("red", "green"), "dungeon": ("bot", "search_limit")}


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(list(_OWN_OPTIONS)))
@click.option(
    "--games", type=click.IntRange(1, 10**8), default=1000, metavar="N", help="How many to play."
)
@click.option(
    "--seed", type=SEED, default=0, metavar="N", help="The first game's seed. The rest count up."
)
@click.option("--red", type=click.Choice(PLAYERS), default="classic", help="Ludo: who starts.")
@click.option("--green", type=click.Choice(PLAYERS), default="classic", help="Ludo: the other.")
@click.option("--bot", type=click.Choice(list(BOTS)), default="rush", help="Dungeon: who plays.")
@click.option(
    "--search-limit",
    type=click.IntRange(min=0),
    default=20_000,
    metavar="N",
    help="Dungeon: positions to search before a dungeon that beat the bots is left undecided.",
)
@config_option
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A second tuning, in the form of --config, to show beside the first.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=available_cores,
    show_default="one a core",
    metavar="N",
    help="How many processes to use.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(
    game: str,
    games: int,
    seed: int,
    red: str,
    green: str,
    bot: str,
    search_limit: int,
    config: Path | None,
    against: Path | None,
    jobs: int,
    as_json: bool,
) -> None:
    """Let bots play many games, and print balance figures."""
    _refuse_options_of_the_other_game(game)
    seeds = range(seed, seed + games)
    first = load_tuning(config)
    second = load_tuning(against) if against else None
    rules = [tuning.ludo.rules for tuning in (first, second) if tuning]
    has_house_rules = any(each.three_sixes or each.blockades for each in rules)

    def measure(tuning: Tuning) -> dict[str, Figure]:
        if game == "ludo":
            results = play_all(partial(play_ludo, tuning.ludo, red, green), seeds, jobs)
            return ludo_figures(results, has_house_rules)
        play = partial(play_dungeon, tuning.dungeon, bot, search_limit)
        return dungeon_figures(play_all(play, seeds, jobs))

    players = {"red": red, "green": green} if game == "ludo" else {"bot": bot}
    report = Report(game, seeds, players, measure(first), measure(second) if second else None)
    if as_json:
        print(json.dumps(report.as_json()))
    else:
        print_table(report, [_heading(folder) for folder in (config, against)])


def _refuse_options_of_the_other_game(game: str) -> None:
    context = click.get_current_context()
    for owner, names in _OWN_OPTIONS.items():
        for name in names:
            if owner != game and context.get_parameter_source(name) is not ParameterSource.DEFAULT:
                raise UserError(f"--{name.replace('_', '-')} is for `simulate {owner}` only.")


def _heading(folder: Path | None) -> str:
    return f"{folder.resolve().name if folder else 'config'}/"
