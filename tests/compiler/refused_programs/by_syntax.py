from collections.abc import Iterator
from functools import cache  # refused: import of `functools`

from godot import Node, PackedByteArray


class Left: ...
class Right: ...
class Both(Left, Right): ...  # refused: Multiple inheritance
class Made(metaclass=type): ...  # refused: metaclass


class Dynamic:
    __hidden = 1  # refused: mangled
    print("in a class")  # refused: class body

    def __getattr__(self, name: str) -> int:  # refused: `__getattr__`
        return 1

    class Inner: ...  # refused: nested class


def generator() -> Iterator[int]:
    yield 1  # refused: generator


def variadic(*args: int) -> None: ...  # refused: `*args`
def named(**kwargs: int) -> None: ...  # refused: `**kwargs`


@cache  # refused: decorator
def cached() -> None: ...


def statements(node: Node) -> None:
    try:  # refused: `try`
        pass
    finally:
        pass
    with open("file"):  # refused: cannot be exported
        pass
    eval("1")  # refused: `eval()`
    getattr(node, "name")  # refused: `getattr()`
    hash("text")  # refused: `hash()`
    node.get_script()  # refused: `get_script()`
    named(**{"a": 1})  # refused: `**`
    print(1j)  # refused: complex
    print(18446744073709551616)  # refused: 64 bits
    print("\0")  # refused: NUL
    print(PackedByteArray([1]))  # refused: `PackedByteArray`
