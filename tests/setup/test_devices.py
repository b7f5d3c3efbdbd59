"""The game on other systems' screens and folders. The editor's engine takes any feature tag."""

import pytest

from dicebones.tools._remote.client import connect
from tests.playing import DUNGEON_RUN, next_action, session_of

SCREEN = 'root.get_node("Screen")'


@pytest.fixture(scope="module")
def phone(engine, tmp_path_factory):
    """It keeps its saves in a new folder, named as Windows would."""
    home = tmp_path_factory.mktemp("phone") / "new/saves"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GODOT_EDITOR_CUSTOM_FEATURES", "mobile")
        with connect(home=str(home).replace("/", "\\")) as remote:
            patch.undo()
            yield remote, home


def test_a_folder_named_with_backslashes_is_made(phone):
    remote, home = phone
    remote.open(DUNGEON_RUN)
    remote.key(next_action(session_of(DUNGEON_RUN)).title())
    remote.settle()
    assert (home / "dungeon.json").exists()


def test_a_notch_that_moves_without_a_resize_is_followed(phone):
    remote, _ = phone
    remote.resize(844, 390, insets=(47, 0, 0, 0))
    assert remote.eval(f"{SCREEN}.safe_rect().position.x") == 47
    remote.eval(f'{SCREEN}.set("_is_simulated", false)')  # This device has no notch on the left.
    remote.frames(40)
    assert remote.eval(f"{SCREEN}.safe_rect().position.x") == 0


@pytest.mark.slow
def test_the_window_opens_as_large_on_a_dense_screen_as_the_desktop_allows(engine):
    with connect(windowed=True) as remote:

        def opened(width, height, pixel_ratio):
            remote.eval(f"root.set_size(Vector2i({width}, {height}))")
            remote.eval(f"{SCREEN}._enlarge_window({pixel_ratio})")
            return remote.eval("[root.size.x, root.size.y]")

        assert opened(1280, 720, 1.0) == [1280, 720]
        assert opened(800, 600, 1.5) == [800, 600]  # The user has asked for that size.
        assert opened(1280, 720, 1.5) == [1920, 1080]
        assert remote.eval("[root.position.x, root.position.y]") == [320, 740]
        assert opened(1280, 720, 2.0) == [2304, 1296]  # The virtual screen is 2560 wide.
