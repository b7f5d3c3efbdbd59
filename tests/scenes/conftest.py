"""Fixtures that play the real scenes, under CPython and compiled."""

import functools
from contextlib import ExitStack
from pathlib import Path

import pytest

from dicebones.tools._remote import client
from dicebones.tools._remote.client import connect


class SharedGames:
    """One engine for each runtime and kind of window, since starting one takes a second or so."""

    def __init__(self):
        self._running = {}

    def get(self, runtime, windowed):
        key = (runtime, windowed)
        if key in self._running and not self._running[key][1].link.is_healthy():
            stack, remote = self._running.pop(key)
            remote.link.kill()
            stack.close()
        if key not in self._running:
            stack = ExitStack()
            game = connect(windowed=windowed, exported=runtime == "compiled")
            self._running[key] = stack, stack.enter_context(game)
        remote = self._running[key][1]
        remote.eval('root.get_node("Notices").hide()')
        remote.prefer()
        remote.speak("en")
        remote.focus(True, frames=0)
        remote.resize(1280, 720)
        return remote

    def close(self):
        with ExitStack() as everything:
            for stack, _ in self._running.values():
                everything.push(stack)


@pytest.fixture(scope="session", autouse=True)
def _look_for_changed_sources_once():
    """Doing so before every launch would take a third of its time."""
    find_command = client._game_command
    standard_command = functools.cache(lambda exported: find_command(exported, None))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            client,
            "_game_command",
            lambda exported, config: (
                find_command(exported, config) if config else standard_command(exported)
            ),
        )
        yield


@pytest.fixture(scope="session")
def shared_games():
    games = SharedGames()
    yield games
    games.close()


@pytest.fixture(params=["python", "compiled"])
def runtime(request):
    return request.param


@pytest.fixture
def remote(shared_games, runtime):
    """The game without a renderer."""
    return shared_games.get(runtime, windowed=False)


@pytest.fixture
def window(shared_games, runtime):
    """The game in a window, for pixels and draw calls."""
    return shared_games.get(runtime, windowed=True)


@pytest.fixture
def launch(runtime):
    """Starts a game of the test's own. It takes the arguments of `connect`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            connect(exported=runtime == "compiled", **options)
        )


@pytest.fixture
def home(remote):
    """The folder that `remote` saves in, emptied. The game is at its menu."""
    folder = Path(remote.eval('OS.get_environment("DICEBONES_HOME")'))
    remote.open_menu()
    for file in folder.glob("*"):
        file.unlink()
    remote.open_menu()
    return folder
