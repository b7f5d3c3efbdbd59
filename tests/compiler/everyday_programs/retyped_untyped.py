"""Names that change their type in the middle of a statement, and values that pass for others."""

from collections import defaultdict, deque, namedtuple

from godot import JSON, Engine, Line2D, Node, Node2D, Vector2, Vector2i, lerp

Cell = namedtuple("Cell", "x y")
scale = 1


class Hero:
    def __init__(self):
        self.health = 30

    def hurt(self, amount: int):
        self.health -= amount

    def __repr__(self):
        return "Hero({0.health})".format(self)


class Hand:
    def __init__(self):
        self.cards = [3, 1, 2]

    def __getitem__(self, place):
        return self.cards[place]


class Ball(Node):
    pass


def same(value):
    return value


def passed_on(value: int) -> None:
    return same(value)


def halve_scale():
    global scale
    scale = scale / 2


def swaps():
    first, *rest = "abc"
    first, rest = rest, first
    low, high = 7.5, 2
    low, high = high, low
    before, now = None, 3
    before, now = now, before
    flag = True
    flag, old = 5, flag
    print(first, rest, low, high, before, now, flag, old)
    a, b, c, d, e = 1, 1, 1, 1, 1
    for _ in range(7):
        print(a)
        a = b
        b = c
        c = d
        d = e
        e = 2.5


def named_in_passing():
    total = 0
    sums = [total := total + each for each in [0.5, 0.25]]
    part = 2.5
    print(sums, total, part + (part := 1), part)
    kept = "a"
    match [1, 2.5]:
        case [kept, other] if other > 5:
            pass
    print(kept, scale, halve_scale(), scale)
    count = False
    match 2.0:
        case count if count > 5:
            pass
    count += 1
    text = ""
    text, text = [3, "one" if text == 1 else text]
    print(count, text)
    error = 1
    try:
        raise ValueError
    except ValueError as error:
        pass
    try:
        print(error)  # noqa: F821
    except NameError:
        print("unbound")


def collections_as_built_ins(cell, trail):
    for each in (cell, trail):
        match each:
            case (_, _):
                print("a pair")
    kills = defaultdict(int)
    kills["bat"] += 1
    shares = dict.fromkeys("ab", 0)
    shares["a"] += 0.5
    print("%d,%d" % cell, JSON.stringify({"kills": kills, "at": cell}), shares, sorted(Hand()))


def engine_values(tween):
    node, line, ball = Node2D(), Line2D(), Ball()
    node.modulate = "red"
    node.position = same(Vector2i(1, 2)) * 16
    across, down = node.position
    places = {1: Vector2()}
    places.get(1).x = 3
    ball.label = "mine"
    line.points = [Vector2(1, 2)]
    tween.tween_property(node, "rotation", 1.0, 0.1).from_(0.0)
    tween.kill()
    print(node.modulate.g, across, down, places[1].x, ball.get("label"), lerp(0, 10.0, 0.5))
    for each in (node, line, ball):
        each.free()


def main():
    swaps()
    named_in_passing()
    hero = Hero()
    same(hero).hurt(same(5) * 1.5)
    print(hero, passed_on(3))
    collections_as_built_ins(Cell(1, 2), deque([3, 4]))
    engine_values(Engine.get_main_loop().create_tween())
