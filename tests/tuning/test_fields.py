"""One field is all that a value needs."""

import json
from dataclasses import dataclass, field

import pytest

from dicebones.core._schema import read_fields, spec, write_fields
from dicebones.core.field import Field
from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._paths import ROOT
from dicebones.tools._tuning.reference import reference_files, schema_of
from dicebones.tuning import Tuning


@dataclass(frozen=True)
class Traps:
    count: int = field(default=2, metadata=spec("How many", 0, 9))
    reach: float = field(default=1.5, metadata=spec("How far", 1, 4, "cells", is_later=True))


def problems(data, base):
    root = Field(data, "", [])
    read_fields(root, base)
    root.reject_unknown_keys()
    return [problem.text for problem in root.problems]


def test_a_new_field_is_read_checked_saved_and_described():
    assert read_fields(Field({"reach": 3}, "", []), Traps(count=5)) == Traps(5, 3.0)
    assert problems({"count": 10, "reach": 0.5}, Traps()) == [
        "count: expected a whole number from 0 to 9, found 10",
        "reach: expected a number of cells from 1 to 4, found 0.5",
    ]
    assert write_fields(Traps()) == {"count": 2}
    assert write_fields(Traps(reach=2.0)) == {"count": 2, "reach": 2.0}
    assert schema_of(Traps())["properties"]["reach"] == {
        "description": "How far. Allowed: 1 to 4 cells.",
        "default": 1.5,
        "type": "number",
        "minimum": 1,
        "maximum": 4,
    }


def test_a_wrong_value_leaves_the_one_beneath_it():
    root = Field({"rules": {"enter_roll": 9, "blockades": 2}}, "", [])
    assert read_fields(root, LudoTuning()) == LudoTuning()


def test_the_schemas_and_tables_are_up_to_date():
    stale = [
        path.name for path, text in reference_files().items() if path.read_text("utf-8") != text
    ]
    assert not stale, "run ./run schema"


@pytest.mark.parametrize("game", ["ludo", "dungeon"])
def test_the_schema_that_a_file_names_has_the_readers_ranges(game):
    named = (ROOT / "config" / f"{game}.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    sections = json.loads((ROOT / "config" / named).read_text())["properties"]
    ranges = [
        (section, key, value["minimum"], value["maximum"])
        for section, keys in sections.items()
        for key, value in keys["properties"].items()
        if "maximum" in value
    ]
    assert len(ranges) >= 8
    for section, key, low, high in ranges:
        refused = [
            bool(problems({section: {key: number}}, getattr(Tuning(), game)))
            for number in (low - 1, low, high, high + 1)
        ]
        assert refused == [True, False, False, True], key
