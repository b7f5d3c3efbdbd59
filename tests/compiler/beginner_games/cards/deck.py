import random
from collections import namedtuple
from enum import Enum

RANKS = [str(n) for n in range(2, 11)] + list("JQKA")
Card = namedtuple("Card", ["rank", "suit"])


class Outcome(Enum):
    WIN = 1
    PUSH = 0
    LOSE = -1


class OutOfCards(Exception):
    pass


class Deck:
    def __init__(self):
        self.cards = [Card(rank, suit) for suit in "♠♥♦♣" for rank in RANKS]
        random.shuffle(self.cards)

    def draw(self):
        if not self.cards:
            raise OutOfCards("the deck is empty")
        return self.cards.pop()


class Hand:
    def __init__(self, *cards):
        self.cards = list(cards)

    def __iter__(self):
        return iter(self.cards)

    def __str__(self):
        return " ".join(card.rank + card.suit for card in self) + f" ({self.value})"

    @property
    def value(self):
        total = 0
        for rank, _ in self:
            try:
                total += int(rank)
            except ValueError:
                total += 1 if rank == "A" else 10
        has_ace = any(card.rank == "A" for card in self)
        return total + 10 if has_ace and total <= 11 else total


if __name__ == "__main__":
    import sys

    print(Hand(Deck().draw()), file=sys.stderr)
