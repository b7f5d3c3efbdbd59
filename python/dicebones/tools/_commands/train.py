"""`dicebones train`."""

import os
from pathlib import Path

import click

from dicebones.tools._errors import UserError
from dicebones.tools._options import SEED
from dicebones.tools._paths import ROOT
from dicebones.tools._progress_bar import progress_bar

_SHIPPED_WEIGHTS = ROOT / "python" / "dicebones" / "ludo" / "master" / "weights.py"
_THREAD_VARIABLES = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


@click.command()
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="N")
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    default=600,
    show_default=True,
    metavar="N",
    help="How long to train. A round is 32,768 positions.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_SHIPPED_WEIGHTS,
    metavar="FILE",
    help="Write the weights here, instead of over the game's.",
)
def command(seed: int, rounds: int, out: Path) -> None:
    """Train the network of Ludo's master opponent by self-play."""
    if not os.access(out.parent, os.W_OK):
        raise UserError(f"Cannot write {out}: its folder is missing or read-only.")
    # More threads would reorder the sums, and so change the weights. NumPy reads these on import.
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))
    from dicebones.tools._training.self_play import train
    from dicebones.tools._training.weights_module import weights_module

    with progress_bar("Training", rounds) as show:
        model = train(seed, rounds, show)
    out.write_text(weights_module(model.layers, seed, rounds), encoding="utf-8", newline="\n")
    print(out)
