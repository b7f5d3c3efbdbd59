"""Frees the cycles that lead through a Callable, which Python's collector cannot see into.

A Python function that the engine holds is kept by a table, and so is all that it refers to.
Where every copy of its Callable is inside things that only Python holds, those things keep the
function instead, for the length of one collection.
"""

import gc
import weakref
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import godot
from godot import _native
from godot._runtime import callables, instance_info, objects
from godot._runtime.interface import ffi, gd

_FULL = 2
_WORD = ffi.sizeof("void *")

_is_due = False
_due_at = 0


class _Anchor:
    def __init__(self, kept: object) -> None:
        self.kept = kept


def install() -> None:
    gc.callbacks.append(_notice_collection)


def _notice_collection(phase: str, details: dict[str, int]) -> None:
    """A collection can begin anywhere, even inside the engine's own bookkeeping."""
    global _is_due
    _is_due = _is_due or details["generation"] == _FULL


def collect_if_due() -> None:
    """Between frames, after a full collection or once the Callables have doubled."""
    global _is_due, _due_at
    if not _is_due and len(callables.lent) < _due_at:
        return
    for entry in callables.lent.copy().values():
        if entry.owner_id and not gd.object_get_instance_from_id(entry.owner_id % 2**64):
            entry.invalidate()
    if callables.lent and gc.isenabled():
        _collect()
    _is_due, _due_at = False, max(1000, 2 * len(callables.lent))


def _collect() -> None:
    anchors = _hand_over()
    if not anchors:
        return
    instance_info.release_unshared()  # Looking at an object has taken a reference to it.
    try:
        gc.collect()
    finally:
        for entry, anchor, _ in anchors:
            if (survivor := anchor()) is not None:
                entry.kept = survivor.kept
        for keeper in (each() for _, _, keepers in anchors for each in keepers):
            if keeper is not None:
                keeper.__godot_kept__.clear()


def _hand_over() -> list[tuple[callables.Lent, Any, list[Any]]]:
    anchors = []
    for entry, keepers in _enclosed():
        anchor = _Anchor(entry.kept)
        for keeper in keepers:
            _kept_by(keeper).append(anchor)
        # The collector runs this callback before it touches the function.
        watch = weakref.ref(anchor, partial(_notice_end, entry))
        anchors.append((entry, watch, [weakref.ref(each) for each in keepers]))
        entry.kept = None
    return anchors


def _notice_end(entry: callables.Lent, anchor: object) -> None:
    if entry.kept is None:
        entry.invalidate()


def _kept_by(keeper: Any) -> list[_Anchor]:
    if not hasattr(keeper, "__godot_kept__"):
        object.__setattr__(keeper, "__godot_kept__", [])
    return keeper.__godot_kept__  # type: ignore[no-any-return]


def _enclosed() -> Iterator[tuple[callables.Lent, list[Any]]]:
    """Each function whose Callable has no copy but those seen, with what holds the copies."""
    if (binders := _binders()) is None:
        return
    seen: dict[int, list[list[Any]]] = defaultdict(list)
    for custom, keeper in list(_sightings()):
        seen[custom].append([keeper])
    pending = list(seen)
    while pending:
        custom = pending.pop()
        if len(seen[custom]) != _copies(custom):
            continue
        keepers = [keeper for copy in seen.pop(custom) for keeper in copy]
        if _word(custom) not in binders:
            if entry := _lent_as(custom):
                yield entry, keepers
        elif inner := _custom_at(custom + 2 * _WORD):
            seen[inner].append(keepers)
            pending.append(inner)


def _sightings() -> Iterator[tuple[int, Any]]:
    for holder in _native.instances(godot.Callable):  # type: ignore[type-var]
        if custom := _custom_of(holder):
            yield custom, holder
    for instance_id in objects.given_callables.copy():
        twin = objects.counted.get(instance_id, [lambda: None])[0]()
        if _native.is_alive(twin) and twin.get_reference_count() == 1:
            yield from ((each, twin) for each in _held_by(twin) if each)


def _held_by(holder: Any) -> list[int]:
    signals = {each["name"] for each in holder.get_signal_list()}
    connections = [each for name in signals for each in holder.get_signal_connection_list(name)]
    metadata = [holder.get_meta(name) for name in holder.get_meta_list()]
    return [
        *(custom for each in connections for custom in _copies_in_connection(each["callable"])),
        *(_custom_of(each) for each in metadata if isinstance(each, godot.Callable)),
    ]


def _copies_in_connection(connected: Any) -> list[int]:
    """The emitter has one, and one without `bind` as its key. A receiver has another."""
    custom = key = _custom_of(connected)
    while key and _word(key) in (_binders() or ()):
        key = _custom_at(key + 2 * _WORD)
    return [custom, key, custom if connected.get_object_id() else 0]


# The engine's interface does not tell how many copies a Callable has. A Callable is a method's name
# or else a pointer to a CallableCustom: a table of virtuals, that count, and what `bind` has bound.


@cache
def _binders() -> set[int] | None:
    """The tables that `bind` and `unbind` use, or None if this engine is laid out otherwise."""
    probe: Any = godot.Callable(lambda: None)
    custom = _custom_of(probe)
    if _WORD != 8 or not custom or _copies(custom) != 1:
        return None
    bound = [probe.bind(1), probe.unbind(1)]
    wrappers = [_custom_of(each) for each in bound]
    if _copies(custom) != 3 or any(_custom_at(each + 2 * _WORD) != custom for each in wrappers):
        return None
    emitter = godot.RefCounted()
    owned: Any = godot.Callable(emitter.script_changed.emit)
    emitter.script_changed.connect(bound[0])
    emitter.property_list_changed.connect(owned)
    counts = [_copies(each) for each in (custom, wrappers[0], _custom_of(owned))]
    return set(map(_word, wrappers)) if counts == [4, 2, 4] else None


def _word(address: int) -> int:
    return int(ffi.cast("uintptr_t *", address)[0])


def _custom_at(callable_address: int) -> int:
    return 0 if _word(callable_address) else _word(callable_address + _WORD)


def _custom_of(holder: Any) -> int:
    address = _native.contents(holder)
    return _custom_at(address) if address else 0


def _copies(custom: int) -> int:
    return int(ffi.cast("uint32_t *", custom + _WORD)[0])


def _lent_as(custom: int) -> callables.Lent | None:
    bare = ffi.new("uintptr_t[]", [0, custom])
    entry = callables.lent.get(
        gd.callable_custom_get_userdata(int(ffi.cast("uintptr_t", bare)), _native.LIBRARY)
    )
    return entry if entry is not None and entry.kept is not None else None
