"""Screens for the engine's windows, real and virtual."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dicebones.tools._errors import UserError
from dicebones.tools._paths import PROGRAM
from dicebones.tools._system import MESA, XVFB, require_software


def has_display() -> bool:
    """Whether a window can open."""
    if sys.platform != "linux":
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def require_display() -> None:
    """Refuse to go on where no window can open."""
    if not has_display():
        raise UserError(
            "There is no display to open a window on: DISPLAY and WAYLAND_DISPLAY are unset.\n"
            f"Start this from a desktop, play in a browser with `{PROGRAM} serve`, "
            f"or take a picture with `{PROGRAM} shot`."
        )


@contextmanager
def virtual_display(width: int = 2560, height: int = 2560) -> Iterator[dict[str, str]]:
    """Run an invisible X server, and yield the environment variables that select it."""
    require_software(XVFB, MESA)
    # With -displayfd the server picks a free number, and prints it once it accepts clients.
    options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]
    with subprocess.Popen(
        ["Xvfb", *options, f"{width}x{height}x24"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            if not number:
                raise UserError("Xvfb did not start. Run `Xvfb :99` to see why.")
            yield {"DISPLAY": f":{number}", "WAYLAND_DISPLAY": ""}
        finally:
            server.terminate()


@contextmanager
def any_display() -> Iterator[dict[str, str]]:
    """A virtual display where there is no real one, or where Xvfb is at hand anyway."""
    if has_display() and not (XVFB.is_present() and MESA.is_present()):
        yield {}
    else:
        with virtual_display() as variables:
            yield variables
