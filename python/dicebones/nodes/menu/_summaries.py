"""A game in a few words, by which a player can tell it from another."""

from dicebones._record import DailyRun
from dicebones.core.session import Session
from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.ludo.board import Side
from dicebones.ludo.session import LudoSession, OpponentKind
from dicebones.nodes._ui.words import Values, noted, say, say_count

_SAVED = {
    OpponentKind.CLASSIC: noted("Saved: against Classic AI"),
    OpponentKind.MASTER: noted("Saved: against Master AI"),
    OpponentKind.HUMAN: noted("Saved: 2 players"),
}
_REPLACED = {
    OpponentKind.CLASSIC: noted("Ludo Dhaka against Classic AI\nRolls: {rolls}, seed: {seed}"),
    OpponentKind.MASTER: noted("Ludo Dhaka against Master AI\nRolls: {rolls}, seed: {seed}"),
    OpponentKind.HUMAN: noted("Ludo Dhaka for 2 players\nRolls: {rolls}, seed: {seed}"),
}


def saved(session: Session) -> str:
    if isinstance(session, LudoSession):
        return _with_rules(say(_SAVED[session.opponent]), session)
    return say("Saved: seed {seed}, {hp} HP", _facts(session))


def replaced(session: Session) -> str:
    if isinstance(session, LudoSession):
        return _with_rules(say(_REPLACED[session.opponent], _facts(session)), session)
    return say("Dungeon Scramble with {hp} HP\nMoves: {moves}, seed: {seed}", _facts(session))


def finished(session: Session) -> str:
    if isinstance(session, DungeonSession):
        has_died = session.game.outcome is Outcome.DIED
        return say("Last run: you died" if has_died else "Last run: you escaped")
    assert isinstance(session, LudoSession)
    if session.game.winner is Side.GREEN:
        return say("Last game: Green won")
    is_alone = session.opponent is not OpponentKind.HUMAN
    return say("Last game: you won" if is_alone else "Last game: Red won")


def result(run: DungeonSession) -> str:
    """For a player to send to a friend."""
    if run.game.outcome is Outcome.DIED:
        return say_count(
            "Dungeon Scramble: I died after {count} move. Kills: {kills}.",
            "Dungeon Scramble: I died after {count} moves. Kills: {kills}.",
            run._length,
            {"kills": run.game.kills},
        )
    return say_count(
        "Dungeon Scramble: I escaped in {count} move. Kills: {kills}.",
        "Dungeon Scramble: I escaped in {count} moves. Kills: {kills}.",
        run._length,
        {"kills": run.game.kills},
    )


def best_of_the_day(run: DailyRun | None) -> str:
    if run is None:
        return say("You have not finished today's dungeon.")
    if run.has_escaped:
        return say_count(
            "Best of the day: out in {count} move",
            "Best of the day: out in {count} moves",
            run.moves,
        )
    return say_count(
        "Best of the day: died with {count} kill",
        "Best of the day: died with {count} kills",
        run.kills,
    )


def _with_rules(summary: str, session: LudoSession) -> str:
    if session.game.rules.three_sixes or session.game.rules.blockades:
        return say("{game}, house rules", {"game": summary})
    return summary


def _facts(session: Session) -> Values:
    facts = {"seed": session.seed, "moves": session._length, "rolls": session._played.count("r")}
    if isinstance(session, DungeonSession):
        facts["hp"] = session.game.hp
    return facts
