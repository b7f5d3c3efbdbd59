"""Pieces of error messages."""

from dicebones.core.json_value import Json, write_json

_LONGEST_QUOTE = 40


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def quoted(text: str) -> str:
    return write_json(shortened(text))


def described(value: Json) -> str:
    """Name a value briefly, however large it is."""
    if value is None:
        return "nothing"
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "a mapping"
    return write_json(value)


def listed(names: list[str]) -> str:
    """Join alternatives: `a, b or c`."""
    return names[0] if len(names) == 1 else ", ".join(names[:-1]) + " or " + names[-1]


def nearest(word: str, names: list[str]) -> str:
    """The name that `word` likely stands for: one that holds it, else the fewest edits away."""
    typed = shortened(word).lower()
    related = [name for name in names if len(typed) > 1 and (typed in name or name in typed)]
    return min(related or names, key=lambda name: _edit_distance(typed, name))


def _edit_distance(first: str, second: str) -> int:
    above = list(range(len(second) + 1))
    for letter in first:
        row = [above[0] + 1]
        for column, other in enumerate(second):
            swap = above[column] + (0 if letter == other else 1)
            row.append(min(swap, above[column + 1] + 1, row[column] + 1))
        above = row
    return above[-1]
