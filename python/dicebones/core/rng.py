"""The seeded generator behind every die and dungeon."""

MAX_SEED = 0x7FFFFFFF
MAX_POSITION = 0xFFFFFFFF


class Rng:
    """SplitMix32: a counter with a scrambled output, so its position is one integer.

    Both multipliers are below 2**31, which keeps every product within a signed 64-bit integer.
    """

    def __init__(self, position: int) -> None:
        self.position = position

    def below(self, bound: int) -> int:
        """Draw from 0 to `bound` - 1."""
        self.position = (self.position + 0x9E3779B9) & MAX_POSITION
        bits = self.position
        bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & MAX_POSITION
        bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & MAX_POSITION
        return ((bits ^ (bits >> 15)) * bound) >> 32

    def between(self, low: int, high: int) -> int:
        """Draw from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def sample(self, size: int, count: int) -> list[int]:
        """Draw `count` different indexes below `size`, in random order."""
        indexes = list(range(size))
        for place in range(count):
            pick = self.between(place, size - 1)
            indexes[place], indexes[pick] = indexes[pick], indexes[place]
        return indexes[:count]
