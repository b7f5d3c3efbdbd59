"""Names that GDScript reserves, or that the engine's objects already have."""

from dataclasses import dataclass
from enum import Enum

PI = 3
OK = "fine"
resource_name = "mine"
_initialised = 7


class Color(Enum):
    FAILED = 1
    INF = 2
    Node = 3


@dataclass
class Node:
    var: int
    var_: int
    script: str
    signal: bool = False


class Object:
    def __init__(self, func: int) -> None:
        self.reference = func
        self.size = 1
        self.Color = 2
        self.range = 3

    def get(self, const: int) -> int:
        size = self.size + const
        return size + self.Color + len(range(self.range))

    def free(self) -> str:
        return "not freed"

    def to_string(self) -> str:
        return "text"

    def _init(self) -> str:
        return "not the constructor"

    def str(self) -> int:
        return self.reference

    @staticmethod
    def new() -> "Object":
        return Object(5)

    @staticmethod
    def duplicate(value: int) -> int:
        return value * 2


class Py:
    def __init__(this) -> None:
        this.value = 1


def clamp(value: int) -> int:
    return value + 100


def load(path: str) -> str:
    return path


def get_path() -> str:
    return "own"


def posmod(a: int, b: int) -> int:
    return 0


def main() -> None:
    var, func, null, true, static, preload, extends, void = 1, 2, 3, 4, 5, 6, 7, 8
    String, Array, self, name_clashes_py, _value_1, _ = 1, 2, 3, 4, 5, 6
    print(var + func + null + true + static + preload + extends + void, -var % 5, posmod(1, 2))
    print(String, Array, self, name_clashes_py, _value_1, _, [n for n in range(2)], Py().value)
    thing = Object.new()
    print(thing.get(const=1), thing.free(), thing.to_string(), thing._init(), thing.str())
    print(Node(var_=2, var=1, script="s"), list(Color), Color.INF.name, Object.duplicate(2))
    নাম = "ঢাকা"
    print(PI, OK, resource_name, _initialised, clamp(1), load("p"), get_path(), নাম)
