"""The project's autoloads, by name: `from godot.globals import Settings`.

The engine adds each one to this module as it makes it.
"""

import typing as _typing


def __getattr__(name: str) -> _typing.Any:
    raise AttributeError(f"there is no autoload called {name!r}, or it has not been made yet")
