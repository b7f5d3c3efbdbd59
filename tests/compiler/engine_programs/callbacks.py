"""What the engine hands to scripts: its hooks, and arguments of its own string and array types."""

from enum import IntEnum
from typing import Any, cast

from godot import (
    TYPE_INT,
    Engine,
    Node,
    NodePath,
    PackedStringArray,
    SceneTree,
    StringName,
    signal,
)


class Rank(IntEnum):
    HIGH = 2


class Chest(Node):
    opened = signal(content=object)
    ranked = signal(rank=int)

    def __init__(self) -> None:
        super().__init__()
        self.slots = {"slot_a": 1}

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_READY:
            print("chest is ready")

    def _get(self, name: str) -> int | None:
        return self.slots.get(name) if name.startswith("slot_") else None

    def _set(self, name: str, value: object) -> bool:
        if name.startswith("slot_") and isinstance(value, int):
            self.slots[name] = value
        return name in self.slots

    def _get_property_list(self) -> list[dict[str, Any]]:
        return [{"name": name, "type": TYPE_INT} for name in self.slots]

    def _to_string(self) -> str:
        return "a chest"

    def inspect(self, content: object) -> None:
        print([content], isinstance(content, str), isinstance(content, list), content == "x")

    def promote(self, rank: int) -> None:
        print("promoted to", rank + 1)


class Trap(Chest):
    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_READY:
            print("trap is ready")


async def main() -> None:
    tree = cast(SceneTree, Engine.get_main_loop())
    await tree.process_frame
    trap = Trap()
    tree.root.add_child(trap)
    trap.set("slot_b", 5)
    names: list[str] = [each["name"] for each in trap.get_property_list()]
    print(trap.get("slot_a"), trap.get("slot_z"), trap.slots, "slot_b" in names, trap.to_string())

    trap.ranked.connect(trap.promote)
    trap.ranked.emit(Rank.HIGH)

    trap.opened.connect(trap.inspect)
    trap.opened.connect(lambda content: print(content == ["x"], content == "x"))
    contents: list[object] = [StringName("x"), NodePath("x"), PackedStringArray(["x"])]
    for content in contents:
        trap.call_deferred("emit_signal", "opened", content)
        heard: object = await trap.opened
        print([heard], isinstance(heard, str))
        await tree.process_frame
    trap.free()
