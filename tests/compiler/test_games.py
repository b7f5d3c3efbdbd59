"""The games' rules, compiled, do exactly what they do under CPython."""

import json
import shutil

import pytest

from tests.compiler.support import HERE, outputs_in_both_runtimes
from tests.logic.bad_files import IMPOSSIBLE, damaged_files
from tests.logic.catalogue import read_catalogue
from tests.logic.support import FIXTURES, text_of

pytestmark = pytest.mark.slow

CATALOGUE = read_catalogue()
REFUSED = [text_of(file) for file, *_ in IMPOSSIBLE]
SAVES = [path.read_text() for path in sorted(FIXTURES.glob("format-1/[ld]*.json"))]


@pytest.fixture(scope="module")
def outputs(tmp_path_factory, release_template):
    folder = shutil.copytree(HERE / "game_programs", tmp_path_factory.mktemp("both") / "games")
    replays = [text_of(entry["file"]) for entry in CATALOGUE]
    strains = [r'"\u0000"', r'"\ud800"', r'"\udc00"', "[" * 5000, "9" * 30, "1e999", "NaN"]
    texts = [*replays, *REFUSED, *SAVES, *strains, *damaged_files(seed=1, count=300)]
    (folder / "file_texts.py").write_text(f"TEXTS = {texts!r}\n", "utf-8")
    return outputs_in_both_runtimes(folder, ["seeded_games", "game_files"])


def endings(lines, game):
    return [(report, save) for report, save in map(json.loads, lines) if report["game"] == game]


@pytest.mark.parametrize(
    ("game", "result", "results"),
    [("ludo", "winner", {"red", "green"}), ("dungeon", "outcome", {"died", "escaped"})],
)
def test_200_seeded_games_end_in_identical_states(outputs, game, result, results):
    interpreted, compiled = (endings(lines, game) for lines in outputs["seeded_games"])
    assert len(compiled) >= 200
    assert {report[result] for report, _ in compiled} == results
    assert compiled == interpreted


def test_the_catalogue_keeps_its_meaning_compiled(outputs):
    _, compiled = outputs["game_files"]
    reports = [json.loads(line) for line in compiled[: len(CATALOGUE)]]
    assert reports == [entry["ending"] for entry in CATALOGUE]


def test_impossible_files_are_refused_compiled(outputs):
    _, compiled = outputs["game_files"]
    answers = [json.loads(line) for line in compiled[len(CATALOGUE) :][: len(REFUSED)]]
    assert [type(answer) for answer in answers] == [str] * len(REFUSED)


def test_saves_and_damaged_files_get_the_same_answers(outputs):
    interpreted, compiled = outputs["game_files"]
    assert len(compiled) > 400
    assert compiled == interpreted
