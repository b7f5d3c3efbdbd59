"""Each module runs once, when it is first imported, from top to bottom."""

from initialisation import log

log.note("main, before its other imports")

import initialisation.second  # noqa: E402
from initialisation.first import First  # noqa: E402
from initialisation.second import Second as Renamed  # noqa: E402

SQUARES = {}
for number in range(3):
    SQUARES[number] = number * number
LOW, HIGH = min(SQUARES), max(SQUARES)
if HIGH > 1:
    VERDICT = "many"
else:
    VERDICT = "few"


def main() -> None:
    from initialisation import late

    print(log.ENTRIES, log.count, late.VALUE, SQUARES, number, LOW, VERDICT)
    print(Renamed().partner(First()), initialisation.second.TOTAL, First().accept(Renamed()))


if __name__ == "__main__":
    main()
