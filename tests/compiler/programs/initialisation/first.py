from typing import TYPE_CHECKING

from initialisation.log import note

if TYPE_CHECKING:
    from initialisation.second import Second

BASE = note("first")


class Helper:
    def name(self) -> str:
        return "first's helper"


class First:
    rank = note("first's class body")

    def accept(self, other: "Second", bonus: int = note("first's default")) -> int:
        return other.rank + bonus
