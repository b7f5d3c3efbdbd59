"""`random`, with CPython's numbers for each seed that is an int. The generator is MT19937."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar

from python_export._library._native import native

_T = TypeVar("_T")
_WORDS = 624
_MIDDLE = 397
_MASK = 0xFFFFFFFF


def _is_float(number: Any) -> bool:
    return isinstance(number, float)


def _whole(number: Any) -> int:
    if int(number) != number:
        native("Py.fail", "ValueError", "~non-integer argument for randrange()")
    return int(number)


class Random:
    def __init__(self, x: Any = None) -> None:
        self._state: list[int] = []
        self._place = _WORDS
        self._spare_gauss: float | None = None
        if x is not None:
            self.seed(x)

    def seed(self, a: Any = None) -> None:
        if a is None:
            a = native("Py.entropy")
        if not isinstance(a, int):
            raise NotImplementedError("a build's random numbers take only an int as their seed")
        size = abs(a)
        self._mix([size & _MASK, size >> 32] if size > _MASK else [size])
        self._place, self._spare_gauss = _WORDS, None

    def _mix(self, key: list[int]) -> None:
        state = [19650218]
        for at in range(1, _WORDS):
            state.append((1812433253 * _folded(state[-1]) + at) & _MASK)
        at = 1
        for step in range(2 * _WORDS - 1):
            if step < _WORDS:
                part = step % len(key)
                word = (state[at] ^ (_folded(state[at - 1]) * 1664525)) + key[part] + part
            else:
                word = (state[at] ^ (_folded(state[at - 1]) * 1566083941)) - at
            state[at] = word & _MASK
            at += 1
            if at == _WORDS:
                state[0], at = state[-1], 1
        state[0] = 0x80000000
        self._state = state

    def _twist(self) -> None:
        if not self._state:
            self.seed()
        state = self._state
        for at in range(_WORDS):
            joined = (state[at] & 0x80000000) | (state[(at + 1) % _WORDS] & 0x7FFFFFFF)
            state[at] = state[(at + _MIDDLE) % _WORDS] ^ (joined >> 1) ^ (joined & 1) * 0x9908B0DF
        self._place = 0

    def _word(self) -> int:
        if self._place >= _WORDS:
            self._twist()
        word = self._state[self._place] & _MASK
        self._place += 1
        word ^= word >> 11
        word ^= ((word & _MASK) << 7) & 0x9D2C5680
        word ^= ((word & _MASK) << 15) & 0xEFC60000
        return word ^ (word >> 18)

    def getstate(self) -> tuple[Any, ...]:
        if not self._state:
            self.seed()
        return 3, (*self._state, self._place), self._spare_gauss

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._state, self._place = list(state[1][:-1]), state[1][-1]
        self._spare_gauss = state[2]

    def random(self) -> float:
        return ((self._word() >> 5) * 67108864.0 + (self._word() >> 6)) / 9007199254740992.0

    def getrandbits(self, k: int) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        if k <= 32:
            return self._word() >> (32 - k) if k else 0
        if k > 63:
            raise NotImplementedError("a build's integers have 64 bits")
        return self._word() | (self._word() >> (64 - k)) << 32

    def _below(self, limit: int) -> int:
        bits = limit.bit_length()
        while True:
            drawn = self.getrandbits(bits)
            if drawn < limit:
                return drawn

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None:
            start, stop = 0, start
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if _is_float(count):  # Python 3.11 takes a whole one, as the engine's JSON gives.
            return self.randrange(_whole(start), _whole(stop), _whole(step))
        if count <= 0:
            native("Py.fail", "ValueError", "~empty range for randrange()")
        return start + step * self._below(count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[_T]) -> _T:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle(self, x: list[_T]) -> None:
        for at in range(len(x) - 1, 0, -1):
            other = self._below(at + 1)
            x[at], x[other] = x[other], x[at]

    def sample(self, population: Sequence[_T], k: int) -> list[_T]:
        size = len(population)
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        # CPython draws in one of two ways, by which of them needs less memory.
        table = 4
        while table < 3 * k:
            table *= 4
        if size <= 21 + (table if k > 5 else 0):
            pool, chosen = list(population), []
            for left in range(size, size - k, -1):
                at = self._below(left)
                chosen.append(pool[at])
                pool[at] = pool[left - 1]
            return chosen
        places: dict[int, bool] = {}
        while len(places) < k:
            places[self._below(size)] = True
        return [population[at] for at in places]

    def choices(
        self, population: Sequence[_T], weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[_T]:
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[math.floor(self.random() * size)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        totals = [] if cum_weights is None else list(cum_weights)
        for weight in [] if weights is None else weights:
            totals.append(totals[-1] + weight if totals else weight)
        if len(totals) != size:
            raise ValueError("The number of weights does not match the population")
        if totals[-1] <= 0:
            raise ValueError("Total of weights must be greater than zero")
        return [population[_first_above(totals, self.random() * totals[-1])] for _ in range(k)]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        drawn = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * math.sqrt((1.0 - drawn) * (1.0 - peak))
        return low + (high - low) * math.sqrt(drawn * peak)

    def expovariate(self, lambd: float = 1.0) -> float:
        return -math.log(1.0 - self.random()) / lambd

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        spare, self._spare_gauss = self._spare_gauss, None
        if spare is not None:
            return mu + spare * sigma
        angle = self.random() * math.tau
        radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
        self._spare_gauss = math.sin(angle) * radius
        return mu + math.cos(angle) * radius * sigma


def _folded(word: int) -> int:
    return (word ^ (word >> 30)) & _MASK


def _first_above(totals: list[Any], drawn: float) -> int:
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        if drawn < totals[middle]:
            high = middle
        else:
            low = middle + 1
    return low


_SHARED = Random()


def seed(a: Any = None) -> None:
    _SHARED.seed(a)


def getstate() -> tuple[Any, ...]:
    return _SHARED.getstate()


def setstate(state: tuple[Any, ...]) -> None:
    _SHARED.setstate(state)


def random() -> float:
    return _SHARED.random()


def getrandbits(k: int) -> int:
    return _SHARED.getrandbits(k)


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    return _SHARED.randrange(start, stop, step)


def randint(a: int, b: int) -> int:
    return _SHARED.randint(a, b)


def choice(seq: Sequence[_T]) -> _T:
    return _SHARED.choice(seq)


def shuffle(x: list[_T]) -> None:
    _SHARED.shuffle(x)


def sample(population: Sequence[_T], k: int) -> list[_T]:
    return _SHARED.sample(population, k)


def choices(
    population: Sequence[_T], weights: Any = None, *, cum_weights: Any = None, k: int = 1
) -> list[_T]:
    return _SHARED.choices(population, weights, cum_weights=cum_weights, k=k)


def uniform(a: float, b: float) -> float:
    return _SHARED.uniform(a, b)


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    return _SHARED.triangular(low, high, mode)


def expovariate(lambd: float = 1.0) -> float:
    return _SHARED.expovariate(lambd)


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    return _SHARED.gauss(mu, sigma)
