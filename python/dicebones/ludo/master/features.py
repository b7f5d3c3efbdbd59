"""What the network is told about a position.

Each side has three blocks of inputs, the mover's first: its tokens on each cell, then its tokens on
each loop tile times their near pursuers, then the same times their far pursuers.
"""

from dicebones.ludo.board import DIE_FACES, FINISH, HALF_LOOP, HOME, LOOP_TILES, on_loop

CELLS = FINISH - HOME + 1
SIDE_INPUTS = CELLS + 2 * LOOP_TILES


def pursuers(progress: int, enemies: list[int]) -> tuple[int, int]:
    """For a token on the loop: how many rolls would hit it, and how many enemies need two rolls."""
    spot = (progress + HALF_LOOP) % LOOP_TILES
    # Leaving home takes a whole roll, as if the token stood that far behind its start.
    gaps = [spot + DIE_FACES if enemy == HOME else spot - enemy for enemy in enemies]
    near = {gap for gap in gaps if 0 < gap <= DIE_FACES}
    far = [gap for gap in gaps if DIE_FACES < gap <= 2 * DIE_FACES]
    return len(near), len(far)


def active_inputs(mover: list[int], other: list[int]) -> list[tuple[int, float]]:
    """The inputs that are not zero, as (index, amount)."""
    return _side_inputs(0, mover, other) + _side_inputs(SIDE_INPUTS, other, mover)


def _side_inputs(first: int, tokens: list[int], enemies: list[int]) -> list[tuple[int, float]]:
    inputs: list[tuple[int, float]] = []
    for progress in sorted(set(tokens)):
        count = float(tokens.count(progress))
        inputs.append((first + progress - HOME, count))
        if on_loop(progress):
            near, far = pursuers(progress, enemies)
            if near > 0:
                inputs.append((first + CELLS + progress, count * near))
            if far > 0:
                inputs.append((first + CELLS + LOOP_TILES + progress, count * far))
    return inputs
