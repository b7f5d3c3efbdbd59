"""Synthesises the games' sounds: struck wood, bells and puffs of noise."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

_RATE = 22050
_PEAK = 0.8
# Pairs of frequency ratio and loudness. A bar's overtones lie far apart and die fast.
_WOOD = ((1.0, 1.0), (3.9, 0.3), (9.2, 0.08))
_BELL = ((1.0, 1.0), (2.0, 0.35), (3.01, 0.14), (4.2, 0.05))


def build(assets: Path) -> None:
    folder = assets / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in _sounds().items():
        _write(folder / f"{name}.wav", samples)


def _sounds() -> dict[str, Samples]:
    rattle = zip((0.0, 0.05, 0.11, 0.19, 0.29, 0.36), (88, 83, 90, 85, 81, 84), strict=True)
    clatter = (86, 88, 80, 82, 74, 76, 68)
    return {
        "click": _strike(81, 0.06, _WOOD),
        "hop": _strike(69, 0.12, _WOOD),
        "roll": _mix(*[(at, _strike(note, 0.06, _WOOD) * (1 - at)) for at, note in rattle]),
        "capture": _mix((0, _strike(57, 0.2, _WOOD)), (0.03, _slide(84, 55, 0.32) * 0.6)),
        "finish": _tune((76, 81, 88), 0.08, 0.5),
        "win": _tune((69, 73, 76, 81, 76, 81, 85, 88), 0.11, 0.9),
        "lose": _tune((64, 62, 60, 57), 0.22, 0.9),
        "step": _mix((0, _puff(0.07, 18)), (0, _slide(50, 42, 0.07) * 0.5)),
        "hit": _mix((0, _puff(0.12, 3)), (0.01, _strike(79, 0.14, _WOOD) * 0.7)),
        "hurt": _mix((0, _slide(55, 38, 0.22)), (0, _puff(0.1, 9) * 0.7)),
        "defeat": _mix(
            *[(0.055 * i, _strike(note, 0.09, _WOOD)) for i, note in enumerate(clatter)]
        ),
        "heal": _tune((72, 76, 79, 84), 0.055, 0.4),
        "blocked": _strike(47, 0.13, _WOOD),
    }


def _hertz(midi_note: float) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


def _clock(seconds: float) -> Samples:
    return np.arange(round(seconds * _RATE), dtype=np.float64) / _RATE


def _envelope(seconds: float, haste: float = 1.0) -> Samples:
    """Rises for two milliseconds and falls to nothing, so that neither end pops."""
    time = _clock(seconds)
    decay: Samples = np.exp(-4 * haste * time / seconds) * (1 - time / seconds)
    decay *= np.minimum(time / 0.002, 1)
    return decay


def _strike(note: int, seconds: float, partials: Sequence[tuple[float, float]]) -> Samples:
    sound = np.zeros_like(_clock(seconds))
    for ratio, loudness in partials:
        frequency = _hertz(note) * ratio
        if frequency < _RATE / 2:
            tone = np.sin(2 * np.pi * frequency * _clock(seconds))
            sound += loudness * tone * _envelope(seconds, ratio**0.5)
    return sound


def _slide(first_note: int, last_note: int, seconds: float) -> Samples:
    frequencies = np.geomspace(_hertz(first_note), _hertz(last_note), len(_clock(seconds)))
    phase = 2 * np.pi * np.cumsum(frequencies) / _RATE
    return (np.sin(phase) + 0.25 * np.sin(3 * phase)) * _envelope(seconds, 0.5)


def _puff(seconds: float, dullness: int) -> Samples:
    noise = np.random.default_rng(dullness).uniform(-1, 1, len(_clock(seconds)))
    smoothed = np.convolve(noise, np.ones(dullness) / dullness**0.5, mode="same")
    return smoothed * _envelope(seconds)


def _tune(notes: Sequence[int], beat: float, ring: float) -> Samples:
    return _mix(*[(index * beat, _strike(note, ring, _BELL)) for index, note in enumerate(notes)])


def _mix(*parts: tuple[float, Samples]) -> Samples:
    """Add up sounds, each given with its starting time."""
    placed = [(round(at * _RATE), samples) for at, samples in parts]
    mixed = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        mixed[start : start + len(samples)] += samples
    return mixed


def _write(path: Path, samples: Samples) -> None:
    levels = np.round(samples / np.abs(samples).max() * _PEAK * 32767).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(_RATE)
        file.writeframes(levels.tobytes())
