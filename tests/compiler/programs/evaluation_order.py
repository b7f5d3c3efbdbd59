"""Everything is evaluated once, and in Python's order."""

from dataclasses import dataclass

level = 0


def note(label: str, value: int = 0) -> int:
    print(label)
    return value


def raise_level() -> int:
    global level
    level += 10
    return 1


@dataclass
class Pair:
    left: int
    right: int


class Machine:
    def __init__(self) -> None:
        self.count = 0
        self.items = [1, 2, 3]

    def bump(self) -> int:
        self.count += 1
        return self.count

    def itself(self, label: str) -> "Machine":
        print(label)
        return self

    def renew(self) -> int:
        self.items = [7, 8, 9]
        return 0

    def take(self, first: int, second: int = 0) -> int:
        return first - second

    def run(self) -> None:
        print(self.count + self.bump(), [self.count, self.bump(), self.count])
        print(self.take(self.count, self.bump()), self.count < self.bump())
        self.count += self.bump()
        print(self.count, f"{self.count} {self.bump()} {self.count}", (self.count, self.bump()))
        old = self.items
        self.items.append(self.renew())
        print(old, self.items)
        self.items = [1, 2, 3]
        old = self.items
        self.items += [self.renew()]
        print(old, self.items is old)
        print(self.items[self.renew()], self.items)


def listed(label: str, items: list[int]) -> list[int]:
    print(label)
    return items


def main() -> None:
    machine = Machine()
    machine.run()
    machine.itself("receiver").take(note("first"), note("second"))
    machine.take(second=note("written first"), first=note("written second"))
    print(Pair(right=note("right", 1), left=note("left", 2)))
    items = [0, 0, 0]
    listed("container", items)[note("index", 1)] = note("value", 5)
    listed("container", items)[note("index", 1)] += note("value", 5)
    machine.itself("target").count = note("value", 3)
    machine.itself("target").count += note("value", 3)
    table = {note("key", 1): note("value", 2), note("key 2", 3): note("value 2", 4)}
    table[note("key", 5)] = note("value", 6)
    print({note("k", n): note("v", n) for n in range(2)}, table, items, machine.count)
    print(level + raise_level(), level, note("before") + sum(note("in", n) for n in range(2)))
    print(note("a", 2) * listed("b", [1]), note("probe", 1) in listed("container", items))
    print(listed("list", items).index(note("wanted", 10)), min(note("x", 1), note("y", 0)))
    a, b = 1, 2
    a, b = b, a + b
    index = 0
    index, items[index] = 2, 99
    items[0], items[2] = items[2], items[0]
    x = y = note("shared", 4)
    print(a, b, items, x, y, x + (x := 7), x, [y, y := 1, y])
    print(items, items.pop(), len(items) + items.pop(), items)
    while (size := len(items)) < 3:
        items.append(size)
    print(items, size)
