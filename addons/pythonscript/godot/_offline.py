from collections.abc import Callable
from typing import Any, NoReturn

from godot._errors import EngineNotRunningError
from godot._members import New
from godot._signatures import Signature


class ObjectBase:
    new = New()


class ValueBase:
    def __init__(self, *args: Any) -> None:
        self._args = args


def bind(signature: Signature) -> Callable[..., Any]:
    def refuse(*args: Any) -> NoReturn:
        raise EngineNotRunningError(str(signature))

    return refuse


def parse(text: str) -> Any:
    return text


def singleton(cls: type) -> Any:
    return cls()
