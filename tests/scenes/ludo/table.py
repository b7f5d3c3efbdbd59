"""Short ways to set up and look at the Ludo scene."""

from dicebones.ludo.board import HOME, Side
from dicebones.tools._remote import ludo_view
from dicebones.tools._remote.ludo_view import node

RED, GREEN = Side.RED, Side.GREEN


def game_file(red=(), green=(), turn="red", roll=None, dice=None, opponent="classic"):
    """Tokens that are not listed are at home. With `roll`, a token is to be chosen."""
    state = {"turn": turn, "red": [*red, *[HOME] * 4][:4], "green": [*green, *[HOME] * 4][:4]}
    if roll:
        state |= {"phase": "choose", "roll": roll}
    file = {"format": 1, "game": "ludo", "opponent": opponent, "state": state}
    return file | ({"dice": dice} if dice else {})


def set_up(remote, **position):
    remote.open(game_file(**position))
    remote.settle()


def play(remote, *actions):
    for action in actions:
        ludo_view.perform(remote, action)
        remote.settle()
        assert ludo_view.faults(remote) == []


def status(remote):
    """What last happened, then what to do now."""
    return " ".join(each.text for each in remote.controls() if "/Story/" in each.path)


def position(remote, expression):
    return remote.eval(expression + ".global_position")


def watch(remote, expression, frames):
    """The expression's value in each of the coming frames."""
    values = []
    for _ in range(frames):
        remote.frames(1)
        values.append(remote.eval(expression))
    return values


def previewed(remote):
    """Where the landing frame is, or None if it is hidden."""
    target = node("Preview/Target")
    return position(remote, target) if remote.eval(target + ".is_visible_in_tree()") else None
