"""Typed, checked access to JSON data, for game files and tuning alike."""

from dicebones.core.json_value import Json
from dicebones.core.numerals import read_number
from dicebones.core.problem import Problem, item_place, key_place
from dicebones.core.wording import described, listed, nearest, shortened

MAX_PROBLEMS = 100
MAX_SECONDS = 30

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def plain_name(name: str) -> str:
    """What `max_hp`, `Max-HP` and `maxHp` have in common."""
    return name.lower().replace("_", "").replace("-", "").replace(" ", "")


class Field:
    """One place in a document.

    Reading a wrong value adds to the document's `problems` and gives a stand-in, so one pass finds
    every mistake. A `lenient` field takes names in any case, and numbers in quotes.
    """

    def __init__(self, value: Json, place: str, problems: list[Problem]) -> None:
        self.value = value
        self.place = place
        self.problems = problems
        self.present = True
        self.lenient = False
        self.rejected = False
        self._members: dict[str, Field] = {}

    def reject(self, cause: str) -> None:
        if not self.rejected and self._has_room():
            self.problems.append(Problem(self.place, cause))
        self.rejected = True

    def expected(self, wanted: str, advice: str = "") -> None:
        if self.present:
            self.reject(f"expected {wanted}, found {described(self.value)}{advice}")

    def get(self, key: str) -> "Field":
        """The member called `key`, which need not be `present`."""
        if key not in self._members:
            self._members[key] = self._find(key)
        return self._members[key]

    def need(self, key: str) -> "Field":
        member = self.get(key)
        if not member.present and not self.rejected:
            member.reject("this key is missing")
        return member

    def reject_unknown_keys(self) -> None:
        """Report the keys that nothing has asked for, here and in the members read so far."""
        known = list(self._members)
        if not known or not isinstance(self.value, dict):
            return
        for key in self.value:
            if self._has_room() and not self._spellings(key, known):
                cause = f"unknown key, expected {listed(known)} (nearest: {self._meant(key)})"
                # First, because a misspelt key explains why another is missing.
                self.problems.insert(0, Problem(key_place(self.place, shortened(key)), cause))
        for member in self._members.values():
            member.reject_unknown_keys()

    def items(self, wanted: str, fewest: int, most: int) -> "list[Field]":
        """The items of a list, or none if this is not a list of a fitting length."""
        if not isinstance(self.value, list) or not fewest <= len(self.value) <= most:
            self.expected(wanted)
            return []
        return [
            self._child(item, item_place(self.place, index))
            for index, item in enumerate(self.value)
        ]

    def whole(self, low: int, high: int, default: int = 0) -> int:
        number = self._number()
        if number is None or not low <= number <= high or number != int(number):
            self.expected(f"a whole number from {low} to {high}")
            return default
        return int(number)

    def seconds(self, default: float) -> float:
        number = self._number()
        if number is None or not 0 <= number <= MAX_SECONDS:
            self.expected(f"a number of seconds from 0 to {MAX_SECONDS}")
            return default
        return number

    def _flag(self, default: bool) -> bool:
        value = self.value
        if self.lenient and isinstance(value, str):
            value = _FLAGS.get(value.strip().lower())
        if isinstance(value, bool):
            return value
        self.expected("true or false")
        return default

    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value
        self.expected("a string")
        return ""

    def choice(self, names: list[str]) -> str:
        """One of `names`; the first stands in for an absent or wrong value."""
        if not isinstance(self.value, str):
            self.expected(listed(names))
            return names[0]
        matches = self._spellings(self.value, names)
        if not matches and self._has_room():
            self.expected(listed(names), f" (nearest: {nearest(self.value, names)})")
        return matches[0] if matches else names[0]

    def _has_room(self) -> bool:
        """A hopeless document is not worth describing to its end."""
        return len(self.problems) < MAX_PROBLEMS

    def _meant(self, key: str) -> str:
        """The key that an unknown one may stand for, also if it was put one level too high."""
        for name, member in self._members.items():
            matches = self._spellings(key, list(member._members))
            if matches:
                return key_place(name, matches[0])
        return nearest(key, list(self._members))

    def _number(self) -> float | None:
        value = self.value
        if self.lenient and isinstance(value, str):
            value = read_number(value.strip())
        if isinstance(value, bool):
            return None
        if isinstance(value, int):
            return float(value)
        return value if isinstance(value, float) else None

    def _find(self, key: str) -> "Field":
        if isinstance(self.value, dict):
            found = [
                self._child(self.value[spelling], key_place(self.place, spelling))
                for spelling in self._spellings(key, list(self.value))
            ]
            for repeat in found[1:]:
                repeat.reject(f"duplicate key, {key} is already set")
            if found:
                return found[0]
        elif self.value is not None or not self.lenient:
            self.expected("a mapping of keys to values")
        absent = self._child(None, key_place(self.place, key))
        absent.present = False
        return absent

    def _spellings(self, name: str, candidates: list[str]) -> list[str]:
        """Those of `candidates` that count as the same name as `name`."""
        if not self.lenient:
            return [name] if name in candidates else []
        plain = plain_name(name)
        return [candidate for candidate in candidates if plain_name(candidate) == plain]

    def _child(self, value: Json, place: str) -> "Field":
        child = Field(value, place, self.problems)
        child.lenient = self.lenient
        return child


def reject_combination(fields: list[Field], cause: str) -> None:
    """Blame the first of `fields` that the document sets, unless one is wrong by itself."""
    given = [field for field in fields if field.present]
    if given and not any(field.rejected for field in given):
        given[0].problems.append(Problem(given[0].place, cause))
