"""`json`. The engine's own reader is lenient, and makes a float of every number."""

from typing import Any

from python_export._library._json_reader import JSONDecodeError as JSONDecodeError
from python_export._library._json_reader import _Reader
from python_export._library._json_writer import _Writer


def loads(
    s: str | bytes,
    *,
    object_hook: Any = None,
    parse_float: Any = None,
    parse_int: Any = None,
    parse_constant: Any = None,
    object_pairs_hook: Any = None,
    strict: bool = True,
) -> Any:
    if isinstance(s, str) and s.startswith("\ufeff"):
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    if isinstance(s, bytes) and (0 in s[:4] or s[:2] in (b"\xff\xfe", b"\xfe\xff")):
        raise NotImplementedError("a build reads JSON only in UTF-8")
    reader = _Reader(s if isinstance(s, str) else s.decode().removeprefix("\ufeff"), strict)
    reader.of_dict, reader.of_pairs = object_hook, object_pairs_hook
    reader.of_float, reader.of_int, reader.of_constant = parse_float, parse_int, parse_constant
    hooks = [object_hook, object_pairs_hook, parse_float, parse_int]
    reader.has_hooks = any(each is not None for each in hooks)
    return reader.document()


def dumps(
    obj: Any,
    *,
    ensure_ascii: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: Any = None,
    sort_keys: bool = False,
) -> str:
    writer = _Writer(" " * indent if isinstance(indent, int) else indent, separators)
    writer.is_ascii, writer.allows_nan = ensure_ascii, allow_nan
    writer.stand_in, writer.sorts_keys = default, sort_keys
    return writer.text_of(obj)
