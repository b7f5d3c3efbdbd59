"""The catalogue of seeds: what 25 Ludo games and 25 dungeons must keep meaning.

After a deliberate change, rewrite it with `python -m tests.logic.catalogue`.
"""

import json

from dicebones.core.rng import MAX_SEED
from tests.logic.support import FIXTURES, finished, opened

PATH = FIXTURES / "catalogue.jsonl"
SEEDS = [*range(22), 1971, 123_456_789, MAX_SEED]


def entry(game, seed):
    """A game file with a seed and no state, and its reports before and after the actions."""
    file = {"format": 1, "game": game, "seed": seed}
    played = finished(opened(file))
    return {
        "file": file | {"actions": json.loads(played.recording_text())["actions"]},
        "opening": opened(file).report(),
        "ending": played.report(),
    }


def read_catalogue():
    return [json.loads(line) for line in PATH.read_text().splitlines()]


if __name__ == "__main__":
    entries = [entry(game, seed) for game in ("ludo", "dungeon") for seed in SEEDS]
    PATH.write_text("".join(json.dumps(item, separators=(",", ":")) + "\n" for item in entries))
