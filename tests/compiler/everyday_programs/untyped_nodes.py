from godot import Color, Engine, Label, Node, Node2D, Rect2, Timer, Vector2, export, signal, start


class Spot:
    def __init__(self):
        self.x = 0
        self.position = Vector2()


class Ship(Node2D):
    hit = signal(damage=int)

    def _ready(self):
        self.speed = 10
        self.target = None
        self.label = self.get_node("Label")
        self.log = []
        self._health = 3
        self.hit.connect(self.on_hit)

    def _notification(self, what):
        if what == Node.NOTIFICATION_PARENTED:
            print("parented")

    @export(int, 3)
    @property
    def health(self):
        return self._health

    @health.setter
    def health(self, value):
        self._health = max(value, 0)

    def on_hit(self, damage):
        self.health -= damage
        self.speed *= 0.5
        self.label.text = f"{self.health} left"

    async def blink(self, times):
        for each in range(times):
            try:
                await self.get_tree().process_frame
                self.log.append(10 // (1 - each))
            finally:
                self.log.append("finally")
        return len(self.log)


def push(thing, by):
    thing.position.x += by
    thing.position += Vector2(0, 1) * by
    return thing.position


def steer(direction, box):
    direction.y = -direction.y
    box.size.x = 9
    print(direction.normalized(), direction.length(), direction.dot(direction), 2 * direction / 4)
    print(box.has_point(-direction), box.size, direction.rotated(0).x, direction == Vector2(3, -4))


def attempt(function, *arguments):
    try:
        print(function(*arguments))
    except (AttributeError, TypeError) as error:
        print(type(error).__name__)


async def wait_for(ship, timer):
    print(await ship.blink(1))
    try:
        await ship.blink(2)
    except ZeroDivisionError:
        print(ship.log)
    timer.start(0.01)
    await timer.timeout


async def main():
    ship, label, timer = Ship(), Label(), Timer()
    label.name = "Label"
    ship.add_child(label)
    ship.add_child(timer)
    Engine.get_main_loop().root.add_child(ship)
    found = label.get_parent()
    found.hit.emit(2)
    found.hit.connect(lambda damage: print("ouch", damage))
    found.emit_signal("hit", 5)
    found.set("health", 7)
    print(label.text, found.speed, found.get("health"), found.label.get_class(), found.target)
    spot = Spot()
    print(push(ship, 2), push(label, 1.5), push(spot, 1), spot.position)
    steer(Vector2(3, 4), Rect2(-5, 0, 1, 8))
    for child in found.get_children():
        print(hasattr(child, "text"), getattr(child, "wait_time", None), child.is_in_group("a"))
    found.label.modulate = Color.RED
    found.label.add_theme_font_size_override("font_size", 9)
    print(found.label.get_theme_font_size("font_size"), found.label.modulate.r)
    attempt(lambda each: each.wait_time, label)
    attempt(lambda each: each.start(), label)
    attempt(lambda each: each.set_text(), label)
    attempt(lambda each: each.set_text(5), label)
    attempt(lambda each: each + 1, Vector2())
    attempt(lambda each: each.z, Vector2())
    await wait_for(found, timer)
    start(found.blink(0))
    await found.get_tree().process_frame
    found.free()
