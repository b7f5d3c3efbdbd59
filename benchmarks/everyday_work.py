"""The tasks that everyday.py times in both runtimes. Each gives a result to compare."""

import heapq
import json
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from godot import Time

TRIES = 9
WORDS = ["stone", "sword", "bone", "stairs", "torch", "die", "token", "yard", "lane", "potion"]
SIDE = 60


def numbers(count: int) -> list[int]:
    return [step * 7919 % 10007 for step in range(count)]


def arithmetic() -> object:
    total, height = 0, 0.0
    for step in range(60000):
        total = (total + step * step) % 1009
        height = height * 0.5 + step
    return total, height


def dicts() -> object:
    counts: dict[str, int] = {}
    squares: dict[int, int] = {}
    for number in numbers(20000):
        word = WORDS[number % 10]
        counts[word] = counts.get(word, 0) + 1
        squares[number] = number * number
    return counts, sum([value % 7 for value in squares.values()])


def strings() -> object:
    size = 0
    for number in numbers(3000):
        line = f"{WORDS[number % 10]} hits {WORDS[number % 7]} for {number} points"
        parts = line.split()
        size += len("-".join(parts).upper().replace("S", "z")) + line.find("for")
        size += line.startswith("st") + len(line[2:9].strip())
    return size


def formatting() -> object:
    return sum([len(f"{number:5d} {number / 8:.2f} {number:03}") for number in numbers(3000)])


def sorting() -> object:
    values = numbers(8000)
    pairs = [(WORDS[each % 10], each) for each in values]
    return sorted(values)[9], sorted(values, key=lambda each: -each)[9], sorted(pairs)[9]


def grids() -> object:
    grid = [[(x * y) % 3 for x in range(SIDE)] for y in range(SIDE)]
    total = 0
    for _ in range(5):
        for y in range(1, SIDE - 1):
            for x in range(1, SIDE - 1):
                total += grid[y - 1][x] + grid[y + 1][x] + grid[y][x - 1] + grid[y][x + 1]
    return total


def neighbours(x: int, y: int) -> list[tuple[int, int]]:
    around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return [(a, b) for a, b in around if 0 <= a < SIDE and 0 <= b < SIDE]


def heap_search() -> object:
    costs = {(0, 0): 0}
    waiting = [(0, 0, 0)]
    while waiting:
        cost, x, y = heapq.heappop(waiting)
        for a, b in neighbours(x, y):
            further = cost + 1 + (a * 7 + b * 13) % 9
            if (a, b) not in costs or further < costs[a, b]:
                costs[a, b] = further
                heapq.heappush(waiting, (further, a, b))
    return costs[SIDE - 1, SIDE - 1]


def flood_fill() -> object:
    seen = {(0, 0)}
    waiting = deque([(0, 0)])
    while waiting:
        x, y = waiting.popleft()
        for cell in neighbours(x, y):
            if cell not in seen:
                seen.add(cell)
                waiting.append(cell)
    return len(seen)


@dataclass
class Particle:
    x: float
    speed: float

    def move(self, delta: float) -> None:
        self.x += self.speed * delta
        if self.x > 100.0:
            self.x = 0.0


def objects() -> object:
    particles = [Particle(0.0, each / 100) for each in numbers(1000)]
    for _ in range(30):
        for particle in particles:
            particle.move(0.25)
    return max([each.x for each in particles])


def multiples(limit: int, factor: int) -> Iterator[int]:
    for number in range(limit):
        if number % factor == 0:
            yield number


def generators() -> object:
    return sum(each * each % 11 for each in multiples(60000, 3))


def fibonacci(number: int) -> int:
    return number if number < 2 else fibonacci(number - 1) + fibonacci(number - 2)


def recursion() -> object:
    return fibonacci(22)


def checked(number: int) -> int:
    if number % 10 == 0:
        raise ValueError("round")
    return number


def exceptions() -> object:
    total = 0
    for number in range(20000):
        try:
            total += checked(number)
        except ValueError:
            total -= 1
    return total


def saving() -> object:
    state = [{"name": WORDS[each % 10], "at": [each, each % 7]} for each in numbers(1000)]
    return len(json.loads(json.dumps(state)))


def timed(name: str, task: Callable[[], object]) -> None:
    times = []
    for _ in range(TRIES):
        start = Time.get_ticks_usec()
        result = task()
        times.append(Time.get_ticks_usec() - start)
    print(f"{name}|{min(times)}|{result}")


def main() -> None:
    timed("arithmetic", arithmetic)
    timed("dicts", dicts)
    timed("strings", strings)
    timed("formatting", formatting)
    timed("sorting", sorting)
    timed("grids", grids)
    timed("heap search", heap_search)
    timed("flood fill", flood_fill)
    timed("objects", objects)
    timed("generators", generators)
    timed("recursion", recursion)
    timed("exceptions", exceptions)
    timed("json", saving)
