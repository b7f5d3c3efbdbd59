"""A game in a few words, by which a player can tell it from another."""

from dicebones.core.session import Session
from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.ludo.board import Side
from dicebones.ludo.session import LudoSession, OpponentKind
from godot import TranslationServer

_SAVED = {
    OpponentKind.CLASSIC: "Saved: against Classic AI",
    OpponentKind.MASTER: "Saved: against Master AI",
    OpponentKind.HUMAN: "Saved: 2 players",
}
_REPLACED = {
    OpponentKind.CLASSIC: "Ludo Dhaka against Classic AI\nRolls: {rolls}, seed: {seed}",
    OpponentKind.MASTER: "Ludo Dhaka against Master AI\nRolls: {rolls}, seed: {seed}",
    OpponentKind.HUMAN: "Ludo Dhaka for 2 players\nRolls: {rolls}, seed: {seed}",
}


def saved(session: Session) -> str:
    if isinstance(session, LudoSession):
        return _filled(_SAVED[session.opponent], session)
    return _filled("Saved: seed {seed}, {hp} HP", session)


def replaced(session: Session) -> str:
    if isinstance(session, LudoSession):
        return _filled(_REPLACED[session.opponent], session)
    return _filled("Dungeon Scramble with {hp} HP\nMoves: {moves}, seed: {seed}", session)


def finished(session: Session) -> str:
    if isinstance(session, DungeonSession):
        has_died = session.game.outcome is Outcome.DIED
        return _filled("Last run: you died" if has_died else "Last run: you escaped", session)
    assert isinstance(session, LudoSession)
    if session.game.winner is Side.GREEN:
        return _filled("Last game: Green won", session)
    is_alone = session.opponent is not OpponentKind.HUMAN
    return _filled("Last game: you won" if is_alone else "Last game: Red won", session)


def _filled(pattern: str, session: Session) -> str:
    values = {"seed": session.seed, "moves": session._length, "rolls": session._played.count("r")}
    if isinstance(session, DungeonSession):
        values["hp"] = session.game.hp
    text = TranslationServer.translate(pattern)
    for name, value in values.items():
        text = text.replace("{" + name + "}", str(value))
    return text
