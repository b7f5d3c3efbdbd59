"""Prints the master's moves in whole games against itself, and every bit of its estimates."""

from dicebones.core.rng import Rng
from dicebones.ludo.board import LudoRules
from dicebones.ludo.dice import Dice
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.network import Network
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.master.rule_of_thumb import RuleOfThumb
from dicebones.ludo.master.weights import LAYERS
from dicebones.ludo.tuning import LudoTuning

GAMES = 6
NETWORK = Network(LAYERS)


def bits(chance: float) -> int:
    return int(chance * (1 << 62))


def play(seed: int, rules: LudoRules) -> None:
    master = MasterOpponent(LudoTuning(rules))
    rule_of_thumb = RuleOfThumb(rules)
    game = LudoGame(rules)
    dice = Dice(Rng(seed))
    while game.winner is None:
        trained = NETWORK.win_chance(game.red, game.green)
        print("estimates", bits(trained), bits(rule_of_thumb.win_chance(game)))
        game.roll(dice.roll())
        if game.legal:
            token = master.choose(game.position())
            print("move", token)
            game.move(token)


def main() -> None:
    for seed in range(GAMES):
        play(seed, LudoRules())
        play(seed, LudoRules(seed % 6 + 1, (3, 14, 15)))
