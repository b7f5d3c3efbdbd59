"""Shares and means with 95% intervals. Sums are of integers, so games may come in any order."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import hypot, sqrt
from statistics import NormalDist
from typing import TypeVar

Result = TypeVar("Result")

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """`interval` is None when one game is all there is to go by."""

    value: float
    interval: tuple[float, float] | None

    def change_from(self, base: "Estimate") -> "Estimate":
        """The difference, with Newcombe's interval, which takes the two to be independent."""
        change = self.value - base.value
        if self.interval is None or base.interval is None:
            return Estimate(change, None)
        below = hypot(self.value - self.interval[0], base.interval[1] - base.value)
        above = hypot(self.interval[1] - self.value, base.value - base.interval[0])
        return Estimate(change, (change - below, change + above))


@dataclass(frozen=True)
class Figure:
    """One row of the report. `estimate` is None if no game had anything to measure."""

    label: str
    estimate: Estimate | None
    is_share: bool = False
    count: int | None = None
    histogram: dict[int, int] = field(default_factory=dict)
    seeds: list[int] = field(default_factory=list)


def share(label: str, results: Counter[Result], holds: Callable[[Result], bool]) -> Figure:
    """The share of games, with Wilson's interval, which stays honest near 0 and 1."""
    games = results.total()
    count = sum(times for result, times in results.items() if holds(result))
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    interval = (centre - reach if count else 0.0, centre + reach if count < games else 1.0)
    return Figure(label, Estimate(count / games, interval), is_share=True, count=count)


def mean(label: str, results: Counter[Result], measure: Callable[[Result], int]) -> Figure:
    histogram: Counter[int] = Counter()
    for result, times in results.items():
        histogram[measure(result)] += times
    estimate = _ratio(results, measure, lambda _: 1) if results else None
    return Figure(label, estimate, histogram=dict(sorted(histogram.items())))


def pooled_share(
    label: str,
    results: Counter[Result],
    part: Callable[[Result], int],
    whole: Callable[[Result], int],
) -> Figure:
    """A share of events over all games. Games are independent, but one game's events are not."""
    return Figure(label, _ratio(results, part, whole), is_share=True)


def _ratio(
    results: Counter[Result], part: Callable[[Result], int], whole: Callable[[Result], int]
) -> Estimate:
    rows = [(part(result), whole(result), times) for result, times in results.items()]
    games = results.total()
    parts = sum(top * times for top, _, times in rows)
    wholes = sum(bottom * times for _, bottom, times in rows)
    value = parts / wholes
    if games == 1:
        return Estimate(value, None)
    scatter = sum((top * wholes - bottom * parts) ** 2 * times for top, bottom, times in rows)
    reach = _Z * sqrt(scatter * games / (games - 1)) / wholes**2
    return Estimate(value, (value - reach, value + reach))
