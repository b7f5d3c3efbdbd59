"""Short habits of untyped Python, a few to a function."""

import copy
from dataclasses import dataclass, field
from enum import Enum, IntEnum

from godot import Color, Vector2


class Dir(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def opposite(self):
        return Dir.DOWN if self is Dir.UP else Dir.UP


class Level(IntEnum):
    A = 1


@dataclass
class Item:
    name: str
    weight: float = 1
    tags: list = field(default_factory=list)


class Inventory:
    MAX = 10
    instances = []

    def __init__(self, items=None):
        self.items = items or []
        self.cb = None
        Inventory.instances.append(len(self.items))

    def __len__(self):
        return len(self.items)

    def __getitem__(self, i):
        return self.items[i]

    def __delitem__(self, i):
        del self.items[i]

    def __contains__(self, n):
        return any(i.name == n for i in self.items)

    def __iadd__(self, it):
        self.items.append(it)
        return self

    def __call__(self, x, y=2):
        return x * y

    @staticmethod
    def make():
        return Inventory([Item("a")])


def use(d, cls, f):
    print(
        d.name,
        d.value,
        d.opposite(),
        cls.MAX,
        len(cls.make()),
        f(3),
        f(3, y=4),
        [x.name for x in type(d)],
    )


def add(a, b):
    return a + b


def show_enum():
    use(Dir.UP, Inventory, Inventory())
    print(
        add(Level.A, 1),
        add(1, Level.A),
        add([1], [2]),
        add((1,), (2,)),
        add("a", "b"),
        add(True, True),
    )


def show_inv():
    inv = Inventory()
    inv += Item("x", 2)
    inv += Item("y", 2.5)
    print(len(inv), inv[0], "x" in inv, [i.weight for i in inv], bool(inv), Inventory.instances)
    del inv[0]
    inv.cb = lambda: 5
    print(inv.cb(), sum(i.weight for i in inv), list(reversed(inv)))


def mutable(x, acc=[]):
    acc.append(x)
    return acc


def show_default():
    mutable(1)
    print(mutable("a"))


def show_closures():
    fs = [lambda: i for i in range(3)]
    gs = [lambda i=i: i for i in range(3)]
    print([f() for f in fs], [g() for g in gs])
    ops = {"+": lambda a, b: a + b, "max": max, "len": len, "abs": abs, "int": int}
    print(ops["+"](1, 2), ops["max"](1, 5), ops["len"]("abc"), ops["abs"](-2), ops["int"]("4"))


def show_none_local():
    best = None
    for x in [3, 1.5, 7]:
        if best is None or x < best:
            best = x
    result = ""
    result = len(result)
    t = 0
    for v in (0.5, 1):
        t += v
    n = 10
    n /= 4
    print(best, result, t, n)


def grid(w, h):
    g = [[0] * w for _ in range(h)]
    g[0][1] = "#"
    g[1][0] += 0.5
    for y, row in enumerate(g):
        for x, c in enumerate(row):
            if c:
                print(x, y, c)
    return g


def show_grid():
    g = grid(2, 2)
    h = copy.deepcopy(g)
    h[0][0] = 1
    print(
        g,
        h,
        list(zip(*g)),
        g[::-1],
        max(len(r) for r in g),
        "\n".join(" ".join(map(str, r)) for r in g),
    )


def texts(s, n):
    print(
        s.strip().title(),
        s.replace("a", "b", n),
        s.center(n * 9, "*"),
        s.startswith(("a", " ")),
        s.split(",", n),
        s[n:],
        s * n,
        f"{s!r:>10}|{n:03d}|{n:.1f}|{n:,}",
        "%5s %d" % (s, n),
        ord(s[0]),
        chr(n + 96),
        str(n).zfill(3),
        int(str(n)),
        s.isdigit(),
        s.encode(),
        s.find("b"),
        sorted(s),
        round(n),
        bin(n),
        isinstance(n, (int, float)),
        s.partition(","),
    )


def show_strs():
    texts(" a,b ", 1)


def show_gen_class():
    def fib():
        a, b = 0, 1
        while True:
            yield a
            a, b = b, a + b

    g = fib()
    print([next(g) for _ in range(8)], next(x for x in fib() if x > 50))

    def walk(t):
        if t:
            yield from walk(t[1])
            yield t[0]
            yield from walk(t[2])

    print(list(walk((2, (1, None, None), (3, None, None)))))


def matched(v):
    match v:
        case {"a": x, **r}:
            return x, r
        case [1, *r]:
            return r
        case str(s) | int(s):
            return s
        case Item(name=n):
            return n
        case _:
            return None


def show_match():
    print([matched(v) for v in ({"a": 1, "b": 2}, [1, 2], "s", 3, Item("i"), 2.5, (1,), {1})])


class CodedError(Exception):
    def __init__(self, code, msg="bad"):
        super().__init__(f"{code}: {msg}")
        self.code = code


def risky(x):
    if x:
        raise CodedError(x)
    assert x, "zero"


def show_exc():
    for x in (1, 0):
        try:
            risky(x)
        except CodedError as e:
            print(e, e.code, e.args)
        except (AssertionError, KeyError) as e:
            print(repr(e), e.__class__.__name__)


def show_sets():
    def f(a, b):
        a.add(3)
        a |= b
        a.discard(9)
        a -= {1}
        return (
            sorted(a),
            len(a & b),
            a == b,
            a.issuperset(b),
            3 in a,
            max(a),
            sum(a),
            sorted(x * 2 for x in a),
            any(x for x in a),
        )

    print(f({1, 2}, {2, 5}))


def vectors(v, c):
    print(
        v * 2,
        v + v,
        -v,
        v.x,
        v.angle(),
        v.lerp(v, 0.5),
        v[0],
        c.darkened(0.5),
        Vector2(v.x, 1),
        v.distance_to(Vector2()),
        str(v),
        bool(v),
        abs(v.y),
        Color(c, 0.5),
    )


def show_vec():
    vectors(Vector2(1, 2), Color.RED)


def show_kw():
    def f(a, *r, k=1, **kw):
        return a, r, k, kw

    g = f
    print(g(1, 2, k=3, z=4), f(*[1, 2], **{"k": 0}), dict(a=1, **{"b": 2}))
    d = {"b": 1, "a": 2}

    def h(d):
        print(
            sorted(d.items(), key=lambda kv: -kv[1]),
            {v: k for k, v in d.items()},
            list(d),
            d.copy() == d,
            {**d, "c": 1},
            min(d.values()),
        )
        for k in list(d):
            del d[k]
        while d:
            pass

    h(d)


counter = 0
state = {"hp": 1}


def bump(x):
    global counter
    counter += x
    state["hp"] -= x


def show_glob():
    bump(0.5)
    print(counter, state)


class Branch:
    def __init__(self, v):
        self.v = v
        self.left = self.right = None


def insert(n, v):
    if n is None:
        return Branch(v)
    if v < n.v:
        n.left = insert(n.left, v)
    else:
        n.right = insert(n.right, v)
    return n


def show_tree():
    r = None
    for v in [5, 2, 8]:
        r = insert(r, v)
    print(r.left.v, r.right.left, r == r, r != None)


def show_deep():
    def down(n):
        return 0 if n == 0 else 1 + down(n - 1)

    print(down(500))

    def gen(n):
        if n:
            yield from gen(n - 1)
        yield n

    print(sum(gen(300)))


def main():
    show_enum()
    show_inv()
    show_default()
    show_closures()
    show_none_local()
    show_grid()
    show_strs()
    show_gen_class()
    show_match()
    show_exc()
    show_sets()
    show_vec()
    show_kw()
    show_glob()
    show_tree()
    show_deep()
