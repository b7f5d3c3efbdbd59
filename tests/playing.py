"""Plays a real build from outside: input goes in, and its save files say what happened.

Every save is compared with what the rules give under CPython for the same actions.
"""

import json
import signal
import subprocess
import time
from contextlib import contextmanager

from dicebones.games import open_game
from dicebones.ludo.session import ROLL, LudoSession
from dicebones.tools._balance.routes import Routes
from dicebones.tools._remote.link import without_template_noise
from dicebones.tuning import Tuning
from tests.checkouts import finish, wait_for

DUNGEON_RUN = {"format": 1, "game": "dungeon", "seed": 7}
LUDO_ENDING = {
    "format": 1,
    "game": "ludo",
    "state": {"turn": "red", "red": [27, 27, 27, 20], "green": [2, -1, -1, -1]},
    "dice": [3, 2, 5, 6, 1, 4, 4],
}
"""Red moves, misses a turn and wins. In between, the AI moves and leaves home."""

_RETRY_SECONDS = 0.5
_MOST_SECONDS = 180
_NO_SOUND_CARD = 'ERROR: Condition "status < 0" is true. Returning: ERR_CANT_OPEN'
_X_KEYS = {"up": "Up", "down": "s", "left": "Left", "right": "d"}


def session_of(game_file):
    session = open_game(json.dumps(game_file), Tuning())
    assert session.play_pending() is None
    return session


def actions_in(save):
    return json.loads(session_of(save).recording_text())["actions"]


def next_action(session):
    """The one that gets on with the game."""
    if isinstance(session, LudoSession):
        return session.game.legal[0] if session.game.legal else ROLL
    return Routes(session.game.level).ways[session.game.player][0][0].value


def play(start, read, perform, until=lambda actions: False):
    """Play the game file `start` to its end, or `until` some actions. Return the rules' session.

    `read(name)` gives a parsed file of the player's or None. `perform(session, action)` sends
    input, again if need be: a game takes none while it loads, and Ludo none while it animates.
    """
    game, deadline, sent = start["game"], time.monotonic() + _MOST_SECONDS, []
    while (recording := read(f"last-{game}.json")) is None:
        assert time.monotonic() < deadline, f"The game took no notice of {sent[-1:]}"
        save = read(f"{game}.json")
        if save is None or save["state"].get("turn") != "green":
            actions = actions_in(save) if save else []
            session = session_of({**start, "actions": actions})
            assert save in (None, json.loads(session.save_text()))
            if until(actions):
                return session
            sent.append(next_action(session))
            perform(session, sent[-1])
        _await_change(read, f"{game}.json", save)
    session = session_of({**start, "actions": recording["actions"]})
    assert session.is_over
    assert recording == json.loads(session.recording_text())
    unmatched = iter(sent)
    assert all(action in unmatched for action in recording["actions"]), "It did something else"
    return session


def _await_change(read, name, before):
    retry_at = time.monotonic() + _RETRY_SECONDS
    wait_for(lambda: read(name) != before or time.monotonic() > retry_at)


@contextmanager
def stopped_afterwards(process):
    """Yield a running game, then end it, and fail if it logged an error."""
    try:
        yield process
    finally:
        process.send_signal(signal.SIGTERM)
        result = finish(process)
        print(result.stdout, result.stderr)
    log = "\n".join(without_template_noise(result.stderr.replace(_NO_SOUND_CARD, "").splitlines()))
    assert "ERROR" not in log
    assert "Traceback" not in log


def play_in_window(start, process, saves, display, xdotool):
    """Play with real key presses in the window that `process` opens on the X display."""

    def x(*arguments):
        command = [xdotool, *arguments]
        return subprocess.run(command, env=display, capture_output=True, text=True).stdout.split()

    def read(name):
        assert process.poll() is None, "The game has quit"
        try:
            return json.loads((saves / name).read_text())
        except FileNotFoundError:
            return None

    def perform(_session, action):
        # There is no window manager to give the focus. A small window draws much faster.
        for window in x("search", "--onlyvisible", "--name", "Dice & Bones"):
            x("windowsize", window, "480", "360", "windowfocus", window)
            x("key", _X_KEYS.get(action, "space"))

    return play(start, read, perform)
