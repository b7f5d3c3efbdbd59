"""A dungeon run with its seed and its latest messages."""

from dicebones.core.game_file import DUNGEON, MAX_ACTIONS, GameFile
from dicebones.core.json_value import JsonObject
from dicebones.core.problem import Problem, _or_problem
from dicebones.core.rng import Rng
from dicebones.core.session import Action, Session
from dicebones.dungeon.events import DungeonEvent
from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.generator import generate
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.messages import messages_for, opening_messages
from dicebones.dungeon.state import StateWriter, read_state, write_state
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.dungeon.validator import read_dungeon_tuning


class DungeonSession(Session):
    """`messages` are the last action's, or the opening two before any."""

    def __init__(self, seed: int, game: DungeonGame, rng_position: int) -> None:
        super().__init__(DUNGEON, seed, [direction.value for direction in Direction])
        self.tuning = game.tuning
        self.game = game
        self.messages = opening_messages()
        self._rng_position = rng_position
        self._writer = StateWriter(game)
        self._begin_recording()

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    def act(self, direction: Direction) -> list[DungeonEvent]:
        self._record(direction.value)
        events = self.game.act(direction)
        self.messages = messages_for(events)
        return events

    def objection(self, action: Action) -> str:
        return "the run is over" if self.is_over else ""

    def report(self) -> JsonObject:
        outcome = self.game.outcome
        data: JsonObject = {"game": self.name}
        data.update(write_state(self.game))
        data["outcome"] = None if outcome is None else outcome.value
        data["messages"] = [message.text for message in self.messages]
        return data

    def _settings(self) -> JsonObject:
        return {"tuning": self.tuning.rule_values()}

    def _snapshot(self) -> str:
        return f'"rng": {self._rng_position}, "state": {self._writer.text()}'

    def _play(self, action: Action) -> bool:
        self.act(Direction(str(action)))
        return True


def new_dungeon(seed: int, tuning: DungeonTuning) -> DungeonSession:
    rng = Rng(seed)
    game = generate(rng, tuning)
    return DungeonSession(seed, game, rng.position)


def read_dungeon(file: GameFile, base: DungeonTuning) -> DungeonSession | Problem:
    return _or_problem(lambda: _load_dungeon(file, base))


def _load_dungeon(file: GameFile, base: DungeonTuning) -> DungeonSession:
    root = file.root
    tuning = read_dungeon_tuning(root.get("tuning"), base)
    state = root.get("state")
    if state.present:
        session = DungeonSession(file.seed, read_state(state, tuning), file.rng_position)
    else:
        # The generator needs a valid tuning, and the rest of the file is still to be read.
        session = new_dungeon(file.seed, base if root.problems else tuning)
    names = [direction.value for direction in Direction]
    actions = root.get("actions").items("a list of actions", 0, MAX_ACTIONS)
    session.pending = [action.choice(names) for action in actions]
    session.read_history(root.get("history"))
    root._finish()
    return session
