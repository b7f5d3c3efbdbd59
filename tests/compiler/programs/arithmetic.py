"""Integer and float operators, with every combination of signs."""

import math

LIMIT = 1 << 20
NEGATIVE = -8
INTS = [-7, -2, -1, 0, 1, 2, 3, 7, 2**40 + 1, -(2**40) - 1]
FLOATS = [-7.5, -2.0, -0.1, 0.0, -0.0, 0.1, 0.5, 1.5, 2.5, 3.0, 1e22]


def integers() -> None:
    for a in INTS:
        print(a // 2, a % 2, a // -3, a % -3, a / 2, -a, +a, ~a, abs(a), a >> 1, a >> 70, a << 3)
        for b in INTS:
            print(a + b, a - b, a & b, a | b, a ^ b, min(a, b), max(a, b), a < b, a >= b)
            if b:
                print(a // b, a % b, a / b, divmod(a, b))
    for count in [0, 1, 31, 63, 64, 200]:
        print(-5 >> count, 5 >> count, 0 << count)
    print(NEGATIVE >> 1, NEGATIVE // 3, NEGATIVE % 3, LIMIT - 1, -7 // 2, -7 % 2, 7 / 2, 1 / 3)
    print(-9223372036854775808, 9223372036854775807, 0xFF, 0b101, 0o17, 1_000)


def floats() -> None:
    for a in FLOATS:
        print(-a, abs(a), round(a, 1), a * 2, a / 3, a // 2, a % 2, 0.0 * -1, a.is_integer())
        if abs(a) < 1e9:
            print(int(a), round(a), math.floor(a), math.ceil(a), math.trunc(a))
        for b in FLOATS:
            print(a + b, a - b, a * b, min(a, b), max(a, b), a == b, math.copysign(a, b))
            if b:
                print(a / b, a // b, a % b)
    print(0.1 + 0.2, 1.7976931348623157e308, 5e-324, 2.2250738585072014e-308, 0.1234567890123456)
    print(math.inf, -math.inf, math.nan == math.nan, max(math.nan, 1.0), min(1.0, math.nan))


def operands_of_another_type(count: int, parts: list[float]) -> None:
    total = 0.25
    total += count
    print(count * [0.5, 1.5][1], 1 + next(part for part in parts), count < max([0.5, 2.5]))
    print(count - sorted(part / 2 for part in parts)[0], count * (0.5 if parts else 1.5), total)
    print(1 + {"a": part for part in parts}["a"] / 2, count / min(parts[0], parts[-1]))


def powers() -> None:
    for base in [-3, 0, 2, 7]:
        for exponent in [0, 1, 2, 21]:
            print(base**exponent, base**2, pow(base, exponent, 1000), 2.0**exponent)
    root = 2**0.5
    print(root * root, 2**-1, (-2) ** 2, -(2**2), 3**39, pow(2, 10), pow(3, 10**15, 2**62 + 1))
    print([round(n, -1) for n in [5, 15, 25, -15, 14]], round(7), round(7, 2), round(2.675, 2))


def bools(yes: bool, no: bool) -> None:
    print(yes + yes, yes * 3, -yes, yes / 2, yes & no, yes | no, yes ^ yes, yes == 1, no < yes)
    print([10, 20][yes], int(yes), float(no), sum([yes, no, yes]), "ab" * yes, max(no, yes))


def library() -> None:
    print(math.pi, math.tau, math.e, math.sqrt(2), math.radians(33), math.degrees(1.1))
    print(math.sin(1), math.cos(1), math.tan(1), math.atan2(1, -2), math.exp(1), math.tanh(0.3))
    print(math.asin(0.5), math.acos(0.5), math.atan(2), math.sinh(1), math.cosh(1))
    print(math.log(10), math.log(8, 2), math.pow(2, 3), math.fmod(-7, 2), math.fabs(-3))
    print(math.gcd(-12, 18), math.lcm(4, 6), math.isqrt(2**62 - 1), math.factorial(20))
    print(math.comb(60, 30), math.comb(3, 5), math.prod([2, 3, 4]), math.dist((0, 1), (3, 5)))
    print(math.isclose(0.1 + 0.2, 0.3), math.isclose(0, 1e-9, abs_tol=1e-8), math.isnan(1))
    print(math.isinf(math.inf), math.isfinite(2.0), (255).bit_length(), (-7).bit_count())
    print(math.log2(1024), math.log10(0.001), round(math.log2(10), 12), round(math.log10(7), 12))
    print(math.modf(-1.5), math.perm(5, 2), math.gcd(4, 6, 8), math.prod([0.1, 3.0]))
    print(math.fsum([0.1] * 10), math.fsum([1e16, 1.0, 1e-16]), math.fsum(n / 7 for n in INTS))
    print([math.hypot(a / 7, b / 3) for a in range(12) for b in range(1, 9)])


def main() -> None:
    integers()
    floats()
    operands_of_another_type(2, [0.75, 1.25])
    powers()
    bools(True, False)
    library()
    value = 7
    value -= 10
    value *= 5 - 2
    value //= 2
    value %= 4
    value <<= 2
    value |= 1
    value **= 2
    print(value, 10 - (4 - 3), 2 * (3 + 4), 1 << 2 + 1, 5 & 3 == 1, (1 | 2) ^ 3, 8 / (4 / 2))
