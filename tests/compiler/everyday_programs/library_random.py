import random
from random import Random, choice, randint


def main() -> None:
    for seed in (0, 7, -3, 2**40 + 5):
        random.seed(seed)
        deck = list(range(12))
        random.shuffle(deck)
        print(
            random.random(), randint(1, 6), random.randrange(10), random.randrange(50, 0, -7), deck
        )
        print(
            choice("abcdef"), random.uniform(-1, 1), random.getrandbits(5), random.getrandbits(50)
        )
        print(random.sample(deck, 3), random.sample(range(500), 7), random.sample(range(80), 6))
        print(random.choices("abc", k=4), random.choices([1, 2, 3], [1, 0.5, 4], k=5))
        print(random.triangular(), round(random.gauss(0, 1), 9), round(random.gauss(5, 2), 9))
    own = Random(5)
    state = own.getstate()
    drawn = [own.randint(0, 10**12) for _ in range(700)]
    own.setstate(state)
    print(drawn[-1], drawn[0] == own.randint(0, 10**12), 0 <= Random().random() < 1)
    try:
        choice([])
    except IndexError as error:
        print(error)
