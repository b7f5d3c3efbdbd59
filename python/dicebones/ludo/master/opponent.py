"""The `master` opponent."""

from collections.abc import Callable
from dataclasses import replace

from dicebones.ludo.board import LudoRules
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.network import Network
from dicebones.ludo.master.rule_of_thumb import RuleOfThumb
from dicebones.ludo.master.search import Search
from dicebones.ludo.master.weights import LAYERS
from dicebones.ludo.opponent import Opponent, Position
from dicebones.ludo.tuning import LudoTuning

_TRAINED_RULES = LudoRules()

# The network seldom misjudges the gap between two moves by half a point.
# The rule of thumb can be far out, so it keeps every move.
_NETWORK_MARGIN = 0.005
_RULE_OF_THUMB_MARGIN = 1.0

_NETWORK = Network(LAYERS)


class MasterOpponent(Opponent):
    """Searches with the network under the standard rules, and with a rule of thumb under others."""

    def __init__(self, tuning: LudoTuning) -> None:
        self._rules = tuning.rules
        self._estimate: Callable[[LudoGame], float] = _network_win_chance
        self._margin = _NETWORK_MARGIN
        # The search plays out the house rules, and they are too rare to mislead the network.
        if replace(tuning.rules, three_sixes=False, blockades=False) != _TRAINED_RULES:
            self._estimate = RuleOfThumb(tuning.rules).win_chance
            self._margin = _RULE_OF_THUMB_MARGIN
        self._search: Search | None = None

    def begin(self, position: Position) -> None:
        self._search = Search(position, self._rules, self._estimate, self._margin)

    def think(self) -> int | None:
        assert self._search is not None, "begin comes before think"
        return self._search.advance()


def _network_win_chance(game: LudoGame) -> float:
    return _NETWORK.win_chance(game.tokens(game.turn), game.tokens(game.turn.other))
