import pytest

from tests.logic.catalogue import SEEDS, read_catalogue
from tests.logic.support import opened, replayed

ENTRIES = {(entry["file"]["game"], entry["file"]["seed"]): entry for entry in read_catalogue()}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["ludo", "dungeon"])
def test_a_shared_seed_keeps_its_meaning(game, seed):
    entry = ENTRIES[game, seed]
    assert opened(entry["file"]).report() == entry["opening"]
    assert replayed(entry["file"]) == entry["ending"]
