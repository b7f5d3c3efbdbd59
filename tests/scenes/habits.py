"""What a player does in either game, and what is then on disk."""

import json

from dicebones.tools._remote.playing import perform, useful_actions

PAD_X, PAD_Y = 2, 3


def start(remote, game, seed=11, actions=2):
    """Open a game and make its first moves."""
    remote.open({"format": 1, "game": game, "seed": seed})
    play(remote, actions)


def play(remote, actions):
    for _ in range(actions):
        remote.settle()
        report = remote.report()
        perform(remote, report["game"], useful_actions(report)[0])
    remote.settle()


def position(remote):
    return remote.report() | {"messages": []}


def files(home):
    return {path.name: path.read_text() for path in home.iterdir()}


def saved(home, game):
    return json.loads((home / f"{game}.json").read_text())


def breathe(remote):
    """Wait until a press no longer counts as the second half of a double tap."""
    remote.seconds(0.5)


def button(remote, text):
    """The middle of the frontmost button whose text has this in it."""
    buttons = [each for each in remote.controls() if "Button" in each.kind and text in each.text]
    return buttons[-1].rect.centre


def press_on_card(remote, game, text):
    card = f"{game.title()}Card"
    (found,) = [each for each in remote.controls() if card in each.path and each.text == text]
    remote.click(found.rect.centre, frames=3)


def type_seed(remote, text):
    (field,) = [widget for widget in remote.controls() if widget.kind == "LineEdit"]
    remote.click(field.rect.centre)
    for character in text:
        remote.key(character)
