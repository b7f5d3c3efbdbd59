"""Numbers as text and back, to the last digit."""

import math

FLOATS = [0.0, -0.0, 0.5, 1.5, 2.5, -2.675, 0.125, 1e-5, 0.0001, 99.995, 1234567.891, 1e15, 1e16]
FLOAT_FORMATS = (
    ".0f .2f 8.3f +.1f 08.2f ,.2f .1% e .0e .3E g .3g #.3g .10g .3 <8 ^9.1f 012,.1f z.0f"
)
INT_FORMATS = "d 5 <5 ^5d +d 05d , _ 08,d x #X #010b _b o *>6 =+6 .2f e"


def random_floats(count: int) -> list[float]:
    state = 12345
    found = []
    for _ in range(count):
        parts = []
        for _ in range(3):
            state = (state * 1103515245 + 12345) % 2**31
            parts.append(state)
        mantissa = (parts[0] << 22) ^ parts[1]
        spread = 2000 if parts[1] % 4 == 0 else 80
        found.append(mantissa * 2.0 ** (parts[2] % spread - spread // 2 - 52))
    return found


def main() -> None:
    for number in [*FLOATS, 1e22, 1e23, math.inf, math.nan]:
        print(number, [format(number, each) for each in FLOAT_FORMATS.split()])
    for whole in [0, 7, -7, 255, 1234567, -(2**63)]:
        print(
            [f"{whole:{each}}" for each in INT_FORMATS.split()], hex(whole), bin(whole), oct(whole)
        )
    for number in random_floats(300):
        print(number, float(repr(number)) == number, f"{number:.12e}", float(f"{number:.20e}"))
        print(round(number, 3), float(f"{number:.5g}"))
    print([2.0**power for power in range(-1074, 1024, 37)])
    print([float(each) for each in ["9007199254740993", "2.4703282292062328e-324", "1e999", ".5"]])
    name, width = "Ada", 6
    print(f"{name!r:>8}|{name:^{width}}|{name:.2}|{{}}|{width=}|{True}|{True:d}|{None}|{65:c}")
    print(f"{name}", f"", f"{f'{width + 1}'}!", f"{[1.0, 'a']} and {width * 2} more")
    print(
        f"""{width}
    {name} {width}
    {name}"""
    )
    print("{} {:>{}} {{x}}".format(1, "b", 3), "{1}{0!r}{who:.1f}".format("a", 2, who=0.25))
    print("%d%% %s %5.2f|%-4d|%03d %r %x" % (5, [1], 2.345, 7, -4, "q", 255), "%s" % name)
    print("%(a)s %(b)+d" % {"a": None, "b": 2}, "%5s|%c" % ("ab", 66), str(1e100), repr(-1.5))
