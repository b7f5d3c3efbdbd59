import math

from godot import *


@exposed
class Thing(Node2D):
    speed = 100
    age = 0

    def _process(self, delta):
        self.age += delta
        self.position.y += self.speed * delta
        self.rotation_degrees += 90 * delta
        if self.kind == "leaf":
            self.position.x += math.sin(self.age * 4)
        if self.position.y > 420:
            self.get_parent().dodged += 1
            self.queue_free()
