"""A small neural network that estimates the chance to win from a position.

It uses only + - * and /, in a fixed order. Those round alike everywhere and `math.exp` does not, so
every runtime computes the same bits and chooses the same move.
"""

from dicebones.ludo.master.features import active_inputs

# A weight is two digits, spelt with the characters from "(" to "[", which need no escapes.
BASE = 52
FIRST_DIGIT = 40
ZERO = BASE * BASE // 2

_SQUARINGS = 16


class _Layer:
    """A row of weights for each input and a last row of biases, in units of 1 / `divisor`."""

    def __init__(self, divisor: int, rows: list[str]) -> None:
        self._rows = [_decode(row, divisor) for row in rows]

    def sums(self, inputs: list[tuple[int, float]]) -> list[float]:
        """Weigh the inputs that are not zero, given as (index, amount)."""
        rows = self._rows
        sums = rows[-1]
        # Nearly all the time goes here. Three rows a pass is about 30% faster than one.
        padded = [*inputs, (0, 0.0), (0, 0.0)]
        for at in range(0, len(inputs), 3):
            (i, a), (j, b), (k, c) = padded[at : at + 3]
            sums = [
                total + a * x + b * y + c * z
                for total, x, y, z in zip(sums, rows[i], rows[j], rows[k], strict=False)
            ]
        return sums


class Network:
    """Fully connected layers with rectifiers between them."""

    def __init__(self, layers: list[tuple[int, list[str]]]) -> None:
        self._layers = [_Layer(divisor, rows) for divisor, rows in layers]

    def win_chance(self, mover: list[int], other: list[int]) -> float:
        """The chance that `mover`, about to roll, wins."""
        sums = self._layers[0].sums(active_inputs(mover, other))
        for layer in self._layers[1:]:
            sums = layer.sums([(unit, total) for unit, total in enumerate(sums) if total > 0.0])
        return logistic(sums[0])


def logistic(log_odds: float) -> float:
    """Turn log-odds into a chance, taking exp(x) to be (1 + x / n) ** n for a large n."""
    odds_against = 1.0 - log_odds / (1 << _SQUARINGS)
    for _ in range(_SQUARINGS):
        odds_against *= odds_against
    return 1.0 / (1.0 + odds_against)


def _decode(row: str, divisor: int) -> list[float]:
    digits = [ord(character) - FIRST_DIGIT for character in row]
    return [(digits[at] * BASE + digits[at + 1] - ZERO) / divisor for at in range(0, len(row), 2)]
