"""Written as people write it, with no annotations."""

import math

LIMIT = 10
scores = []
best = None


class Animal:
    count = 0
    sound = "..."

    def __init__(self, name, legs=4):
        self.name = name
        self.legs = legs
        self.energy = 0
        self.friend = None
        self.__secret = len(name)
        Animal.count += 1

    def speak(self, times=1):
        return " ".join([self.sound] * times)

    def feed(self, amount):
        self.energy += amount
        return self

    @property
    def secret(self):
        return self.__secret

    @classmethod
    def pair(cls, name):
        return [cls(name + "1"), cls(name + "2")]

    def __repr__(self):
        return f"{type(self).__name__}({self.name!r})"

    def __lt__(self, other):
        return self.name < other.name


class Dog(Animal):
    sound = "woof"

    def fetch(self, thing):
        return f"{self.name} fetches {thing}"


class Bird(Animal):
    def __init__(self, name):
        super().__init__(name, legs=2)

    def speak(self, times=1):
        return super().speak(times).replace("...", "tweet")


class Money:
    def __init__(self, cents):
        self.cents = cents

    def __add__(self, other):
        if isinstance(other, int):
            return Money(self.cents + other)
        return Money(self.cents + other.cents)

    __radd__ = __add__

    def __eq__(self, other):
        return isinstance(other, Money) and self.cents == other.cents

    def __hash__(self):
        return hash(self.cents)

    def __str__(self):
        return "$%d.%02d" % divmod(self.cents, 100)


def record(score):
    global best
    scores.append(score)
    if best is None or score > best:
        best = score


def describe(value):
    if isinstance(value, (list, tuple)):
        return [describe(each) for each in value]
    if isinstance(value, dict):
        return {key: describe(each) for key, each in value.items()}
    if isinstance(value, set):
        return sorted(value)
    return type(value).__name__


def arithmetic(a, b):
    print(a + b, a - b, a * b, a / b, a // b, a % b, a**2, -a, abs(b), a < b, a == b, max(a, b))
    print(round(a / b, 2), int(a), float(b), math.sqrt(abs(a)), divmod(a, b), bool(a), f"{a:6.1f}")


def containers(items, text, table, seen):
    items.append(len(text))
    items += [1.5]
    items[0], items[-1] = items[-1], items[0]
    items.sort(reverse=True)
    del items[1]
    print(items, items[1:], items[::-1], 1.5 in items, items.index(1.5), sum(items), items * 2)
    print(text.upper().split(), text[0], text[-3:], "-".join(text.split(" ")), text.count("o"))
    for word in text.split():
        table[word] = table.get(word, 0) + 1
        seen.add(word[0])
    table.setdefault("z", []).append(1)
    print(
        table,
        sorted(seen),
        len(seen),
        list(table.keys()),
        table.pop("z"),
        max(table, key=table.get),
    )
    first, *rest = text
    print(first, len(rest), sorted(seen | {"q"}), seen <= seen, dict(zip(table, items)))


def attempt(function, *arguments):
    try:
        print(function(*arguments))
    except Exception as error:
        print(type(error).__name__, str(error).replace("float modulo by zero", "float modulo"))


def errors():
    for left, right in [(1, "a"), ("a", 1), ([1], (2,)), (None, 1), (1.5, 0), (3, 0), (True, True)]:
        attempt(lambda a, b: a + b, left, right)
        attempt(lambda a, b: a * b, left, right)
        attempt(lambda a, b: a // b, left, right)
        attempt(lambda a, b: a % b, left, right)
        attempt(lambda a, b: a < b, left, right)
        attempt(lambda a, b: a[b], left, right)
        attempt(lambda a, b: b in a, left, right)
    for value in [None, 5, "abc", [1, 2], {"k": 1}, Dog("rex")]:
        attempt(len, value)
        attempt(lambda each: each.fetch("it"), value)
        attempt(lambda each: each.legs, value)
        attempt(lambda each: [part for part in each], value)
        attempt(lambda each: -each, value)
        attempt(lambda each: each(), value)
        attempt(unpack, value)


def unpack(pair):
    first, second = pair
    return second, first


def counter():
    count = 0

    def bump(by=1):
        nonlocal count
        count += by
        return count

    return bump


def lengths(words) -> list[int]:
    return [len(each) for each in words]


def halve(numbers):
    numbers[0] /= 2


def totals(numbers):
    print(sum(list(numbers)), sum([abs(each) for each in numbers]), sum(max(n, n) for n in numbers))
    print(list((numbers[0], 1)), sum(sorted(numbers)), sum(map(abs, numbers)), sum([numbers[0]]))


def keys(one, true, real):
    table = {one: "int"}
    table[true] = "bool"
    table[real] = "float"
    other = {}
    other[real] = 1
    other[(true, "a")] = 2
    print(table, other, other[one], (one, "a") in other, len({one, true, real}))


def main():
    zoo = [Dog("rex"), Bird("tweety"), *Dog.pair("pup")]
    for animal in sorted(zoo):
        print(animal, animal.speak(times=2), animal.feed(1).feed(0.5).energy, animal.secret)
    zoo[0].friend = zoo[1]
    zoo[0].nickname = "r"
    print(zoo[0].friend.legs, zoo[0].nickname, Animal.count, hasattr(zoo[1], "fetch"))
    for score in (3, 7.5, 2):
        record(score)
    print(scores, best, describe([1, "a", (2.0, None), {"k": True}, {2, 1}, range(3), zoo[0]]))
    arithmetic(7, 2)
    arithmetic(-7.5, 2)
    containers([3, 9, 4], "the fox of the wood", {}, set())
    wallet = {Money(5): "small"}
    print(
        sum([Money(150), Money(275)]), Money(5) in wallet, Money(6) in wallet, Money(1) != Money(1)
    )
    errors()
    bump = counter()
    print(bump(), bump(0.5), bump(by=2))
    keys(1, True, 1.0)
    totals([5, -2.5])
    sizes = lengths(["abc"])
    halve(sizes)
    first = sizes[0]
    print(first, first * 3)
    for maker in (Dog, Bird, int, str, list):
        attempt(maker, "7")
    print(type(LIMIT) == int, type(zoo[0]) is Dog, type(1.5), isinstance(best, type(2.5)))
