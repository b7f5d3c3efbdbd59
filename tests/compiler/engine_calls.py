"""Calls of the engine, made from its own description, with arguments that suit them or do not.

`python -m tests.compiler.engine_calls FIRST LAST` tries other seeds.
"""

import random
import sys
import tempfile
from pathlib import Path

from godot import _api
from tests.compiler.library_calls import write_accepted
from tests.compiler.support import disagreement, outcomes_in_both_runtimes

SAMPLES = {
    "bool": ["True", "False"],
    "int": ["0", "1", "3", "-1", "2**31", "-(2**31)", "2**40", "Layer.TOP"],
    "float": ["0.0", "0.5", "-2.75", "3", "1e20", "math.nan"],
    "String": ['"tan"', '"red"', "Word.HI"],
    "Vector2": ["Vector2(1.5, -2)", "Vector2()", "Vector2(1e20, 0)"],
    "Vector2i": ["Vector2i(3, -2)", "Vector2i()"],
    "Vector3": ["Vector3(0, 1, 0)", "Vector3(1.5, -2, 4)"],
    "Vector3i": ["Vector3i(3, -2, 1)"],
    "Vector4": ["Vector4(1, 2, 3, 4)"],
    "Rect2": ["Rect2(0, 1, 2, 3.5)"],
    "Rect2i": ["Rect2i(0, 1, 2, 3)"],
    "Color": ["Color(1, 0.5, 0)"],
    "Basis": ["Basis()"],
    "Quaternion": ["Quaternion()"],
    "Plane": ["Plane(0, 1, 0, 2)"],
    "AABB": ["AABB(Vector3(), Vector3(1, 2, 3))"],
    "Transform2D": ["Transform2D(0.5, Vector2(1, 2))"],
    "Transform3D": ["Transform3D()"],
    "PackedVector2Array": ["[Vector2(0, 0), Vector2(4, 0), Vector2(0, 3)]", "[]"],
    "PackedInt32Array": ["[1, 2]", "[2**40]", "(0, 1.5)"],
    "PackedStringArray": ['["a", "b"]'],
    "Dictionary": ['{"a": 1}'],
    "slips": ["None", "(1, 2)", "[(1, 2)]", "Suit.CLUBS", "same", 'b"a"', "Gradient()"],
}
SAMPLES["StringName"] = SAMPLES["NodePath"] = SAMPLES["String"]
ANYTHING = [each for values in SAMPLES.values() for each in values]
VALUE_TYPES = [name for name in SAMPLES if _api.is_value_type(name)]
# These need no tree, and neither draw nor touch a file.
CLASSES = ["Sprite2D", "Line2D", "Timer", "Label", "Camera3D", "Curve", "StyleBoxFlat"]
COMMON = f"""\
import math
from enum import Enum, IntEnum, StrEnum
from typing import Any
import godot
from godot import Gradient, {", ".join([*VALUE_TYPES, *CLASSES])}
class Layer(IntEnum):
    TOP = 2
class Word(StrEnum):
    HI = "gold"
class Suit(Enum):
    CLUBS = 1
def same(value: Any) -> Any: return value
"""


def calls(seed, count):
    chance = random.Random(seed)
    makers = [_constructor, _value_method, _operator, _component, _function, _property]
    return [chance.choice(makers)(chance) for _ in range(count)]


def _argument(chance, wanted):
    wanted = "int" if wanted.startswith(("enum", "bitfield")) else wanted
    suits = wanted in SAMPLES and chance.random() < 0.8
    return _perhaps_vague(chance, chance.choice(SAMPLES[wanted] if suits else ANYTHING))


def _perhaps_vague(chance, code):
    return f"same({code})" if chance.random() < 0.5 else code


def _arguments(chance, spec):
    return ", ".join(_argument(chance, each["type"]) for each in spec.get("arguments", []))


def _some_value(chance):
    name = chance.choice(VALUE_TYPES)
    return _api.spec("builtins", name), _perhaps_vague(chance, chance.choice(SAMPLES[name]))


def _constructor(chance):
    spec, _ = _some_value(chance)
    return f"print({spec['name']}({_arguments(chance, chance.choice(spec['constructors']))}))"


def _value_method(chance):
    spec, value = _some_value(chance)
    method = chance.choice(spec["methods"])
    owner = spec["name"] if method["is_static"] else value
    return f"print({owner}.{method['name']}({_arguments(chance, method)}))"


def _operator(chance):
    spec, value = _some_value(chance)
    symbol = chance.choice(["+", "-", "*", "/", "%", "==", "<"])
    operands = [value, _argument(chance, chance.choice([spec["name"], "int", "float", ""]))]
    chance.shuffle(operands)
    return f"print(({operands[0]}) {symbol} ({operands[1]}))"


def _component(chance):
    spec, value = _some_value(chance)
    member = chance.choice(spec["members"])
    return (
        f"held = {value}; held.{member['name']} = {_argument(chance, member['type'])}; print(held)"
    )


def _function(chance):
    specs = (_api.spec("functions", name) for name in _api.section("functions"))
    spec = chance.choice([each for each in specs if each["category"] == "math"])
    return f"print(godot.{spec['name']}({_arguments(chance, spec)}))"


def _property(chance):
    name = chance.choice(CLASSES)
    owners = [name, *["CanvasItem", "Node2D"] * name.endswith(("te2D", "ne2D"))]
    listed = [each for one in owners for each in _api.spec("classes", one).get("properties", [])]
    spec = chance.choice(
        [each for each in listed if each["type"] in SAMPLES and "/" not in each["name"]]
    )
    place = f"held.{spec['name']}"
    made = _perhaps_vague(chance, f"{name}()")
    return f"held = {made}; {place} = {_argument(chance, spec['type'])}; print({place})"


def results(folder, seed, count):
    """Each line that compiles, with its two outcomes."""
    files, lines = write_accepted(folder, calls(seed, count), common=COMMON)
    outcomes = outcomes_in_both_runtimes(files, may_leak=True)
    return [(lines[case], *pair) for case, pair in outcomes.items()]


def wrong(found):
    return {
        line: disagreement(*pair)
        for line, *pair in found
        if disagreement(*pair) and not _is_logged(pair[0]) and not _names_another_fault(*pair)
    }


def _is_logged(interpreted):
    """The editor's engine makes checks that a release template leaves out, and says so."""
    return any(line.startswith(("ERROR: ", "WARNING: ")) for line in interpreted.lines)


def _names_another_fault(interpreted, compiled):
    is_either = {interpreted.error, compiled.error} == {"TypeError", "OverflowError"}
    return is_either and (interpreted.lines, interpreted.place) == (compiled.lines, compiled.place)


if __name__ == "__main__":
    for number in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        with tempfile.TemporaryDirectory() as temporary:
            tried = results(Path(temporary), number, 1000)
        for text, difference in wrong(tried).items():
            print(text, difference, sep="\n    ")
        print(f"seed {number}: {len(wrong(tried))} of {len(tried)} differ")
