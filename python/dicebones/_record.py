"""How the player has done so far, and the file that remembers it."""

from dataclasses import dataclass, field

from dicebones.core._document import open_document
from dicebones.core.field import Field
from dicebones.core.json_value import Json, JsonObject, write_json
from dicebones.ludo.session import OpponentKind

FORMAT = 1
_MOST = 2**31 - 1
_MOST_ITEMS = 100_000
# Losses are kept as whole numbers of these, so that both runtimes write the same file.
_PARTS_OF_A_CHANCE = 10_000


@dataclass
class Tally:
    """Red's games against one kind of opponent."""

    wins: int = 0
    losses: int = 0


@dataclass
class DailyRun:
    """Its seed is its date, as in 20270131."""

    seed: int
    has_escaped: bool
    moves: int
    kills: int

    def beats(self, other: "DailyRun") -> bool:
        """The quickest escape is the best. Of two deaths, the one with more kills."""
        if self.has_escaped != other.has_escaped:
            return self.has_escaped
        if self.has_escaped and self.moves != other.moves:
            return self.moves < other.moves
        return self.kills > other.kills


@dataclass
class Record:
    """The streak and the judged moves are of games against an AI. A losing streak is negative."""

    tallies: dict[OpponentKind, Tally] = field(default_factory=dict)
    streak: int = 0
    judged_moves: int = 0
    total_loss: int = 0
    # The recordings of finished games whose moves the coach has yet to count.
    unjudged: list[str] = field(default_factory=list)
    daily_runs: dict[int, DailyRun] = field(default_factory=dict)

    @property
    def mean_loss(self) -> float:
        return self.total_loss / _PARTS_OF_A_CHANCE / max(self.judged_moves, 1)

    def add_game(self, opponent: OpponentKind, has_won: bool, recording: str) -> None:
        tally = self.tallies.setdefault(opponent, Tally())
        if has_won:
            tally.wins += 1
        else:
            tally.losses += 1
        if opponent is not OpponentKind.HUMAN:
            self.streak = max(self.streak, 0) + 1 if has_won else min(self.streak, 0) - 1
            self.unjudged.append(recording)

    def add_losses(self, recording: str, losses: list[float]) -> None:
        """Another copy of the game may have counted them first."""
        if recording in self.unjudged:
            self.unjudged.remove(recording)
            self.judged_moves += len(losses)
            self.total_loss += sum(round(loss * _PARTS_OF_A_CHANCE) for loss in losses)

    def add_daily_run(self, run: DailyRun) -> None:
        if run.seed not in self.daily_runs or run.beats(self.daily_runs[run.seed]):
            self.daily_runs[run.seed] = run

    def forget_ludo(self) -> None:
        self.tallies, self.unjudged = {}, []
        self.streak, self.judged_moves, self.total_loss = 0, 0, 0


def write_record(record: Record) -> str:
    games: JsonObject = {}
    for kind, tally in record.tallies.items():
        games[kind.value] = {"wins": tally.wins, "losses": tally.losses}
    runs: list[Json] = [
        {"seed": run.seed, "outcome": _outcome(run), "moves": run.moves, "kills": run.kills}
        for run in record.daily_runs.values()
    ]
    members: JsonObject = {
        "format": FORMAT,
        "games": games,
        "streak": record.streak,
        "judged_moves": record.judged_moves,
        "total_loss": record.total_loss,
        "unjudged": [*record.unjudged],
        "daily": runs,
    }
    return write_json(members) + "\n"


def load_record(text: str) -> Record:
    root = open_document(text, FORMAT)
    record = Record(
        streak=root.get("streak").whole(-_MOST, _MOST),
        judged_moves=_count(root, "judged_moves"),
        total_loss=_count(root, "total_loss"),
        unjudged=[each.text() for each in root.get("unjudged").items("a list", 0, _MOST_ITEMS)],
    )
    for kind in OpponentKind:
        tally = root.need("games").get(kind.value)
        if tally.present:
            record.tallies[kind] = Tally(_count(tally, "wins"), _count(tally, "losses"))
    for run in root.get("daily").items("a list", 0, _MOST_ITEMS):
        has_escaped = run.need("outcome").choice(["died", "escaped"]) == "escaped"
        seed, moves, kills = _count(run, "seed"), _count(run, "moves"), _count(run, "kills")
        record.add_daily_run(DailyRun(seed, has_escaped, moves, kills))
    root._finish()
    return record


def _count(mapping: Field, key: str) -> int:
    return mapping.get(key).whole(0, _MOST)


def _outcome(run: DailyRun) -> str:
    return "escaped" if run.has_escaped else "died"
