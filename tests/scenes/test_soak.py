import resource
from pathlib import Path

import pytest

from dicebones.tools._remote.soak import Soak

pytestmark = pytest.mark.slow

OBJECTS, NODES, ORPHANS = 7, 9, 10


@pytest.mark.parametrize(("game", "seed"), [("ludo", 1), ("dungeon", 2)])
def test_random_input_breaks_nothing(launch, tmp_path, game, seed):
    soak = Soak(launch(home=tmp_path, args=[f"--game={game}", f"--seed={seed}"]), tmp_path, seed)
    for _ in range(1000):
        soak.step()
    assert soak.tally[f"{game} checks"] > 0
    assert soak.tally["games had back"] > 0


def restart_in_mid_move(remote, key, times):
    for index in range(times):
        remote.key(key, frames=index % 3)
        remote.key("R", frames=index % 2)


@pytest.mark.parametrize(("game", "key"), [("ludo", "Space"), ("dungeon", "Right")])
def test_many_restarts_leave_nodes_and_memory_flat(launch, game, key, repeats):
    remote = launch(args=[f"--game={game}"])
    remote.prefer(sound=False)  # A sound lasts in real time, so its objects come and go at will.
    monitors = [f"Performance.get_monitor({kind})" for kind in (OBJECTS, NODES, ORPHANS)]

    def footprint():
        # The same last game each time, so that the same actors are counted.
        remote.eval("seed(1)")
        remote.key("R")
        remote.seconds(10)
        pages = int(Path(f"/proc/{remote.link.pid}/statm").read_text().split()[1])
        return remote.eval_all(monitors), pages * resource.getpagesize()

    restart_in_mid_move(remote, key, 50)
    counts, memory = footprint()
    restart_in_mid_move(remote, key, repeats(1000))
    later_counts, later_memory = footprint()
    assert later_counts == counts
    assert later_memory - memory < 2_000_000
