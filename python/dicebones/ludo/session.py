"""A game of Ludo with its dice and its opponent."""

from dataclasses import replace
from enum import Enum

from dicebones.core.field import Field
from dicebones.core.game_file import LUDO, MAX_ACTIONS, GameFile, read_game_file
from dicebones.core.json_value import JsonObject, json_numbers, write_members
from dicebones.core.problem import Problem
from dicebones.core.rng import Rng
from dicebones.core.session import Action, Session
from dicebones.ludo.board import DIE_FACES, TOKENS, LudoRules, Side
from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.dice import Dice
from dicebones.ludo.events import LudoEvent
from dicebones.ludo.game import LudoGame, Phase
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.opponent import Opponent
from dicebones.ludo.state import read_state, write_state
from dicebones.ludo.tuning import LudoTuning, read_ludo_tuning

ROLL = "roll"


class OpponentKind(Enum):
    """Who plays Green."""

    CLASSIC = "classic"
    MASTER = "master"
    HUMAN = "human"


class LudoSession(Session):
    """`roll` and `move` act for the side whose turn it is, so a scene can pace the AI."""

    def __init__(
        self, seed: int, tuning: LudoTuning, opponent: OpponentKind, game: LudoGame, dice: Dice
    ) -> None:
        super().__init__(LUDO, seed, [ROLL, 0, 1, 2, 3])
        self.tuning = tuning
        self.opponent = opponent
        self.game = game
        self._dice = dice
        self._ai = _make_ai(opponent, tuning)
        self._thinking = False
        # What has happened since a person last rolled, that roll included.
        self._lately: list[LudoEvent] = []
        self._begin_recording()

    @property
    def is_over(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def is_ai_turn(self) -> bool:
        return self._ai is not None and self.game.turn is Side.GREEN and not self.is_over

    @property
    def out_of_dice(self) -> bool:
        """A roll is due, but the file's scripted dice are used up."""
        return self.game.phase is Phase.ROLL and self._dice.exhausted

    def roll(self) -> list[LudoEvent]:
        if not self.is_ai_turn:
            self._record(ROLL)
            self._lately = []
        return self._remembered(self.game.roll(self._dice.roll()))

    def move(self, token: int) -> list[LudoEvent]:
        if not self.is_ai_turn:
            self._record(token)
        self._thinking = False
        return self._remembered(self.game.move(token))

    def think(self) -> int | None:
        """Give the AI one slice of time. Return its token, or None if it needs another."""
        assert self._ai is not None, "there is no AI in this game"
        if not self._thinking:
            self._ai.begin(self.game.position())
        token = self._ai.think()
        self._thinking = token is None
        return token

    def objection(self, action: Action) -> str:
        game = self.game
        if self.is_over:
            return "the game is over"
        if self.is_ai_turn:
            return "it is the AI's turn"
        if isinstance(action, str):
            return "" if game.phase is Phase.ROLL else f"a token must move, one of {game.legal}"
        if game.phase is Phase.ROLL:
            return "a roll is due"
        return "" if action in game.legal else f"the tokens that can move are {game.legal}"

    def report(self) -> JsonObject:
        winner = self.game.winner
        data: JsonObject = {"game": self.name}
        data.update(write_state(self.game))
        data["legal"] = json_numbers(self.game.legal)
        data["winner"] = None if winner is None else winner.value
        return data

    def _remembered(self, events: list[LudoEvent]) -> list[LudoEvent]:
        self._lately.extend(events)
        return events

    def _recall(self) -> list[LudoEvent]:
        """The latest events. A save does not hold them, so its history is played again."""
        if not self._lately and self._start != self._snapshot():
            file = read_game_file(self.recording_text())
            again = file if isinstance(file, Problem) else read_ludo(file, self.tuning)
            if isinstance(again, LudoSession) and again._replay_up_to(self._snapshot()):
                self._lately = again._lately
        return self._lately

    def _replay_up_to(self, snapshot: str) -> bool:
        for action in self.pending:
            if not self._await_player() or self.objection(action) or not self._play(action):
                return False
        while self._snapshot() != snapshot:
            if not self.is_ai_turn or not self._step_ai():
                return False
        return True

    def _settings(self) -> JsonObject:
        return {"opponent": self.opponent.value, "tuning": self.tuning.rule_values()}

    def _snapshot(self) -> str:
        data = self._dice.snapshot()
        data["state"] = write_state(self.game)
        return write_members(data)

    def _play(self, action: Action) -> bool:
        if self.out_of_dice:
            return False
        if isinstance(action, str):
            self.roll()
        else:
            self.move(action)
        return True

    def _await_player(self) -> bool:
        while self.is_ai_turn:
            if not self._step_ai():
                return False
        return True

    def _step_ai(self) -> bool:
        action: Action | None = ROLL if self.game.phase is Phase.ROLL else self.think()
        return action is None or self._play(action)


def new_ludo(
    seed: int, tuning: LudoTuning, opponent: OpponentKind = OpponentKind.CLASSIC
) -> LudoSession:
    return LudoSession(seed, tuning, opponent, LudoGame(tuning.rules), Dice(Rng(seed)))


def read_ludo(file: GameFile, base: LudoTuning) -> LudoSession | Problem:
    root = file.root
    tuning = read_ludo_tuning(root.get("tuning"), base)
    if _is_played_game(root):
        tuning = read_ludo_tuning(root.get("tuning"), replace(base, rules=LudoRules()))
    opponent = OpponentKind(root.get("opponent").choice([kind.value for kind in OpponentKind]))
    game = read_state(root.get("state"), tuning.rules)
    dice = Dice(Rng(file.rng_position), _read_script(root.get("dice")))
    session = LudoSession(file.seed, tuning, opponent, game, dice)
    actions = root.get("actions").items("a list of actions", 0, MAX_ACTIONS)
    session.pending = [_read_action(action) for action in actions]
    session.read_history(root.get("history"))
    return file.first_problem() or session


def _is_played_game(root: Field) -> bool:
    """A save or a recording names the house rules that are on, so the others stay off."""
    rules = root.get("tuning").get("rules")
    keys = [root.get("rng"), rules.get("enter_roll"), rules.get("safe_tiles")]
    return not root.problems and all(key.present for key in keys)


def _make_ai(kind: OpponentKind, tuning: LudoTuning) -> Opponent | None:
    if kind is OpponentKind.HUMAN:
        return None
    return MasterOpponent(tuning) if kind is OpponentKind.MASTER else ClassicOpponent(tuning)


def _read_script(dice: Field) -> list[int] | None:
    if not dice.present:
        return None
    return [die.whole(1, DIE_FACES) for die in dice.items("a list of rolls", 0, MAX_ACTIONS)]


def _read_action(action: Field) -> Action:
    if not isinstance(action.value, str):
        return action.whole(0, TOKENS - 1)
    if action.value != ROLL:
        action.expected(f'"{ROLL}" or a token\'s index')
    return ROLL
