import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from dicebones.core.rng import MAX_SEED
from dicebones.tools._commands.simulate import command
from dicebones.tools._options import CONFIG_VARIABLE
from dicebones.tools._paths import ROOT

DEADLY = """
grid: {width: 9, height: 5}
rooms: {min_count: 2, max_count: 2}
player: {max_hp: 1}
enemies: {count: 8, hp: 50, min_spawn_distance: 1}
"""


@pytest.fixture
def folder(tmp_path):
    def write(name, game, text):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{game}.yaml").write_text(text)
        return tmp_path / name

    return write


def simulate(words, *more, charset="utf-8"):
    runner = CliRunner(charset, env={CONFIG_VARIABLE: None, "COLUMNS": "80"})
    arguments = [*words.split(), *map(str, more), "--jobs", "1"]
    return runner.invoke(command, arguments, catch_exceptions=False).stdout


def figures(words, *more):
    return json.loads(simulate(words, *more, "--json"))["figures"]


def in_a_process(words):
    arguments = [sys.executable, "-m", "dicebones", "simulate", *words.split()]
    return subprocess.run(arguments, cwd=ROOT / "python", capture_output=True, text=True)


def holds(figure, known):
    low, high = figure["interval"]
    return low <= known <= high


def test_classic_games_agree_with_the_known_figures():
    ludo = figures("ludo --games 2000")
    known = {"red_wins": 0.511, "rolls": 97.6, "captures": 2.0, "dead_rolls": 0.238}
    assert [name for name in known if not holds(ludo[name], known[name])] == []
    assert ludo["red_wins"]["count"] + ludo["green_wins"]["count"] == 2000
    assert sum(ludo["rolls"]["histogram"].values()) == 2000


def test_classic_beats_random_as_often_as_is_known():
    as_red = figures("ludo --games 700 --green random")["red_wins"]["value"]
    as_green = figures("ludo --games 700 --red random")["green_wins"]["value"]
    assert (as_red + as_green) / 2 == pytest.approx(0.716, abs=0.024)


def test_the_dungeon_bots_win_as_often_as_is_known():
    rush = figures("dungeon --games 300")
    assert holds(rush["wins"], 0.72)
    assert list(rush["rooms"]["histogram"]) == ["5", "6", "7", "8", "9"]
    assert sum(rush["hp_left"]["histogram"].values()) == rush["wins"]["count"]
    assert rush["winnable"]["count"] == 300
    assert holds(figures("dungeon --games 100 --bot careful")["wins"], 0.975)


@pytest.mark.parametrize("words", ["ludo --games 60 --red random", "dungeon --games 30"])
def test_the_seed_alone_decides_the_result(words):
    spread = in_a_process(f"{words} --seed 7 --json --jobs 3")
    assert spread.stdout == simulate(words, "--seed", 7, "--json")
    assert json.loads(spread.stdout)["figures"] != figures(words, "--seed", 1000)
    assert spread.stderr.count("Playing: ") == 10


def test_seeds_wrap_round_after_the_largest():
    def rolls(seed, games):
        return set(figures("ludo --seed", seed, "--games", games)["rolls"]["histogram"])

    assert rolls(MAX_SEED, 2) == rolls(MAX_SEED, 1) | rolls(0, 1)


def test_against_measures_both_tunings_and_their_difference(folder):
    safe = folder("safe", "ludo", f"rules: {{safe_tiles: {list(range(24))}}}")
    report = json.loads(simulate("ludo --games 50 --json --against", safe))
    assert report["figures"] == figures("ludo --games 50")
    assert report["against"] == figures("ludo --games 50 --config", safe)
    assert report["against"]["captures"]["histogram"] == {"0": 50}
    assert report["change"]["captures"]["value"] == -report["figures"]["captures"]["value"] < 0


def test_the_second_tuning_is_not_laid_over_the_first(folder):
    first, second = folder("a", "ludo", "rules: {enter_roll: 1}"), folder("b", "ludo", "")
    report = json.loads(simulate("ludo --games 20 --json --config", first, "--against", second))
    assert report["against"] == figures("ludo --games 20") != report["figures"]


def test_lost_dungeons_are_proven_or_counted_apart(folder):
    deadly = folder("deadly", "dungeon", DEADLY)
    proven = figures("dungeon --games 4 --config", deadly)
    assert (proven["unwinnable"]["seeds"], proven["undecided"]["count"]) == ([0, 1, 2, 3], 0)
    assert proven["hp_left"] == {"value": None, "interval": None, "histogram": {}}
    unsearched = figures("dungeon --games 4 --search-limit 0 --config", deadly)
    assert (unsearched["unwinnable"]["count"], unsearched["undecided"]["count"]) == (0, 4)


def test_the_table_shows_values_intervals_and_histograms():
    wins = figures("ludo --games 40")["red_wins"]
    rows = {line[:12].strip(): line for line in simulate("ludo --games 40").splitlines()}
    assert f"{wins['value']:.2%}" in rows["Red wins"]
    assert "{:.2%} to {:.2%}".format(*wins["interval"]) in rows["Red wins"]
    assert "█" in rows["Rolls a game"]


def test_two_tunings_fit_side_by_side_on_a_terminal_without_unicode(folder):
    deadly = folder("[deadly]", "dungeon", DEADLY)
    table = simulate("dungeon --games 1 --against", deadly, charset="ascii")
    lines = table.splitlines()
    assert lines[1].replace("|", " ").split() == ["config/", "[deadly]/", "Change"]
    assert lines[-1] == "Proven unwinnable in [deadly]/: 1; try --seed 0"
    assert "@" in table


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ludo --games 0", "--games"),
        ("ludo --bot rush", "--bot is for `simulate dungeon` only"),
        ("dungeon --green master", "--green is for `simulate ludo` only"),
        ("ludo --against {folder}", "ludo.yaml:1"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(folder, words, cause):
    result = in_a_process(words.format(folder=folder("bad", "ludo", "rules: {enter_roll: 7}")))
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Playing" not in result.stderr
