"""`time`, by the engine's clocks."""

from godot import OS, Time


def time() -> float:
    return Time.get_unix_time_from_system()


def time_ns() -> int:
    return int(time() * 1e6) * 1000


def monotonic() -> float:
    return Time.get_ticks_usec() / 1e6


def monotonic_ns() -> int:
    return Time.get_ticks_usec() * 1000


def perf_counter() -> float:
    return monotonic()


def perf_counter_ns() -> int:
    return monotonic_ns()


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    OS.delay_usec(int(seconds * 1e6))
