"""The quick ways to round and format must give the digits of the exact ones."""

import random


def main():
    random.seed(3)
    for i in range(400):
        x = (
            random.choice([1, 8, 1000, 1e6, 1e-3])
            * random.randint(-9999, 9999)
            / random.choice([1, 8, 10, 100, 1000, 3, 200])
        )
        print(
            x,
            f"{x:.2f} {x:7.1f} {x:.0f} {x:f}",
            round(x, 2),
            round(x, 0),
            "%.3f" % x,
            f"{i - 9:04} {i:<5}|{i:3d}",
        )
