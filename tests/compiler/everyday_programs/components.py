from godot import Color, Node2D, Node3D, Rect2, Sprite2D, Vector2, Vector2i, Vector3

HOME = Vector2(1, 1)


class Ball(Node2D):
    start = Vector2(5, 5)

    def __init__(self) -> None:
        self.velocity = Vector2(1, 2)
        self.trail = [Vector2(), Vector2()]
        self.box = Rect2(0, 0, 4, 4)

    def step(self) -> None:
        self.position.x += 1
        self.modulate.a = 0.5
        self.velocity.y *= -1
        self.trail[self.index()].x, self.scale.y = 3, 2
        self.box.size.x += 1
        self.start.x = 0

    def index(self) -> int:
        print("index")
        return 1


def moved(place: Vector2) -> Vector2:
    place.x += 10
    return place


def go_home() -> None:
    HOME.y += 1


def main() -> None:
    ball, node = Ball(), Node3D()
    earlier = ball.velocity
    ball.step()
    print(ball.position, ball.modulate, ball.velocity, earlier, ball.trail, ball.scale, ball.box)
    print(ball.start, Ball.start)
    node.transform.origin.y += 2
    node.transform.basis.x.z = 0.5
    node.rotation_degrees.y += 0
    kept = node.position
    kept.z = 9
    print(node.position, kept, moved(earlier), earlier)

    def nudge() -> None:
        kept.x -= 1

    nudge()
    go_home()
    cell, tint, table = Vector2i(1, 1), Color.RED, {"a": Vector3.UP}
    cell.x += 2
    tint.g8 = 255
    table["a"].y += 1
    print(kept, HOME, cell, tint, Color.RED, table, Vector3.UP)
    sprite = Sprite2D()
    sprite.name = "Sprite"
    ball.add_child(sprite)
    ball.get_node("Sprite").offset.x -= 4
    print(sprite.offset)
    ball.free()
    node.free()
