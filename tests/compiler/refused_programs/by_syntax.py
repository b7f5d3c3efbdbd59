import os  # refused: import of `os`

from godot import Node, PackedByteArray


class Made(metaclass=type): ...  # refused: metaclass


class Dynamic:
    print("in a class")  # refused: class body

    def __getattr__(self, name: str) -> int:  # refused: `__getattr__`
        return 1


def maker(size: int) -> None:
    class Inner:  # refused: nested class
        limit = size


async def ticks() -> object:  # refused: `yield` in a coroutine
    yield 1


def statements(node: Node) -> None:
    open("file")  # refused: `open()`
    eval("1")  # refused: `eval()`
    hash("text")  # refused: `hash()`
    node.get_script()  # refused: `get_script()`
    print(1j)  # refused: complex
    print(18446744073709551616)  # refused: 64 bits
    print("\0")  # refused: NUL
    print(PackedByteArray([1]))  # refused: `PackedByteArray`
