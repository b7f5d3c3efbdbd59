from enum import Enum, IntEnum


class Suit(Enum):
    HEARTS = "hearts"


class Rank(IntEnum):
    ACE = 1


def described(choices: tuple[Enum, ...]) -> list[str]:
    return [f"{choice.name}={choice.value}" for choice in choices]


def plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


def main() -> None:
    print(described((Suit.HEARTS, Rank.ACE)))
    print([plain(each) for each in (Suit.HEARTS, Rank.ACE, 2, "hearts", None)])
