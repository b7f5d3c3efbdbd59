"""The game is killed at random moments, while it saves as fast as it can."""

import json
import random
import time

import pytest

from dicebones.tools._remote import client
from dicebones.tools._remote.wire import event
from tests.scenes.positions import CORRIDOR

pytestmark = pytest.mark.slow

PACING = {
    "format": 1,
    "game": "dungeon",
    "state": CORRIDOR,
}


def steps_saved(home):
    save = json.loads((home / "dungeon.json").read_text())
    return len(save.get("history", {}).get("played", "")), save["state"]["player"]


@pytest.mark.parametrize("exported", [False, True])
def test_a_killed_game_resumes_with_every_acknowledged_step(tmp_path, exported, repeats):
    moments = random.Random(exported)
    (tmp_path / "dungeon.json").write_text(json.dumps(PACING))
    steps = 0
    for _ in range(repeats(100)):
        with client.connect(exported=exported, home=tmp_path, args=["--game=dungeon"]) as remote:
            assert remote.report()["player"] == [1 + steps % 2, 1]
            there_and_back = ["D", "A"] if steps % 2 == 0 else ["A", "D"]
            remote.key(there_and_back[0], frames=0)
            presses = [
                event("InputEventKey", physical_keycode=ord(key), pressed=True)
                for key in reversed(there_and_back)
            ]
            remote.link.post(f"[{', '.join(f'send({press})' for press in presses * 100)}]")
            time.sleep(moments.uniform(0.002, 0.04))
            remote.link.kill()
        acknowledged = steps + 1
        steps, player = steps_saved(tmp_path)
        assert steps >= acknowledged
        assert player == [1 + steps % 2, 1]
    assert not list(tmp_path.glob("kept-*"))
