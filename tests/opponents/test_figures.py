import random
import statistics
from collections import Counter

import pytest

from dicebones.tools._balance.figures import Estimate, mean, pooled_share, share


@pytest.mark.parametrize(
    ("count", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_a_share_has_wilsons_interval(count, games, interval):
    figure = share("", Counter({True: count, False: games - count}), bool)
    assert (figure.count, figure.estimate.value) == (count, count / games)
    assert figure.estimate.interval == pytest.approx(interval, abs=1e-4)


def test_a_mean_has_the_normal_interval_and_a_histogram():
    values = [9, 2, 4, 4, 4, 5, 5, 7]
    figure = mean("", Counter(values), int)
    reach = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    assert figure.estimate.interval == pytest.approx((5 - reach, 5 + reach), abs=1e-4)
    assert list(figure.histogram.items()) == [(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)]


def test_too_few_games_give_no_interval_or_no_value():
    assert mean("", Counter([3]), int).estimate == Estimate(3, None)
    assert mean("", Counter(), int).estimate is None


def test_a_pooled_interval_holds_the_truth_95_times_in_100_though_games_are_streaky():
    draw = random.Random(1)

    def covers():
        games = Counter(draw.choice([(0, 10), (5, 10), (25, 40)]) for _ in range(100))
        low, high = pooled_share("", games, min, max).estimate.interval
        return low <= 0.5 <= high

    assert 920 <= sum(covers() for _ in range(1000)) <= 970


def test_a_change_has_newcombes_interval():
    before = share("", Counter({True: 48, False: 32}), bool).estimate
    after = share("", Counter({True: 56, False: 14}), bool).estimate
    change = after.change_from(before)
    assert (change.value, *change.interval) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
