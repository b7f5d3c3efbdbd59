"""The figures of a simulation, and their JSON form."""

from dataclasses import dataclass

from dicebones.tools._balance.figures import Estimate, Figure

_DECIMALS = 7


@dataclass(frozen=True)
class Report:
    """`against` holds the same figures for a second tuning, played on the same seeds."""

    game: str
    seeds: range
    players: dict[str, str]
    figures: dict[str, Figure]
    against: dict[str, Figure] | None

    def change(self, name: str) -> Estimate | None:
        """What the second tuning adds to a figure."""
        before = self.figures[name].estimate
        after = self.against[name].estimate if self.against else None
        return after.change_from(before) if before and after else None

    def as_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "game": self.game,
            "games": len(self.seeds),
            "seed": self.seeds.start,
            **self.players,
            "figures": {name: _figure_json(figure) for name, figure in self.figures.items()},
        }
        if self.against:
            data["against"] = {name: _figure_json(each) for name, each in self.against.items()}
            data["change"] = {name: _estimate_json(self.change(name)) for name in self.figures}
        return data


def _figure_json(figure: Figure) -> dict[str, object]:
    data = _estimate_json(figure.estimate)
    if figure.count is not None:
        data["count"] = figure.count
    if not figure.is_share:
        data["histogram"] = figure.histogram
    if figure.seeds:
        data["seeds"] = figure.seeds
    return data


def _estimate_json(estimate: Estimate | None) -> dict[str, object]:
    if estimate is None:
        return {"value": None, "interval": None}
    interval = estimate.interval and [round(end, _DECIMALS) for end in estimate.interval]
    return {"value": round(estimate.value, _DECIMALS), "interval": interval}
