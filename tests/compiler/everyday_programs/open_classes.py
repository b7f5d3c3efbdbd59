"""Unannotated classes that count on their subclasses, and attributes that change behind a test."""

from collections import OrderedDict
from enum import IntEnum, StrEnum
from functools import cache


class Rank(IntEnum):
    ACE = 1


class Word(StrEnum):
    AB = "ab"


class Tower:
    def __init__(self, level=1):
        self.level = level

    def describe(self):
        if hasattr(self, "hum"):
            self.hum()
        return self.title, self.reach(2), len(self), self[0]

    def upgraded(self):
        return self.__class__(self.level + 1)

    @classmethod
    def price(cls):
        return cls.COST + cls.tax()


class Archer(Tower):
    title = "archer"
    COST = 5

    def reach(self, times):
        return self.level * times

    def hum(self):
        print("hum")

    def __len__(self):
        return 2

    def __getitem__(self, index):
        return index

    @classmethod
    def tax(cls):
        return 3


class Cannon(Tower):
    title = "cannon"
    COST = 9


class Settings:
    def __init__(self):
        self.title = ""
        self.volume = None
        self.items = None

    def load(self):
        self.title, self.volume, self.items = "mine", 2.5, [1]

    def loudness(self):
        if self.volume is None:
            self.load()
            volume = self.volume or 1
            return volume
        return self.volume


class Name:
    def __init__(self, text):
        self.text = text

    def __hash__(self):
        return hash(self.text)

    def __eq__(self, other):
        return self.text == (other.text if isinstance(other, Name) else other)


@cache
def text_of(value):
    return str(value)


def fill(table):
    table["a"] = 3


def show(value):
    match value:
        case int(number):
            print(number + 1, number)
        case str(text):
            print(text + "!", len(text), value.upper())


def main():
    print(Archer().describe(), Archer().upgraded().level, Archer.price())
    for kind in [Archer, Cannon]:
        print(kind.title, kind.COST)
    print(Settings().loudness())
    settings = Settings()
    if settings.items is None and not settings.title:
        settings.load()
        size = settings.title and len(settings.title)
        print(len(settings.items or "abc"), size)
    table = {"a": None}
    if table["a"] is None:
        fill(table)
        found = table["a"] or "none"
        print(found)
    for value in (Rank.ACE, Word.AB, True):
        show(value)
    recent = OrderedDict([(1, "a"), (2, "b")])
    recent.move_to_end(1.0)
    print(list(recent), text_of(1), text_of(1.0))
    print("a" in {Name("a")}, {"a": 1}.get(Name("a")), Name("b") in {"a", Name("a")})
