"""Waiting for animations. Like every file that imports a node script, this runs in the engine."""

import pytest

from dicebones.nodes.playback import Playback
from godot import Engine


@pytest.fixture
def playback(stage):
    return stage.add(Playback())


async def test_a_pause_takes_its_time(playback):
    began = Engine.get_process_frames()
    assert await playback.wait(0.5)
    assert Engine.get_process_frames() - began == pytest.approx(30, abs=1)


async def test_cancelling_ends_a_pause_with_false(playback, stage):
    stage.tree.create_timer(0.1).timeout.connect(playback.cancel)
    assert not await playback.wait(600)
    assert playback.is_idle()
