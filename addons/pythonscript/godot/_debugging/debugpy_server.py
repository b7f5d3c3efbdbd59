"""Waits for a client of debugpy, such as VS Code, before any script runs."""

import os
import sys

VARIABLE = "PYTHONSCRIPT_DEBUGPY"
"""Holds the port to listen on."""


def serve_if_asked() -> None:
    if not (port := os.environ.pop(VARIABLE, "")):  # Nor is it meant for the game's children.
        return
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    try:
        import debugpy

        host, number = debugpy.listen(("127.0.0.1", int(port)))
    except (ImportError, ValueError, OverflowError, RuntimeError) as error:
        print(f"debugpy cannot listen on port {port}: {error}", file=sys.stderr)
        return
    print(f"Waiting for a debugger on {host}:{number}", file=sys.stderr)
    debugpy.wait_for_client()
