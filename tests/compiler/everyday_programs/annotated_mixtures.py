"""Annotated code that mixes the features: settings read by fields, a search in slices, a node."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import json
from dataclasses import dataclass, field, fields, replace
from enum import Enum, StrEnum
from typing import Any, Callable, Generator, Iterator, ParamSpec, TypeVar, cast

from godot import Engine, Node, SceneTree, signal

R = TypeVar("R")
P = ParamSpec("P")


class Side(StrEnum):
    RED = "red"


@dataclass(frozen=True)
class Inner:
    n: int = field(default=1, metadata={"range": (0, 5)})
    f: float = 0.5
    t: tuple[int, ...] = (1, 2)
    s: Side = Side.RED


@dataclass(frozen=True, slots=True)
class Outer:
    inner: Inner = field(default_factory=Inner)
    flag: bool = False


D = TypeVar("D")


def read(base: D, data: dict[str, Any]) -> D:
    changes: dict[str, Any] = {}
    for f in fields(cast(Any, base)):
        if f.name in data:
            old = getattr(base, f.name)
            v = data[f.name]
            if dataclasses.is_dataclass(old):
                v = read(old, v)
            elif isinstance(old, tuple):
                v = tuple(v)
            elif isinstance(old, Enum):
                v = type(old)(v)
            elif type(old) is not type(v) and not isinstance(old, float):
                raise TypeError(f"{f.name}: {type(v).__name__}")
            if "range" in f.metadata:
                lo, hi = f.metadata["range"]
                if not lo <= v <= hi:
                    raise ValueError(f.name)
            changes[f.name] = v
    return replace(base, **changes)  # type: ignore[type-var]


def show_read() -> None:
    print(read(Outer(), json.loads('{"inner": {"n": 3, "t": [5], "s": "red"}, "flag": true}')))
    print(json.dumps(dataclasses.asdict(Outer())))
    for bad in ('{"inner": {"n": 9}}', '{"flag": 1}', '{"inner": {"s": "x"}}'):
        try:
            read(Outer(), json.loads(bad))
        except (ValueError, TypeError) as e:
            print(repr(e))


def show_int_into_float() -> None:
    print(read(Inner(), {"f": 2}), Inner(**json.loads('{"f": 3}')))


def search(depth: int) -> Generator[None, None, float]:
    if depth == 0:
        return 1.5
    best = 0.0
    for _ in range(2):
        best += yield from search(depth - 1)
        yield
    return best


class Thinker:
    def __init__(self) -> None:
        self._work: Generator[None, None, float] | None = None

    def begin(self) -> None:
        self._work = search(3)

    def think(self) -> float | None:
        assert self._work is not None
        try:
            next(self._work)
        except StopIteration as stop:
            result: float = stop.value
            return result
        return None


def show_think() -> None:
    t = Thinker()
    t.begin()
    n = 0
    while (r := t.think()) is None:
        n += 1
    print(n, r)


def logged(f: Callable[P, R]) -> Callable[P, R]:
    @functools.wraps(f)
    def w(*a: P.args, **k: P.kwargs) -> R:
        print("call", f.__name__)
        return f(*a, **k)

    return w


class Hud(Node):
    ping = signal(n=int)

    @logged
    def on_ping(self, n: int) -> int:
        print(n)
        return n

    @contextlib.contextmanager
    def busy(self) -> Iterator[None]:
        print("in")
        try:
            yield
        finally:
            print("out")

    def boom(self, n: int) -> None:
        try:
            print([1][n])
        except IndexError:
            print("caught in handler")

    def steps(self) -> Iterator[int]:
        yield self.get_child_count()
        yield 2

    async def go(self) -> None:
        with self.busy():
            await self.get_tree().process_frame
            try:
                raise KeyError("k")
            except KeyError:
                await self.get_tree().process_frame
                raise


async def show_hud() -> None:
    h = Hud()
    cast(SceneTree, Engine.get_main_loop()).root.add_child(h)
    h.ping.connect(h.on_ping)
    h.ping.connect(h.boom)
    h.ping.emit(3)
    print(h.on_ping(n=4) + 1, list(h.steps()))
    try:
        await h.go()
    except KeyError as e:
        print("got", e)
    h.free()


async def main() -> None:
    show_read()
    show_int_into_float()
    show_think()
    await show_hud()
