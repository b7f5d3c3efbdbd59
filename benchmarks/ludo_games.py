"""How many Ludo games `simulate` plays a second, on one core.

Run with `.venv/bin/python benchmarks/ludo_games.py`. Times are CPU time.
"""

import time

from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._balance.ludo import play_ludo

GAMES_AGAINST_CLASSIC = {"classic": 5000, "random": 2000, "master": 100}


def main() -> None:
    tuning = LudoTuning()
    for player, games in GAMES_AGAINST_CLASSIC.items():
        start = time.process_time()
        for seed in range(games):
            play_ludo(tuning, player, "classic", seed)
        rate = games / (time.process_time() - start)
        print(f"{player:>8} against classic{rate:>8,.0f} games a second")


if __name__ == "__main__":
    main()
