"""A Ludo token by itself."""

import pytest

from godot import Vector3


@pytest.fixture
def token(stage):
    return stage.add("res://scenes/ludo/token.tscn")


def test_a_hop_ends_on_its_cell(stage, token):
    cell = Vector3(2, 0, 1)
    hop = token.hop(cell, 1.0, seconds=0.5)
    stage.wait(0.25)
    assert 0 < token.position.distance_to(cell) < cell.length()
    stage.until(hop.finished)
    assert token.position.is_equal_approx(cell)


def test_a_captured_token_flies_to_where_the_scene_put_it(stage, token):
    token.stand(Vector3(5, 0, 5), 0.5)
    stage.until(token.fly_home(0.2).finished)
    assert (token.position, token.scale) == (Vector3.ZERO, Vector3.ONE)
