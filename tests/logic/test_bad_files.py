import pytest

from dicebones.core.problem import FileError, IllegalActionError, NewerFormatError, Problem
from dicebones.games import load_game, open_game
from tests.logic.bad_files import IMPOSSIBLE, damaged_files
from tests.logic.support import STANDARD, ludo_file, opened, refusal, text_of


@pytest.mark.parametrize(("file", "place", "cause"), IMPOSSIBLE)
def test_an_impossible_file_is_refused_with_its_cause(file, place, cause):
    problem = refusal(file)
    assert problem.place == place
    assert cause in problem.cause
    assert not problem.newer_format


def test_a_newer_format_is_told_apart_from_damage():
    problem = refusal({"format": 2, "game": "chess", "clock": 60})
    assert problem.newer_format
    assert "newer version" in problem.cause


def test_a_damaged_file_is_refused_or_else_plays_and_saves():
    refused = 0
    for text in damaged_files(seed=1, count=1500):
        session = open_game(text, STANDARD)
        problem = session if isinstance(session, Problem) else session.play_pending()
        if problem is None:
            assert opened(session.save_text()).save_text() == session.save_text(), text
        else:
            assert 0 < len(problem.text) < 300
            refused += 1
    assert 500 < refused < 1400


@pytest.mark.parametrize(
    ("change", "kind", "place"),
    [
        ({"seed": -1}, FileError, "seed"),
        ({"format": 2}, NewerFormatError, "format"),
        ({"actions": [0]}, IllegalActionError, "actions[0]"),
    ],
)
def test_each_kind_of_mistake_has_its_exception(change, kind, place):
    with pytest.raises(FileError) as refused:
        load_game(text_of(ludo_file() | change), STANDARD).catch_up()
    assert (refused.type, refused.value.problem.place) == (kind, place)
    assert str(refused.value) == refusal(ludo_file() | change).text
