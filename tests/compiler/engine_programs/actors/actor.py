from godot import Node3D, export, exposed

LIVES = 3


@exposed
class Actor(Node3D):
    speed = export(float, default=1)
    lives = export(int, default=LIVES)

    def _ready(self) -> None:
        print("ready", self.greeting())

    @property
    def is_tired(self) -> bool:
        return self.speed < 2

    def greeting(self) -> str:
        return self.name
