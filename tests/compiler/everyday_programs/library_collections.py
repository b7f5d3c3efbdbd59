import bisect
import copy
import heapq
import itertools as it
import operator
import string
import time
from collections import Counter, OrderedDict, defaultdict, deque


class Bag:
    def __init__(self, name, things):
        print("made", name)
        self.name, self.things = name, things


def queues():
    queue = deque([1, 2, 3], maxlen=4)
    queue.append(4)
    queue.append(5)
    queue.appendleft(0)
    queue.rotate(1)
    print(queue, queue.popleft(), queue.pop(), queue[0], queue[-1], len(queue), 2 in queue)
    long = deque()
    for number in range(100):
        long.appendleft(number) if number % 3 else long.append(number)
        if number % 5 == 0:
            long.popleft()
    print(list(long), sum(long), list(reversed(long))[:2], bool(deque()))
    try:
        for number in long:
            long.pop()
    except RuntimeError as error:
        print(error)


def tables():
    groups = defaultdict(list)
    for word in "one two three four".split():
        groups[len(word)].append(word)
    nested = defaultdict(lambda: defaultdict(int))
    nested["a"]["b"] += 2
    print(groups, dict(groups), sorted(groups.items()), 9 in groups, groups == dict(groups))
    print(dict(nested["a"]), len(nested), list(groups.values()))
    letters = Counter("mississippi")
    letters.update("miss")
    letters["z"] += 1
    print(letters, letters.most_common(2), letters["q"], letters - Counter(s=9), letters.total())
    print(
        Counter([1.0, 1, True, 2]), Counter("ab") == Counter("ba"), "".join(Counter(a=2).elements())
    )
    recent = OrderedDict(a=1, b=2, c=3)
    recent.move_to_end("a")
    recent.move_to_end("c", last=False)
    print(list(recent), recent.popitem(last=False), recent.popitem(), len(recent))


def heaps():
    heap = []
    for number in range(30):
        heapq.heappush(heap, (number * 37 % 11, str(number)))
    print(heap, [heapq.heappop(heap) for _ in range(12)], heap)
    numbers = [5, 1.5, 9, 3, 7, 3]
    heapq.heapify(numbers)
    print(numbers, heapq.heappushpop(numbers, 4), heapq.nlargest(2, numbers), numbers)
    print(heapq.nsmallest(2, ["ccc", "a", "bb"], key=len), list(heapq.merge([1, 4], [2, 3, 9])))
    ordered = [1, 3, 3, 8]
    bisect.insort(ordered, 4)
    print(ordered, bisect.bisect_left(ordered, 3), bisect.bisect(ordered, 3))


def whole_numbers_among_floats() -> None:
    heap: list[tuple[float, str]] = []
    heapq.heappush(heap, (0, "start"))
    costs: deque[float] = deque([1])
    totals: defaultdict[str, float] = defaultdict(int)
    first, cost, total = heap[0][0], costs.popleft(), totals["a"]
    least, _ = heapq.heappop(heap)
    print(first, cost, total, least)


def iterators():
    print(list(it.islice(it.count(5, 2), 1, 7, 2)), list(it.islice(it.cycle("ab"), 5)))
    print(
        list(it.chain([1], "ab")), list(it.chain.from_iterable([[1], [2]])), list(it.repeat(0, 2))
    )
    print(list(it.product("ab", [1, 2])), list(it.product([0, 1], repeat=2)), list(it.product()))
    for size in range(5):
        print(list(it.permutations("abc", size)), list(it.combinations("abc", size)))
        print(list(it.combinations_with_replacement("ab", size)))
    print(
        [(key, list(run)) for key, run in it.groupby("aabccc")], [k for k, _ in it.groupby("aab")]
    )
    print(list(it.accumulate([1, 2, 3])), list(it.accumulate([2, 3], operator.mul, initial=5)))
    print(list(it.zip_longest("ab", [1], fillvalue=0)), list(it.pairwise("abc")))
    print(list(it.takewhile(lambda n: n < 3, it.count())), list(it.dropwhile(bool, [1, 0, 2])))
    first, second = it.tee(it.starmap(pow, [(2, 3), (3, 2)]))
    print(list(first), list(second), list(it.compress("abc", [1, 0, 1])))


def main():
    queues()
    tables()
    heaps()
    whole_numbers_among_floats()
    iterators()
    shared = [1]
    bag = Bag("a", [shared, shared, {"k": (shared,)}])
    deep, shallow = copy.deepcopy(bag), copy.copy(bag)
    deep.things[0].append(2)
    print(bag.things, deep.things, shallow.things is bag.things, deep.name)
    print(
        sorted([(1, "b"), (2, "a")], key=operator.itemgetter(1)), operator.attrgetter("name")(bag)
    )
    print(string.printable, string.capwords("a  bc"), time.monotonic() <= time.monotonic())
