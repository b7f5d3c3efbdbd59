"""Plays a game again and judges every choice in it, a little at a time."""

import math
from collections.abc import Generator
from dataclasses import dataclass

from dicebones.core.game_file import _load_game_file
from dicebones.core.problem import FileError
from dicebones.ludo._coach.appraisal import Appraisal, appraise, can_judge, chance_of, has_choice
from dicebones.ludo._coach.reasons import Reason, explain
from dicebones.ludo._thought import Thought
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
        self._replay = _Replay(session)
        self._thought = Thought(self._replay.play())
        self.chances, self.verdicts = self._replay.chances, self._replay.verdicts

    @property
    def is_done(self) -> bool:
        return self._thought.result is not None

    @property
    def share_done(self) -> float:
        return 1.0 if self.is_done else self._replay.taken / (len(self.session.pending) + 1)

    @property
    def is_whole(self) -> bool:
        """False if the actions do not fit the game, as after a change to an AI."""
        return self._replay.taken == len(self.session.pending) or self.session.out_of_dice

    def advance(self, steps: int) -> None:
        """A step takes up to two runs of the network."""
        self._thought.advance(steps)

    def finish(self) -> None:
        self._thought.finish()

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


class _Replay:
    """Apart from the review, as a build never frees an object that holds its own generator."""

    def __init__(self, session: LudoSession) -> None:
        self.session = session
        # Red's chance at the start, and after each roll has been played out.
        self.chances: list[float] = []
        self.verdicts: list[Verdict] = []
        self.taken = 0

    def play(self) -> Generator[None, None, bool]:
        session, game = self.session, self.session.game
        yield
        if game.phase is Phase.CHOOSE:
            opening = yield from appraise(game.position())
            chance = opening.chance(opening.best())
            self.chances.append(chance if game.turn is Side.RED else 1.0 - chance)
        else:
            self.chances.append(chance_of(Side.RED, game))
        while not session.is_over and not session.out_of_dice:
            action = yield from self._next_action()
            if action is None:
                break
            if isinstance(action, str):
                session.roll()
            else:
                if has_choice(game):
                    appraisal = yield from appraise(game.position())
                    self._judge(appraisal, action)
                session.move(action)
            if game.phase is not Phase.CHOOSE:
                yield
                self.chances.append(chance_of(Side.RED, game))
        return True

    def _next_action(self) -> Generator[None, None, int | str | None]:
        session = self.session
        if session.is_ai_turn and session.game.phase is Phase.ROLL:
            return "roll"
        while session.is_ai_turn:
            yield
            token = session.think()
            if token is not None:
                return token
        if self.taken == len(session.pending) or session.objection(session.pending[self.taken]):
            return None
        self.taken += 1
        return session.pending[self.taken - 1]

    def _judge(self, appraisal: Appraisal, token: int) -> None:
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
