"""Plays a game again and judges every choice in it, a little at a time."""

import math
from dataclasses import dataclass

from dicebones.core.game_file import _load_game_file
from dicebones.core.problem import FileError
from dicebones.ludo._coach.appraisal import Appraisal, can_judge, chance_of, has_choice
from dicebones.ludo._coach.reasons import Reason, explain
from dicebones.ludo.board import Side
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.session import LudoSession, _load_ludo
from dicebones.ludo.tuning import LudoTuning

# A smaller loss is within the network's own error.
LEAST_MISTAKE = 0.005


@dataclass
class Verdict:
    """One choice. `game` is the position before it, and `moment` its place in `Review.chances`."""

    game: LudoGame
    moment: int
    is_human: bool
    token: int
    best: int
    chance: float
    loss: float

    @property
    def reason(self) -> Reason:
        return explain(self.game, self.token, self.best)


class Review:
    def __init__(self, session: LudoSession) -> None:
        """The session is at its start, with its actions pending. The review uses it up."""
        self.session = session
        self.is_done = False
        # Red's chance at the start, and after each roll has been played out.
        self.chances: list[float] = []
        self.verdicts: list[Verdict] = []
        self._taken = 0
        self._appraisal: Appraisal | None = None

    @property
    def share_done(self) -> float:
        return 1.0 if self.is_done else self._taken / (len(self.session.pending) + 1)

    @property
    def is_whole(self) -> bool:
        """False if the actions do not fit the game, as after a change to an AI."""
        return self._taken == len(self.session.pending) or self.session.out_of_dice

    def advance(self) -> None:
        """One step, which takes up to four runs of the network."""
        session, game = self.session, self.session.game
        is_choosing = game.phase is Phase.CHOOSE
        if is_choosing and self._appraisal is None and (has_choice(game) or not self.chances):
            self._appraisal = Appraisal(game.position())
        if self._appraisal is not None and not self._appraisal.is_done:
            self._appraisal.advance()
        elif not self.chances:
            self.chances.append(self._opening_chance())
        elif session.is_over or session.out_of_dice:
            self.is_done = True
        elif session.is_ai_turn:
            self._play(session.think() if is_choosing else "roll")
        elif self._taken == len(session.pending) or session.objection(session.pending[self._taken]):
            self.is_done = True
        else:
            self._taken += 1
            self._play(session.pending[self._taken - 1])

    def finish(self) -> None:
        while not self.is_done:
            self.advance()

    def human_moves(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.is_human]

    def costliest(self, count: int) -> list[Verdict]:
        mistakes = [verdict for verdict in self.human_moves() if verdict.loss >= LEAST_MISTAKE]
        return sorted(mistakes, key=lambda verdict: -verdict.loss)[:count]

    def given_away(self, side: Side) -> float:
        return math.fsum(verdict.loss for verdict in self.verdicts if verdict.game.turn is side)

    def luck(self) -> float:
        """What the dice gave Red: all the change in its chance that no choice explains."""
        skill = self.given_away(Side.GREEN) - self.given_away(Side.RED)
        return self.chances[-1] - self.chances[0] - skill

    def _opening_chance(self) -> float:
        appraisal = self._appraisal
        if appraisal is None:
            return chance_of(Side.RED, self.session.game)
        chance = appraisal.chance(appraisal.best())
        return chance if appraisal.position.side is Side.RED else 1.0 - chance

    def _play(self, action: int | str | None) -> None:
        if action is None:  # The AI is still thinking.
            return
        if isinstance(action, str):
            self.session.roll()
        else:
            self._judge(action)
            self.session.move(action)
        if self.session.game.phase is not Phase.CHOOSE:
            self.chances.append(chance_of(Side.RED, self.session.game))

    def _judge(self, token: int) -> None:
        appraisal = self._appraisal
        self._appraisal = None
        if appraisal is None or not has_choice(appraisal.game):
            return
        chance, best = appraisal.chance(token), appraisal.best()
        loss = appraisal.chance(best) - chance
        is_human = not self.session.is_ai_turn
        best = best if loss > 0 else token
        self.verdicts.append(
            Verdict(appraisal.game, len(self.chances), is_human, token, best, chance, loss)
        )


def review_of(recording: str) -> Review | None:
    """None if the text is no game of Ludo under rules that the network knows."""
    try:
        session = _load_ludo(_load_game_file(recording), LudoTuning())
    except FileError:
        return None
    return Review(session) if can_judge(session.game.rules) else None
