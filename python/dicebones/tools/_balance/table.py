"""A report as a table for the terminal."""

from math import ceil

from rich import box
from rich.console import Console
from rich.table import Table

from dicebones.tools._balance.figures import Estimate, Figure
from dicebones.tools._balance.report import Report

_BARS = " ▁▂▃▄▅▆▇█"
_ASCII_BARS = " .:-=+*#@"
_MOST_BARS = 16


def print_table(report: Report, headings: list[str]) -> None:
    """`headings` names the tuning, and the second one if there is one."""
    console = Console(markup=False, highlight=False, emoji=False)
    bars = _BARS if console.encoding.startswith("utf") else _ASCII_BARS
    players = ", ".join(f"{role} {name}" for role, name in report.players.items())
    games = f"{len(report.seeds):,} game{'s' if len(report.seeds) > 1 else ''}"
    console.print(f"{report.game.title()}: {games} from seed {report.seeds.start}; {players}")
    if report.against is None:
        console.print(_single(report.figures, bars))
    else:
        console.print(_side_by_side(report, report.against, headings, bars))
    for heading, figures in zip(headings, [report.figures, report.against or {}], strict=False):
        for figure in figures.values():
            if figure.seeds:
                seeds = ", ".join(map(str, figure.seeds))
                console.print(f"{figure.label} in {heading}: {figure.count:,}; try --seed {seeds}")


def _single(figures: dict[str, Figure], bars: str) -> Table:
    table = _table("Value", "95% interval", "Spread")
    table.columns[1].justify = "right"
    for figure in figures.values():
        value, interval = _numbers(figure.estimate, figure.is_share)
        table.add_row(figure.label, value, interval, _histograms([figure], bars)[0])
    return table


def _side_by_side(
    report: Report, against: dict[str, Figure], headings: list[str], bars: str
) -> Table:
    table = _table(*headings, "Change")
    table.caption = "Under each value is its 95% interval."
    for name, figure in report.figures.items():
        pair = [figure, against[name]]
        cells = [
            "\n".join([*_numbers(each.estimate, each.is_share), histogram]).strip()
            for each, histogram in zip(pair, _histograms(pair, bars), strict=True)
        ]
        change = "\n".join(_numbers(report.change(name), figure.is_share, sign="+"))
        table.add_row(figure.label, *cells, change, end_section=True)
    return table


def _table(*headings: str) -> Table:
    table = Table(box=box.HORIZONTALS, pad_edge=False, collapse_padding=True, show_edge=False)
    for heading in ("", *headings):
        table.add_column(heading, overflow="fold")
    return table


def _numbers(estimate: Estimate | None, is_share: bool, sign: str = "") -> tuple[str, str]:
    """The value and its interval, as text."""
    if estimate is None:
        return "-", ""
    style = f"{sign}.2{'%' if is_share else 'f'}"
    interval = " to ".join(format(end, style) for end in estimate.interval or ())
    return format(estimate.value, style), interval


def _histograms(figures: list[Figure], bars: str) -> list[str]:
    """A row of bars for each figure, all over one range so that they can be compared."""
    values = [value for figure in figures for value in figure.histogram]
    if not values:
        return [""] * len(figures)
    low, high = min(values), max(values)
    width = ceil((high - low + 1) / _MOST_BARS)
    rows = []
    for figure in figures:
        bins = [0] * ((high - low) // width + 1)
        for value, times in figure.histogram.items():
            bins[(value - low) // width] += times
        row = "".join(bars[ceil(times * (len(bars) - 1) / (max(bins) or 1))] for times in bins)
        rows.append(f"{low} {row} {high}" if figure.histogram else "")
    return rows
