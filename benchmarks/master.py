"""The master opponent's regret on the solved positions, and its thinking time in both runtimes.

Run with `.venv/bin/python benchmarks/master.py`. Times are wall-clock: keep the machine quiet.
"""

import runpy
import subprocess
import sys
from pathlib import Path

from dicebones.ludo.classic import ClassicOpponent
from dicebones.ludo.master.opponent import MasterOpponent
from dicebones.ludo.tuning import LudoTuning
from dicebones.tools._paths import ROOT

TIMING = Path(__file__).with_name("master_timing.py")
RUNTIMES = {"CPython": [], "Compiled, on the Linux release template": ["--exported"]}


def main() -> None:
    support = runpy.run_path(str(ROOT / "tests" / "opponents" / "support.py"))
    solved = support["solved_positions"]()
    print(f"Regret on {len(solved):,} solved positions, in points")
    for name, opponent in {"classic": ClassicOpponent, "master": MasterOpponent}.items():
        print(f"{name:<12}{support['regret'](opponent(LudoTuning()), solved):>9.4f}")
    for runtime, flags in RUNTIMES.items():
        print(f"\n{runtime}", flush=True)
        subprocess.run([sys.executable, "-m", "dicebones", "script", TIMING, *flags], check=True)


if __name__ == "__main__":
    main()
