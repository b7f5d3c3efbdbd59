"""The HUD's composed texts, translated. Labels translate the fixed ones by themselves."""

from dicebones.ludo.board import FINISH, HOME, LANE, Side
from dicebones.ludo.events import Moved
from godot import TranslationServer


def roll(die: int | None) -> str:
    return _tr("Roll: {die}").replace("{die}", "-" if die is None else str(die))


def leave_home(enter_roll: int) -> str:
    return _tr("Roll a {die} to leave home.").replace("{die}", str(enter_roll))


def to_roll(side: Side) -> str:
    return _about(side, "{side} to roll.")


def choosing(is_ai: bool) -> str:
    return _tr("Green is choosing a piece." if is_ai else "Choose a piece to move.")


def no_move() -> str:
    return _tr("No valid moves")


def moved(move: Moved) -> str:
    if move.start == HOME:
        return _about(move.side, "{side} left home.")
    if move.end == FINISH:
        return _about(move.side, "{side} finished a piece!")
    if move.start < LANE <= move.end:
        return _about(move.side, "{side} entered the lane.")
    return _about(move.side, "{side} moved {steps}.").replace("{steps}", str(move.end - move.start))


def captured(loser: Side) -> str:
    if loser is Side.GREEN:
        return _tr("Red captured a green piece!")
    return _tr("Green captured a red piece!")


def and_again(status: str, is_ai: bool) -> str:
    again = _tr("Extra roll." if is_ai else "Roll again.")
    return f"{status} {again}"


def won(side: Side) -> str:
    return _about(side, "{side} wins! All four pieces have finished.")


def _about(side: Side, text: str) -> str:
    return _tr(text).replace("{side}", _tr("Red" if side is Side.RED else "Green"))


def _tr(text: str) -> str:
    return TranslationServer.translate(text)
