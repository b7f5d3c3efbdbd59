"""The built-in exceptions."""

# To mypy, these are not the classes that `raise` takes.
# mypy: disable-error-code="misc"

from __future__ import annotations

from typing import Any


class BaseException:
    _given: tuple[Any, ...] | None = None
    _cause: BaseException | None = None
    _place = ""
    _is_reworded = False

    def __init__(self, *args: Any) -> None:
        self._given = args

    def _made_with(self, args: tuple[Any, ...]) -> None:
        """An exception keeps its arguments even if its `__init__` does not pass them on."""
        if self._given is None:
            self._given = args

    def _note(self, place: str, is_reworded: bool) -> None:
        self._place, self._is_reworded = place, is_reworded

    def _follow(self, cause: BaseException | None) -> None:
        self._cause = cause

    @property
    def args(self) -> tuple[Any, ...]:
        if self._is_reworded:
            raise NotImplementedError("a build does not have CPython's words for this error")
        return self._given or ()

    @property
    def __cause__(self) -> BaseException | None:
        return self._cause

    def __str__(self) -> str:
        args = self.args
        return "" if not args else str(args[0]) if len(args) == 1 else str(args)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(each) for each in self.args])})"


class GeneratorExit(BaseException): ...


class KeyboardInterrupt(BaseException): ...


class SystemExit(BaseException): ...


class Exception(BaseException): ...


class ArithmeticError(Exception): ...


class AssertionError(Exception): ...


class AttributeError(Exception): ...


class EOFError(Exception): ...


class ImportError(Exception): ...


class LookupError(Exception): ...


class MemoryError(Exception): ...


class NameError(Exception): ...


class OSError(Exception):
    def __init__(self, *args: Any) -> None:
        if len(args) > 1:
            raise NotImplementedError("a build's OSError takes only a message")
        self._given = args


class ReferenceError(Exception): ...


class RuntimeError(Exception): ...


class StopIteration(Exception):
    @property
    def value(self) -> Any:
        return self.args[0] if self.args else None


class TypeError(Exception): ...


class ValueError(Exception): ...


class FileExistsError(OSError): ...


class FileNotFoundError(OSError): ...


class IndexError(LookupError): ...


class KeyError(LookupError):
    def __str__(self) -> str:
        return repr(self.args[0]) if len(self.args) == 1 else super().__str__()


class NotImplementedError(RuntimeError): ...


class OverflowError(ArithmeticError): ...


class PermissionError(OSError): ...


class RecursionError(RuntimeError): ...


class SyntaxError(Exception): ...


class TimeoutError(OSError): ...


class UnboundLocalError(NameError): ...


class UnicodeError(ValueError): ...


class UnicodeDecodeError(UnicodeError): ...


class UnicodeEncodeError(UnicodeError): ...


class ZeroDivisionError(ArithmeticError): ...
