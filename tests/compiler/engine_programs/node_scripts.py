"""Exports, onready, signals, callbacks and inheritance between scripts."""

from dataclasses import dataclass
from enum import Enum
from typing import cast

from actors.actor import Actor

from godot import (
    Color,
    Engine,
    Label,
    Node,
    RefCounted,
    Resource,
    SceneTree,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

PALETTE = [Color(1, 0, 0), Color("#00ff00")]


class Mood(Enum):
    CALM = "calm"
    CROSS = "cross"


@dataclass(frozen=True)
class Blow:
    damage: int


class Listener:
    def __init__(self, name: str) -> None:
        self.name = name

    def hear(self, blow: Blow, cell: tuple[int, int]) -> None:
        print(self.name, "hears", blow, cell)


class Counter(RefCounted):
    counted = signal()

    def count(self) -> None:
        self.counted.emit()


class Loot(Resource):
    tags = export(list[str])


@exposed(owns="name")
class Knight(Actor):
    tint = export(Color, default=PALETTE[1], group="Looks", owns="Label:modulate")
    """Hints and docstrings are for the editor, and compile to nothing."""
    route = export(list[int], default=[1, 2])
    mood = export(Mood, default=Mood.CROSS)
    target = export(Node)
    struck = signal(blow=object, cell=object)
    _label = onready(Label, "Label", owns="text")

    def __init__(self) -> None:
        super().__init__()
        self.blows: list[Blow] = []

    def _ready(self) -> None:
        super()._ready()
        self._label.text = f"{self.name} at {self.speed}"
        self._label.text += "!"

    def _exit_tree(self) -> None:
        print("leaves")

    def strike(self, damage: int) -> None:
        position = self.position + Vector3.UP * damage
        self.position = position
        self.position += Vector3(1, 0, 0)
        self.struck.emit(Blow(damage), (damage, 0))

    def greeting(self) -> str:
        return "Sir " + super().greeting()


async def main() -> None:
    tree = cast(SceneTree, Engine.get_main_loop())
    knight, label = Knight(), Label.new()
    knight.name, label.name = "Bors", "Label"
    knight.add_child(label)
    knight.route.append(3)
    knight.set("speed", 4)
    print(
        knight.tint, knight.route, knight.mood, not knight.target, knight.speed, knight.get("lives")
    )
    knight.set("mood", 0)
    tree.root.add_child(knight)
    found = tree.root.get_node("Bors")
    print(
        label.text, knight.mood, found is knight, isinstance(found, Actor), knight.call("greeting")
    )
    other = Knight.new()
    print(other.route, isinstance(other, Label), knight.is_tired, [knight, other].index(other))
    route = [7]
    other.route = route
    other.route += [8]
    twin = cast(Knight, other.duplicate())
    route.append(9)
    loot = Loot()
    copied = cast(Loot, loot.duplicate())
    loot.tags.append("rare")
    print(other.route, other.route is route, twin.route, loot.tags, copied.tags)
    twin.free()
    other.free()

    listener = Listener("kept")
    knight.struck.connect(Listener("otherwise unheld").hear)
    knight.struck.connect(listener.hear)
    knight.struck.connect(lambda blow, _cell: knight.blows.append(blow), Node.CONNECT_ONE_SHOT)
    knight.strike(2)
    knight.struck.disconnect(listener.hear)
    knight.strike(3)
    print(knight.blows, knight.position, knight.struck.is_connected(listener.hear))

    counter = Counter()
    counter.counted.connect(lambda: print("counted"))
    counter.count()
    knight.queue_free()
    await knight.tree_exited
    await tree.process_frame
