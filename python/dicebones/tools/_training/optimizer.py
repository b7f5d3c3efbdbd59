"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of a layer's gradient covariances.

The inputs are strongly correlated, and the gaps between good moves are tiny. Taking the correlation
out lets a run of minutes reach the precision that this needs.
"""

import numpy as np

from dicebones.tools._training.tables import Floats

_MOMENTUM_DECAY = 0.95
_VARIANCE_DECAY = 0.99
_STEPS_PER_BASIS = 40
_EPSILON = 1e-12


class Soap:
    """Updates one weight matrix in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._steps = 0
        self._momentum = np.zeros_like(weights)
        self._variance = np.zeros_like(weights)
        self._covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        _blend(self._covariances[0], gradient @ gradient.T, _VARIANCE_DECAY)
        _blend(self._covariances[1], gradient.T @ gradient, _VARIANCE_DECAY)
        if self._steps % _STEPS_PER_BASIS == 0:
            self._bases = [_eigenvectors(covariance) for covariance in self._covariances]
        self._steps += 1

        left, right = self._bases
        _blend(self._momentum, gradient, _MOMENTUM_DECAY)
        _blend(self._variance, (left.T @ gradient @ right) ** 2, _VARIANCE_DECAY)
        mean = left.T @ self._momentum @ right / (1 - _MOMENTUM_DECAY**self._steps)
        spread = np.sqrt(self._variance / (1 - _VARIANCE_DECAY**self._steps)) + _EPSILON
        # Just after a change of basis the variances are stale, and the ratio can be huge.
        self._weights -= rate * (left @ np.clip(mean / spread, -1, 1) @ right.T)


def _blend(average: Floats, sample: Floats, decay: float) -> None:
    average *= decay
    # The offset keeps a dead unit's averages from decaying into slow subnormal numbers.
    average += (1 - decay) * sample + 1e-30


def _eigenvectors(covariance: Floats) -> Floats:
    return np.linalg.eigh(covariance.astype(np.float64)).eigenvectors.astype(np.float32)
