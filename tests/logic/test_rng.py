from collections import Counter
from itertools import pairwise

from dicebones.core.rng import MAX_POSITION, Rng


def chi_squared(draws, outcomes):
    counts = Counter(draws)
    mean = counts.total() / outcomes
    assert len(counts) == outcomes
    return sum((count - mean) ** 2 / mean for count in counts.values())


def test_pairs_of_rolls_are_even():
    rng = Rng(0)
    rolls = [rng.between(1, 6) for _ in range(30_000)]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(pairwise(rolls), 36) < 70


def test_neighbouring_seeds_are_unrelated():
    assert chi_squared(pairwise(Rng(seed).below(6) for seed in range(30_000)), 36) < 70


def test_every_order_of_a_sample_is_as_likely():
    rng = Rng(3)
    assert chi_squared((tuple(rng.sample(4, 3)) for _ in range(6000)), 24) < 50


def test_the_position_wraps_within_32_bits():
    rng = Rng(MAX_POSITION)
    rng.below(6)
    assert rng.position == 0x9E3779B8
