"""The methods of str, over awkward texts and arguments."""

TEXTS = ["", " ", "a", "aaa", " a b  c ", "a,b,,c,", "\tTab\r\nline\n\nend\x0c", "ঢাকা ১২", "x😀y"]
WORDS = [
    "",
    "abc",
    "ABC",
    "aB1",
    "12",
    "১২",
    "²",
    "it's o'clock",
    "Straße",
    "ΟΔΟΣ",
    " \u2003",
    "é-é",
]


def searching(text: str) -> None:
    for part in ["", "a", "aa", ",", "😀"]:
        print(part in text, text.count(part), text.replace(part, "-"), text.replace(part, "+", 1))
        print(text.removeprefix(part), text.removesuffix(part), repr(text.strip(part)))
        for start in [None, -2, 1, 3, 40]:
            for end in [None, -1, 2]:
                print(text.find(part, start, end), text.rfind(part, start, end), end=" ")
                print(text.startswith(part, start, end), text.endswith(part, start, end), end=" ")
                print(text.count(part, start, end))
        if part:
            print(text.split(part), text.split(part, 1), text.rsplit(part, 1), text.split(part, 0))
            print(text.partition(part), text.rpartition(part))


def main() -> None:
    for text in TEXTS:
        print([text, text.strip(), text.lstrip(), text.rstrip(), text[::-1]], len(text), list(text))
        print(text.split(), text.split(maxsplit=1), text.rsplit(None, 1), text.encode())
        print(text.splitlines(), text.splitlines(keepends=True), [ord(each) for each in text])
        print([text.center(6, "*"), text.center(7), text.ljust(4, "."), text.rjust(4), text * 2])
        searching(text.replace("\r", ""))
    for word in WORDS:
        print(word.upper(), word.lower(), word.title(), word.capitalize(), word.isascii())
        print(word.isalpha(), word.isalnum(), word.isdigit(), word.isdecimal(), word.isspace())
        print(
            word.casefold(),
            word.isnumeric(),
            word.isprintable(),
            word.islower(),
            word.isupper(),
            word < "b",
            word >= "aB1",
        )
    print("-5".zfill(4), "ab".zfill(1), "aB".swapcase(), "abc".index("c"), "aba".rindex("a"))
    print("abc".startswith(("x", "a")), "-".join(str(n) for n in range(3)), "+".join("abc"))
    print(repr("it's"), repr('"both\'s"'), repr("\\\x7f\xa0\u200b"), chr(2437), "abc"[-1], "%s")
    print(int(" -1_2 "), int("ff", 16), int("0b11", 0), int("১২"), float(" 1e3 "), float("-inf"))
    for newer in ("\ua7cb", "\U00010d50", "\U0001fa77", "\U00011f50"):  # From Unicode 15 and 16.
        print(repr(newer), newer.isalnum(), newer.isupper(), f"A{newer}".lower() == f"a{newer}")
    print("a", "b", sep="")
    print(1, None, True, 2.0, sep=", ", end="!\n")
    print()
