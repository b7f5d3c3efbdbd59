"""Sorts whose `<` contradicts itself, counts its calls or raises, and so shows every step."""

from functools import cmp_to_key


class Judge:
    def __init__(self, seed, lies_in, fails_at):
        self.state, self.lies_in, self.fails_at = seed, lies_in, fails_at
        self.asked = self.trace = 0

    def below(self, limit):
        self.state = (self.state * 48271 + 11) % 2147483647
        return self.state % limit

    def compare(self, first, second):
        self.asked += 1
        self.trace = (self.trace * 31 + first * 7 + second) % 1000000007
        if self.asked == self.fails_at:
            raise ValueError("no more")
        if self.lies_in and self.below(self.lies_in) == 0:
            return self.below(3) - 1
        return first // 3 - second // 3


def in_runs(judge, count, longest):
    numbers = []
    while len(numbers) < count:
        start, step = judge.below(900), judge.below(13) - 4
        numbers += [start + step * place for place in range(1 + judge.below(longest))]
    return numbers[:count]


def main():
    for seed in range(240):
        judge = Judge(seed, [0, 2, 40, 0][seed % 4], 0)
        count = [seed // 5, 60 + seed, 64 + judge.below(9), 700, 130][seed % 5]
        numbers = in_runs(judge, count, [1, 12, 150][seed % 3])
        if seed % 4 == 3:
            judge.fails_at = 1 + judge.below(4 * count + 1)
        try:
            numbers.sort(key=cmp_to_key(judge.compare), reverse=seed % 7 == 0)
        except ValueError:
            print("raised")
        order = sum(place * place * each for place, each in enumerate(numbers))
        print(seed, judge.asked, judge.trace, order)
    nan = float("nan")
    print(sorted([3.0, nan, 1.0, 2.0, nan, 0.5]), sorted([(2.0, 1), (nan, 2), (1.0, 3)]))
    print(sorted([3, 1, 2], key=cmp_to_key(lambda first, second: first > second)))
    mixed = [3, 1, 2, "a", 0]
    try:
        mixed.sort()
    except TypeError:
        print(mixed)
