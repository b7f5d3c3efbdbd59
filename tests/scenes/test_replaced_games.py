"""A game that a new one replaces can be had back, exactly as it was."""

import pytest

from tests.scenes.habits import (
    PAD_X,
    PAD_Y,
    breathe,
    button,
    files,
    play,
    position,
    press_on_card,
    saved,
    start,
    type_seed,
)

in_both_games = pytest.mark.parametrize("game", ["ludo", "dungeon"])


def is_undo_offered(remote):
    return any(text.startswith("Undo New Game") for text in remote.texts())


def earlier_games(remote):
    remote.open_menu()
    remote.press("Earlier Games", frames=4)
    breathe(remote)
    return [each.text for each in remote.controls() if "/Games/" in each.path]


@in_both_games
@pytest.mark.parametrize(
    "restart_twice_and_undo",
    [
        pytest.param(lambda remote: [remote.key(key) for key in "RRU"], id="keys"),
        pytest.param(
            lambda remote: [remote.pad_button(each) for each in (PAD_Y, PAD_Y, PAD_X)], id="gamepad"
        ),
        pytest.param(
            lambda remote: [remote.key("R", frames=3), remote.tap(button(remote, "Undo"))], id="tap"
        ),
    ],
)
def test_a_restart_is_undone_at_once(remote, home, game, restart_twice_and_undo):
    start(remote, game)
    before = position(remote), files(home)
    assert not is_undo_offered(remote)
    restart_twice_and_undo(remote)
    assert (position(remote), files(home)) == before
    assert not is_undo_offered(remote)


@in_both_games
def test_undo_keeps_the_moves_made_in_between(remote, home, game):
    start(remote, game)
    first = position(remote)
    remote.key("R")
    play(remote, 1)
    second = position(remote)
    remote.key("U")
    assert position(remote) == first
    remote.key("U")
    assert position(remote) == second


def test_the_offer_ends_after_a_few_moves_but_the_menu_keeps_the_game(remote, home):
    start(remote, "ludo")
    before = position(remote)
    remote.key("R")
    play(remote, 5)
    assert not is_undo_offered(remote)
    assert earlier_games(remote) == ["Ludo Dhaka against Classic AI\nRolls: 1, seed: 11"]
    remote.click(button(remote, "seed: 11"), frames=3)
    assert position(remote) == before


def test_the_last_ten_with_a_move_in_them_are_kept(remote, home):
    for seed in range(1, 14):
        start(remote, "dungeon", seed, actions=1)
        remote.key("R")
        remote.key("R")
    seeds = [int(text.rpartition(" ")[2]) for text in earlier_games(remote)]
    assert seeds == list(range(13, 3, -1))


@pytest.mark.parametrize(
    ("game", "choose"),
    [
        ("ludo", lambda remote: remote.press("Master AI")),
        ("dungeon", lambda remote: type_seed(remote, "11")),
    ],
)
def test_a_new_game_from_the_menu_offers_the_old_one(remote, home, game, choose):
    start(remote, game)
    before = saved(home, game)
    remote.open_menu()
    choose(remote)
    press_on_card(remote, game, "New Game")
    assert saved(home, game)["history"]["played"] == ""
    remote.key("U")
    assert saved(home, game) == before


@in_both_games
def test_a_new_game_is_saved_as_it_starts(remote, home, game):
    press_on_card(remote, game, "New Game")
    assert f"Seed: {saved(home, game)['seed']}" in remote.texts()
    remote.key("R")
    assert list(files(home)) == [f"{game}.json"]


def test_a_link_resumes_its_own_game_and_keeps_any_other(launch, tmp_path):
    def follow(*arguments):
        return launch(home=tmp_path, args=["--game=dungeon", *arguments])

    first = follow("--seed=7")
    play(first, 2)
    before = position(first)
    assert position(follow("--seed=7")) == before
    assert position(follow("--seed=8")) != before
    after_a_reload = launch(home=tmp_path)
    assert earlier_games(after_a_reload) == ["Dungeon Scramble with 20 HP\nMoves: 2, seed: 7"]
    after_a_reload.click(button(after_a_reload, "seed: 7"), frames=3)
    assert position(after_a_reload) == before
