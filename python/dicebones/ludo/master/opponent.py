"""The `master` opponent."""

from dicebones.ludo.board import LudoRules
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.network import Network
from dicebones.ludo.master.rule_of_thumb import rough_win_chance
from dicebones.ludo.master.search import Search
from dicebones.ludo.master.weights import LAYERS
from dicebones.ludo.opponent import Opponent, Position
from dicebones.ludo.tuning import LudoTuning

_TRAINED_RULES = LudoRules()

# The network seldom misjudges a move by a point; the rule of thumb can be far out.
_NETWORK_MARGIN = 0.01
_RULE_OF_THUMB_MARGIN = 1.0

_NETWORK = Network(LAYERS)


class MasterOpponent(Opponent):
    """Searches with the network under the standard rules, and with a rule of thumb under others."""

    def __init__(self, tuning: LudoTuning) -> None:
        self._rules = tuning.rules
        self._search: Search | None = None

    def begin(self, position: Position) -> None:
        if self._rules == _TRAINED_RULES:
            self._search = Search(position, self._rules, _win_chance, _NETWORK_MARGIN)
        else:
            self._search = Search(position, self._rules, rough_win_chance, _RULE_OF_THUMB_MARGIN)

    def think(self) -> int | None:
        assert self._search is not None, "begin comes before think"
        return self._search.advance()


def _win_chance(game: LudoGame) -> float:
    return _NETWORK.win_chance(game.tokens(game.turn), game.tokens(game.turn.other))
