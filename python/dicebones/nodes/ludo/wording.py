"""The HUD's composed texts, translated. Labels translate the fixed ones by themselves."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import FINISH, HOME, LANE, Side
from dicebones.ludo.events import Captured, Moved, NoMove, Rolled, _SixLost
from dicebones.ludo.game import Phase
from dicebones.nodes._ui.words import noted, say, say_count


def roll(die: int | None) -> str:
    return say("Roll: {die}", {"die": "-" if die is None else die})


def leave_home(enter_roll: int) -> str:
    return say("Roll a {die} to leave home.", {"die": enter_roll})


def to_roll(side: Side) -> str:
    return say("{side} to roll.", {"side": _name(side)})


def choosing(is_ai: bool) -> str:
    return say("Green is choosing a piece." if is_ai else "Choose a piece to move.")


def no_move() -> str:
    return say("No valid moves")


def moved(move: Moved) -> str:
    if move.start == HOME:
        return say("{side} left home.", {"side": _name(move.side)})
    if move.end == FINISH:
        return say("{side} finished a piece!", {"side": _name(move.side)})
    if move.start < LANE <= move.end:
        return say("{side} entered the lane.", {"side": _name(move.side)})
    return say("{side} moved {steps}.", {"side": _name(move.side), "steps": move.end - move.start})


def captured(loser: Side) -> str:
    return _losses(loser, 1)


def and_again(status: str, is_ai: bool) -> str:
    again = say("Extra roll." if is_ai else "Roll again.")
    return f"{status} {again}"


def won(side: Side) -> str:
    return say("{side} wins! All four pieces have finished.", {"side": _name(side)})


def _news(story: Story) -> str:
    """What last happened, and to whom."""
    if story.due is Phase.OVER:
        return won(story.turn)
    sentences = [_losses(story.captures[0].side, len(story.captures))] if story.captures else []
    latest, lost = story.latest, story.lost_roll
    # There is room for one piece of older news, and a capture matters more.
    if lost is not None and lost is not latest and not sentences and not story.is_blocked:
        is_six = isinstance(lost, _SixLost)
        pattern = noted("{side} lost a third 6.") if is_six else noted("{side} was blocked.")
        sentences.append(say(pattern, {"side": _name(lost.side)}))
    if isinstance(latest, Rolled):
        sentences.append(
            say("{side} rolled a {die}.", {"side": _name(latest.side), "die": latest.die})
        )
    elif isinstance(latest, Moved):
        sentences.append(moved(latest))
    elif isinstance(latest, _SixLost):
        sentences.append(say("{side} loses a third 6 in a row.", {"side": _name(latest.side)}))
    elif isinstance(latest, NoMove):
        sentences.append(say("No valid moves for {side}.", {"side": _name(latest.side)}))
        if story.is_extra_roll and story.due is Phase.ROLL:
            sentences.append(say("A 6 earns an extra roll."))
    if story.is_blocked and not isinstance(latest, Moved | Captured):
        sentences.append(say("A blockade is in the way."))
    return " ".join(sentences)


def _prompt(story: Story) -> str:
    """What to do now, or what the AI is about to do."""
    if story.due is Phase.CHOOSE:
        return choosing(story.is_ai_turn)
    if story.due is not Phase.ROLL:
        return ""
    if story.is_ai_turn:
        return say(
            "{side} rolls again." if story.is_extra_roll else "{side} to roll.",
            {"side": _name(story.turn)},
        )
    if story.is_extra_roll:
        return say("Roll again.")
    if not story.must_leave_home:
        return say("Your turn to roll.") if story.has_ai else to_roll(story.turn)
    advice = leave_home(story.enter_roll)
    return advice if story.has_ai or story.latest is None else f"{to_roll(story.turn)} {advice}"


def _losses(loser: Side, count: int) -> str:
    if loser is Side.GREEN:
        return say_count("Red captured a green piece!", "Red captured {count} green pieces!", count)
    return say_count("Green captured a red piece!", "Green captured {count} red pieces!", count)


def _name(side: Side) -> str:
    return say("Red" if side is Side.RED else "Green")
