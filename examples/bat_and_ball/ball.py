import random

from court import HEIGHT, WIDTH

from godot import Area2D, Vector2, export, exposed, signal


@exposed
class Ball(Area2D):
    first_speed = export(float, 220.0)
    went_out = signal(side=str)

    def _ready(self):
        self.home = self.position
        self.serve(towards=-1)

    def serve(self, towards):
        self.position = self.home
        self.direction = Vector2(towards, random.uniform(-0.5, 0.5)).normalized()
        self.speed = self.first_speed
        self.modulate.a = 1

    def bounce(self, bat):
        slope = (self.position.y - bat.position.y) / 50
        self.direction = Vector2(1 if bat.position.x < WIDTH / 2 else -1, slope).normalized()
        self.speed *= 1.1

    def _physics_process(self, delta):
        if self.speed == 0:
            return
        self.position += self.direction * self.speed * delta
        if self.position.y < 0:
            self.direction.y = abs(self.direction.y)
        elif self.position.y > HEIGHT:
            self.direction.y = -abs(self.direction.y)
        if not 0 < self.position.x < WIDTH:
            self.speed = 0
            self.modulate.a = 0.3
            self.went_out.emit("left" if self.position.x <= 0 else "right")
