from court import HEIGHT

from godot import Area2D, Input, export, exposed

REACH = 36


def clamp(value, low, high):
    return max(low, min(value, high))


@exposed
class Bat(Area2D):
    speed = export(float, 260.0)
    is_computer = export(bool, False)

    def _physics_process(self, delta):
        if self.is_computer:
            ball = self.get_node("../Ball")
            push = clamp((ball.position.y - self.position.y) / 10, -1, 1)
        else:
            push = Input.get_axis("ui_up", "ui_down")
        self.position.y += push * self.speed * delta
        self.position.y = clamp(self.position.y, REACH, HEIGHT - REACH)

    def _on_area_entered(self, area):
        if area.name == "Ball":
            area.bounce(self)
