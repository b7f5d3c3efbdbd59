"""`dicebones pictures`."""

import click

from dicebones.tools._paths import ROOT
from dicebones.tools._progress import step
from dicebones.tools._remote.client import connect
from dicebones.tools._remote.pictures import make_film, make_menu_cards, make_stills

# The menu comes first, because the README shows it.
_KINDS = {
    "menu": (make_menu_cards, "assets/menu"),
    "stills": (make_stills, "docs/pictures"),
    "film": (make_film, "docs/pictures"),
}


@click.command()
@click.argument("kinds", type=click.Choice(list(_KINDS)), nargs=-1)
def command(kinds: tuple[str, ...]) -> None:
    """Take the pictures of the menu and the README again."""
    for kind in kinds or _KINDS:
        make, folder = _KINDS[kind]
        (ROOT / folder).mkdir(parents=True, exist_ok=True)
        with connect(windowed=True) as remote, step(f"Taking pictures ({kind})"):
            make(remote, ROOT / folder)
