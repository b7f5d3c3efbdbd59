from dataclasses import dataclass
from types import TracebackType


class GameError(Exception):
    pass


class BadMove(GameError):
    def __init__(self, token: int, reason: str = "blocked") -> None:
        super().__init__(f"token {token} is {reason}")
        self.token = token


class Quiet(ValueError):
    def __init__(self, first: int, second: int) -> None:
        self.total = first + second


@dataclass
class Coded(Exception):
    code: int

    def __str__(self) -> str:
        return f"code {self.code}"


class Guard:
    def __init__(self, name: str, swallows: bool = False) -> None:
        self.name, self.swallows = name, swallows

    def __enter__(self) -> str:
        print("enter", self.name)
        return self.name.upper()

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> bool:
        print("exit", self.name, kind is None, kind is KeyError, repr(error), trace is None)
        return self.swallows


class Brief:
    def __enter__(self) -> "Brief":
        return self

    def __exit__(self, *details: object) -> None:
        print("left", len(details))


def attempt(number: int) -> str:
    items, table = [1, 2], {"a": 1}
    try:
        if number == 0:
            return "early"
        print(items[number], table["ab"[number - 1]], 1 // (number - 1))
    except ZeroDivisionError as error:
        return f"zero: {error}"
    except (IndexError, KeyError) as error:
        return f"{type(error).__name__}: {error} {error.args}"
    else:
        return "fine"
    finally:
        print("finally", number)


def loops() -> int:
    total = 0
    for row in range(5):
        try:
            for column in range(4):
                try:
                    if column == 1:
                        continue
                    if row == 3:
                        break
                    total += 12 // (row + column - 2)
                finally:
                    total += 100
            else:
                print("whole row", row)
            if row == 1:
                continue
            if row == 4:
                return total
        except ArithmeticError:
            print("skipped", row)
            continue
        finally:
            print("row", row, total)
    return -1


def overriding() -> int:
    try:
        raise GameError("lost")
    finally:
        return 7


def chained() -> None:
    try:
        int("seven")
    except ValueError as error:
        raise BadMove(2, "unreadable") from error


def again() -> None:
    try:
        raise Quiet(1, 2)
    except Quiet as error:
        print(error.total, error.args, str(error))
        raise


def dive(depth: int) -> int:
    return dive(depth + 1) + 1


def managed(key: str) -> int:
    with Guard("a") as first, Guard("b", swallows=key == "x") as second:
        print(first, second)
        return {"k": 1}[key]
    return 0


def main() -> None:
    for number in (0, 1, 2, -1):
        print(attempt(number))
    print(loops(), overriding())
    try:
        chained()
    except GameError as error:
        print(error, repr(error.__cause__), isinstance(error, BadMove) and error.token)
    try:
        again()
    except Exception as error:
        print(repr(error))
    for made in (Coded(3), GameError(), GameError(1, "b"), KeyError("k"), StopIteration(4)):
        try:
            raise made
        except BaseException as error:
            print(str(error), repr(error), error is made)
    for _ in range(3):
        try:
            dive(0)
        except RecursionError:
            print("too deep")
    print(managed("k"), managed("x"))
    try:
        with Brief():
            managed("y")
    except LookupError as error:
        print("passed on", error)
    numbers = [3, 0, 1]
    try:
        numbers.sort(key=lambda number: 6 // number)
    except:
        print(numbers)
    try:
        first, second = numbers
    except ValueError as error:
        print(error)
    try:
        assert not numbers, numbers
    except AssertionError as error:
        print(error.args)
    try:
        try:
            raise GameError
        except GameError:
            raise KeyError((1, 2)) from None
        finally:
            print("inner")
    except KeyError as error:
        print(error, error.__cause__)
