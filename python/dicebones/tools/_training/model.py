"""The value network in NumPy, with its gradients."""

from itertools import pairwise

import numpy as np

from dicebones.tools._training.tables import Floats

# Small enough for a block's activations to stay in the processor's cache.
_BLOCK_ROWS = 512


class Model:
    """Fully connected ReLU layers that end in the mover's chance to win.

    A layer is one matrix, with a row for each input and a last row of biases.
    """

    def __init__(self, sizes: tuple[int, ...], random: np.random.Generator) -> None:
        self.layers: list[Floats] = [
            random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]

    def win_chances(self, inputs: Floats) -> Floats:
        starts = range(0, len(inputs), _BLOCK_ROWS)
        blocks = [self._activations(inputs[start : start + _BLOCK_ROWS])[-1] for start in starts]
        return _logistic(np.concatenate(blocks)[:, 0])

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Return the gradient of the mean cross-entropy, for each layer."""
        *activations, log_odds = self._activations(inputs)
        error = (_logistic(log_odds) - targets[:, None]) / len(inputs)
        gradients = []
        for layer, below in zip(self.layers[::-1], activations[::-1], strict=True):
            gradients.append(np.vstack([below.T @ error, error.sum(axis=0)]))
            if below is not inputs:
                error = (error @ layer[:-1].T) * (below > 0)
        return gradients[::-1]

    def _activations(self, inputs: Floats) -> list[Floats]:
        activations = [inputs]
        for layer in self.layers:
            sums = activations[-1] @ layer[:-1]
            sums += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(sums, 0, out=sums)
            activations.append(sums)
        return activations


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)
