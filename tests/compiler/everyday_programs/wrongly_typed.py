"""mypy complains of all this, and CPython runs it."""


class Link:
    def __init__(self, value: int, following: "Link" = None) -> None:
        self.value = value
        self.following: Link = following


def half(number: int) -> int:
    return number / 2


def find(items: list[int], wanted: int) -> int:
    for at, item in enumerate(items):
        if item == wanted:
            return at
    return None


def main() -> None:
    chain = Link(1, Link("two"))
    numbers: list[int] = [1, 2]
    numbers.append("three")
    print(half(3), find(numbers, 5), chain.following.value, chain.following.following, numbers)
    try:
        print("a" + 1)
    except TypeError as error:
        print(error)
    try:
        print(numbers["a"], len(5))
    except TypeError as error:
        print(error)
