"""The HUD's composed texts, translated. Labels translate the fixed ones by themselves."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import FINISH, HOME, LANE, Side
from dicebones.ludo.events import Moved, NoMove, Rolled
from dicebones.ludo.game import Phase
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


def _news(story: Story) -> str:
    """What last happened, and to whom."""
    if story.due is Phase.OVER:
        return won(story.turn)
    sentences = [_losses(story.captures[0].side, len(story.captures))] if story.captures else []
    latest = story.latest
    if isinstance(latest, Rolled):
        rolled = _about(latest.side, "{side} rolled a {die}.")
        sentences.append(rolled.replace("{die}", str(latest.die)))
    elif isinstance(latest, Moved):
        sentences.append(moved(latest))
    elif isinstance(latest, NoMove):
        sentences.append(_about(latest.side, "No valid moves for {side}."))
        if story.is_extra_roll and story.due is Phase.ROLL:
            sentences.append(_tr("A 6 earns an extra roll."))
    return " ".join(sentences)


def _prompt(story: Story) -> str:
    """What to do now, or what the AI is about to do."""
    if story.due is Phase.CHOOSE:
        return choosing(story.is_ai_turn)
    if story.due is not Phase.ROLL:
        return ""
    if story.is_ai_turn:
        return _about(
            story.turn, "{side} rolls again." if story.is_extra_roll else "{side} to roll."
        )
    if story.is_extra_roll:
        return _tr("Roll again.")
    if not story.must_leave_home:
        return _tr("Your turn to roll.") if story.has_ai else to_roll(story.turn)
    advice = leave_home(story.enter_roll)
    return advice if story.has_ai or story.latest is None else f"{to_roll(story.turn)} {advice}"


def _losses(loser: Side, count: int) -> str:
    if count == 1:
        return captured(loser)
    if loser is Side.GREEN:
        return _tr("Red captured {count} green pieces!").replace("{count}", str(count))
    return _tr("Green captured {count} red pieces!").replace("{count}", str(count))


def _name(side: Side) -> str:
    return _tr("Red" if side is Side.RED else "Green")


def _about(side: Side, text: str) -> str:
    return _tr(text).replace("{side}", _name(side))


def _tr(text: str) -> str:
    return TranslationServer.translate(text)
