from .log import note

note("second, before first")

from . import first  # noqa: E402

TOTAL = first.BASE + note("second, after first")


class Helper:
    def name(self) -> str:
        return "second's helper"


class Second(first.First):
    rank = note("second's class body")

    def partner(self, other: first.First) -> str:
        return f"{Helper().name()} {other.rank} {self.rank}"
