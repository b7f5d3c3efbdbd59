"""The graph, the share of luck, and the words about one costly move."""

from dicebones.ludo._coach.reasons import Reason
from dicebones.ludo._coach.review import Review, Verdict
from dicebones.ludo.board import Side
from dicebones.ludo.session import OpponentKind
from dicebones.nodes._ui.words import noted, percent, points, say
from dicebones.nodes.ludo import wording
from dicebones.nodes.ludo._coach.graph import Graph
from godot import Button, Label, PanelContainer, exposed, onready

_REASONS = {
    Reason.MISSED_CAPTURE: noted("It missed a capture."),
    Reason.MOVED_INTO_RANGE: noted("The piece was left in range of a capture."),
    Reason.LEFT_IN_RANGE: noted("Another piece was left in range of a capture."),
    Reason.MISSED_LEAVING_HOME: noted("It missed bringing a piece out."),
    Reason.MISSED_FINISH: noted("It missed finishing a piece."),
    Reason.MISSED_LANE: noted("It missed the safety of the lane."),
    Reason.MISSED_SAFE_TILE: noted("It missed a safe tile."),
    Reason.MISSED_THREAT: noted("The better move threatened a capture."),
    Reason.WASTED_ROLL: noted("The better move left more good rolls."),
}


@exposed
class ReviewPanel(PanelContainer):
    earlier = onready(Button, "%Previous", owns="disabled")
    later = onready(Button, "%Next", owns="disabled")
    close = onready(Button, "%Close")
    _graph = onready(Graph, "%Graph")
    _summary = onready(Label, "%Summary", owns="text")
    _moment = onready(Label, "%Moment", owns="text")

    def tell(self, review: Review, mistakes: list[Verdict], shown: int) -> None:
        marks = [mistake.moment - 1 for mistake in mistakes]
        self._graph.plot(review.chances, review.share_done, marks, marks[shown] if marks else -1)
        self.earlier.disabled = shown == 0
        self.later.disabled = shown >= len(mistakes) - 1
        self._summary.text = _luck_and_skill(review) if review.is_done else ""
        if not review.is_done:
            self._moment.text = say("Going through the game...")
        elif mistakes:
            self._moment.text = _about(mistakes[shown], shown + 1, len(mistakes))
        else:
            self._moment.text = say("No move cost as much as half a point. Well played!")


def _luck_and_skill(review: Review) -> str:
    values: dict[str, str | int] = {
        "start": percent(review.chances[0]),
        "end": percent(review.chances[-1]),
        "luck": points(review.luck(), is_signed=True),
        "red": points(-review.given_away(Side.RED), is_signed=True),
        "green": points(review.given_away(Side.GREEN), is_signed=True),
    }
    if review.session.opponent is OpponentKind.HUMAN:
        return say(
            "Red's chance went from {start}% to {end}%.\n"
            "Luck: {luck}. Red's moves: {red}. Green's: {green}.",
            values,
        )
    return say(
        "Your chance went from {start}% to {end}%.\n"
        "Luck: {luck}. Your moves: {red}. Green's: {green}.",
        values,
    )


def _about(mistake: Verdict, rank: int, count: int) -> str:
    values: dict[str, str | int] = {
        "rank": rank,
        "count": count,
        "side": wording._name(mistake.game.turn),
        "die": mistake.game.position().roll,
        "loss": points(mistake.loss),
    }
    cost = say("{rank} of {count}: {side}'s {die} cost {loss} points.", values)
    return f"{cost}\n{say(_REASONS[mistake.reason])}"
