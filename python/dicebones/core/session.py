"""One game in progress, as scenes, saves and replays see it."""

from typing import TypeAlias

from dicebones.core.field import Field
from dicebones.core.game_file import FORMAT, MAX_ACTIONS
from dicebones.core.json_value import Json, JsonObject, write_json, write_members
from dicebones.core.problem import IllegalActionError, Problem, _or_problem, item_place

Action: TypeAlias = int | str


class Session:
    """Adds saving, recording and replaying to a game's rules.

    `pending` holds the actions of the file that the session came from, not yet played.
    `is_resumed` is for whoever opens the player's own save to set.
    """

    def __init__(self, name: str, seed: int, actions: list[Action]) -> None:
        self.name = name
        self.seed = seed
        self.pending: list[Action] = []
        self.is_resumed = False
        # Every action saves the game, so saving is kept cheap: the history has one initial for
        # each action, and what never changes is turned into JSON only once.
        self._actions = {str(action)[0]: action for action in actions}
        self._played: list[str] = []
        self._header = ""
        self._start = ""

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def report(self) -> JsonObject:
        """What `replay` prints."""
        raise NotImplementedError

    def objection(self, action: Action) -> str:
        """Why a player may not take this action now, or "" if they may."""
        raise NotImplementedError

    def save_text(self) -> str:
        """A game file that resumes exactly here."""
        history = '{"start": {' + self._start + '}, "played": "' + "".join(self._played) + '"}'
        return self._file_text(self._snapshot(), f'"history": {history}')

    def recording_text(self) -> str:
        """A game file that replays everything up to here, across any saves on the way."""
        actions: list[Json] = [self._actions[initial] for initial in self._played]
        return self._file_text(self._start, write_members({"actions": actions}))

    def catch_up(self) -> None:
        """Play the pending actions and the AI's replies, or raise an IllegalActionError."""
        actions = self.pending
        self.pending = []
        for index, action in enumerate(actions):
            if not self._await_player():
                return
            if objection := self.objection(action):
                cause = f"{write_json(action)} is illegal: {objection}"
                raise IllegalActionError(item_place("actions", index), cause)
            if not self._play(action):
                return
        self._await_player()

    def play_pending(self) -> Problem | None:
        return _or_problem(self.catch_up)

    def read_history(self, history: Field) -> None:
        """Carry on the recording that a save holds."""
        if not history.present:
            return
        start = history.need("start")
        played = history.need("played")
        initials = played.text()
        if len(initials) > MAX_ACTIONS or initials.strip("".join(self._actions)):
            played.expected("the initials of the actions played")
        else:
            self._played = list(initials)
        if isinstance(start.value, dict) and "state" in start.value:
            self._start = write_members(start.value)
        else:
            start.expected("a mapping with the state that the game began in")

    @property
    def _length(self) -> int:
        """How many actions the players have taken."""
        return len(self._played)

    def _continues(self, earlier: "Session") -> bool:
        """Whether this is the same game, at the same point or further on."""
        is_same_game = self._header == earlier._header and self._start == earlier._start
        return is_same_game and self._played[: earlier._length] == earlier._played

    def _settings(self) -> JsonObject:
        """The keys of a game file that stay the same throughout a game."""
        raise NotImplementedError

    def _snapshot(self) -> str:
        """The keys of a game file that change as it is played, as `write_members` gives them."""
        raise NotImplementedError

    def _play(self, action: Action) -> bool:
        """Take a legal action. False means that the replay ends here."""
        raise NotImplementedError

    def _await_player(self) -> bool:
        """Play whatever needs no player. False means that the replay ends here."""
        return True

    def _begin_recording(self) -> None:
        header: JsonObject = {"format": FORMAT, "game": self.name, "seed": self.seed}
        header.update(self._settings())
        self._header = write_members(header)
        self._start = self._snapshot()
        self._played = []

    def _record(self, action: Action) -> None:
        """Note an action that is about to be taken."""
        if len(self._played) == MAX_ACTIONS:
            self._begin_recording()  # A longer recording would be refused when read.
        self._played.append(str(action)[0])

    def _file_text(self, snapshot: str, ending: str) -> str:
        return "{" + ", ".join([self._header, snapshot, ending]) + "}\n"
