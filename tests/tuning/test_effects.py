"""Every rule value changes play. The scene tests show the same for `timing`."""

import json
from dataclasses import asdict

import pytest
import yaml

from dicebones.dungeon.session import new_dungeon
from dicebones.ludo.session import new_ludo
from dicebones.tools._errors import UserError
from dicebones.tools._tuning import CONFIG_VARIABLE, load_tuning
from dicebones.tools._tuning.folders import BASE_VARIABLE, PROJECT_CONFIG, base_config
from dicebones.tools.tuning_hook import tuning_json
from dicebones.tuning import Tuning, read_tuning
from tests.logic.support import STANDARD, opened, take_one_action

CHANGES = {
    "ludo.rules.enter_roll": 5,
    "ludo.rules.safe_tiles": [0, 12],
    "ludo.rules.three_sixes": True,
    "ludo.rules.blockades": True,
    "ludo.ai.preference": ["furthest"],
    "dungeon.grid.width": 31,
    "dungeon.grid.height": 21,
    "dungeon.rooms.min_count": 8,
    "dungeon.rooms.max_count": 6,
    "dungeon.rooms.min_size": 2,
    "dungeon.rooms.max_size": 4,
    "dungeon.player.max_hp": 30,
    "dungeon.player.damage": 5,
    "dungeon.enemies.count": 2,
    "dungeon.enemies.hp": 9,
    "dungeon.enemies.damage": 1,
    "dungeon.enemies.min_spawn_distance": 8,
    "dungeon.potions.count": 5,
    "dungeon.potions.heal": 1,
}


def paths(data):
    return {
        f"{game}.{section}.{key}"
        for game, sections in data.items()
        for section, values in sections.items()
        for key in values
    }


KEYS = paths(asdict(Tuning()))
TIMINGS = sorted(key for key in KEYS if ".timing." in key)


def changed(load, path, value):
    game, section, key = path.split(".")
    return game, load(json.dumps({section: {key: value}}), f"{game}.yaml")


def start(game, seed, tuning):
    return new_ludo(seed, tuning.ludo) if game == "ludo" else new_dungeon(seed, tuning.dungeon)


def story(session):
    reports = [session.report()]
    while not session.is_over:
        legal = reports[-1].get("legal")
        if legal and not session.is_ai_turn:  # Classic runs one token at a time, and never pairs.
            session.move(legal[len(reports) % len(legal)])
        else:
            take_one_action(session)
        reports.append(session.report())
    return reports


def test_config_lists_every_value_and_each_is_tested():
    files = {path.stem: yaml.safe_load(path.read_text()) for path in PROJECT_CONFIG.glob("*.yaml")}
    assert paths(files) == KEYS == {*CHANGES, *TIMINGS}


@pytest.mark.parametrize(("path", "value"), CHANGES.items())
def test_a_rule_value_changes_play_and_is_kept_in_saves(load, path, value):
    game, tuning = changed(load, path, value)
    seeds = range(20)
    assert any(story(start(game, n, tuning)) != story(start(game, n, STANDARD)) for n in seeds)
    assert opened(start(game, 0, tuning).save_text()).tuning == getattr(tuning, game)


@pytest.mark.parametrize("path", TIMINGS)
def test_a_time_reaches_node_scripts_through_the_hook(load, folder, monkeypatch, path):
    changed(load, path, 7.25)
    monkeypatch.setenv(CONFIG_VARIABLE, str(folder))
    game, section, key = path.split(".")
    expected = asdict(load_tuning())
    expected[game][section][key] = 7.25
    assert asdict(read_tuning(tuning_json())) == expected


def test_the_hook_gives_config_when_there_is_no_overlay(monkeypatch):
    monkeypatch.delenv(BASE_VARIABLE)
    assert base_config() == PROJECT_CONFIG
    assert read_tuning(tuning_json()) == load_tuning(config=PROJECT_CONFIG)


def test_another_folder_can_stand_in_for_config(config, monkeypatch):
    (config / "dungeon.yaml").write_text("player: {max_hp: 31}")
    monkeypatch.setenv(BASE_VARIABLE, str(config))
    assert read_tuning(tuning_json()).dungeon.player.max_hp == 31


def test_the_hook_raises_with_the_place_of_a_mistake(folder, monkeypatch):
    (folder / "ludo.yaml").write_text("rules:\n  enter_roll: 0")
    monkeypatch.setenv(CONFIG_VARIABLE, str(folder))
    with pytest.raises(UserError, match=r"ludo\.yaml:2: rules\.enter_roll"):
        tuning_json()


def test_the_shipped_reader_checks_what_it_is_handed():
    assert read_tuning('{"ludo": {"rules": {"enter_roll": 9}}}').place == "ludo.rules.enter_roll"
    assert read_tuning("").cause == "the file is empty"
