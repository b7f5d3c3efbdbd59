from godot import *


@exposed
class Player(Node2D):
    died = signal()

    def _ready(self):
        self.lives = 3
        self.velocity = Vector2.ZERO
        self.safe = False

    def _process(self, delta):
        self.velocity.x = 0
        if Input.is_action_pressed("ui_left"):
            self.velocity.x -= 1
        if Input.is_action_pressed("ui_right"):
            self.velocity.x += 1
        self.position += self.velocity * 180 * delta
        self.position.x = clampf(self.position.x, 0, 400)

    async def hurt(self):
        if self.safe:
            return
        self.lives -= 1
        if self.lives == 0:
            self.died.emit()
        self.safe = True
        tween = self.create_tween()
        tween.tween_property(self, "modulate:a", 0.2, 0.2)
        tween.tween_property(self, "modulate:a", 1.0, 0.2)
        await tween.finished
        self.safe = False
