"""`contextlib`."""

from typing import Any

from python_export._library.functools import wraps


class _FromGenerator:
    def __init__(self, generator: Any) -> None:
        self._generator = generator

    def __enter__(self) -> Any:
        try:
            return next(self._generator)
        except StopIteration:
            raise RuntimeError("generator didn't yield") from None

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        try:
            if error is None:
                next(self._generator)
            else:
                self._generator.throw(error)
        except StopIteration as stop:
            return error is not None and stop is not error
        except BaseException as raised:
            if raised is error or isinstance(error, StopIteration):
                return False
            raise
        raise RuntimeError("generator didn't stop" + ("" if error is None else " after throw()"))


def contextmanager(func: Any) -> Any:
    return wraps(func)(lambda *args, **keywords: _FromGenerator(func(*args, **keywords)))


class suppress:
    def __init__(self, *exceptions: Any) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        return isinstance(error, self._exceptions)


class closing:
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self.thing.close()


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass


class ExitStack:
    def __init__(self) -> None:
        self._endings: list[Any] = []

    def enter_context(self, cm: Any) -> Any:
        entered = cm.__enter__()
        self._endings.append(lambda error: _leave(cm, error))
        return entered

    def callback(self, callback: Any, /, *args: Any, **keywords: Any) -> Any:
        def end(error: Any) -> bool:
            callback(*args, **keywords)
            return False

        self._endings.append(end)
        return callback

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> "ExitStack":
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        pending = error
        while self._endings:
            try:
                pending = None if self._endings.pop()(pending) else pending
            except BaseException as raised:
                pending = raised
        if pending is not None and pending is not error:
            raise pending
        return pending is None


def _leave(manager: Any, error: Any) -> Any:
    return manager.__exit__(None if error is None else type(error), error, error)
