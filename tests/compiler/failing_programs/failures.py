"""Commits the fault that the environment names. Each is marked with what must be reported."""

from enum import Enum

from godot import OS, has_failed, printerr


class Side(Enum):
    LEFT = 1


class BrokenRuleError(Exception):
    pass


def checked(number: int) -> int:
    if number < 0:
        raise BrokenRuleError(f"{number} is negative")  # raise: BrokenRuleError: -1 is negative
    return number


def commit(fault: str, items: list[int], zero: int) -> None:
    match fault:
        case "raise":
            checked(-1)
        case "assert":
            assert zero, "it was zero"  # assert: AssertionError: it was zero
        case "index":
            print(items[zero + 2])  # index: IndexError
        case "negative":
            print(items[zero - 3])  # negative: IndexError
        case "store":
            items[2] = 1  # store: IndexError
        case "text":
            print(fault[9])  # text: IndexError
        case "pop":
            items[:0].pop()  # pop: IndexError
        case "key":
            print({"a": 1}[fault])  # key: KeyError: "key"
        case "divide":
            print(1 / zero)  # divide: ZeroDivisionError
        case "floor":
            print(7 // zero)  # floor: ZeroDivisionError
        case "modulo":
            print(len(items) % len(items[:0]))  # modulo: ZeroDivisionError
        case "float":
            print(1.5 % float(zero))  # float: ZeroDivisionError
        case "unpack":
            a, b, c = items  # unpack: ValueError
        case "number":
            print(int(fault))  # number: ValueError
        case "enum":
            print(Side(zero))  # enum: ValueError: 0 is not a valid Side
        case "stuck":
            while items[5] > 0:
                pass


def main() -> None:
    print("before", has_failed())
    commit(OS.get_environment("FAULT"), [1, 2], 0)
    print("after")
    printerr("has failed: ", has_failed())
