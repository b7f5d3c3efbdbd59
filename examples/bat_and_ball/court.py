from godot import Node2D, exposed

WIDTH = 640
HEIGHT = 400


@exposed
class Court(Node2D):
    def _ready(self):
        self.points = {"left": 0, "right": 0}
        self.ball = self.get_node("Ball")
        self.ball.went_out.connect(self.score)

    async def score(self, side):
        winner = "left" if side == "right" else "right"
        self.points[winner] += 1
        self.get_node("Score").text = " : ".join(str(each) for each in self.points.values())
        await self.get_tree().create_timer(0.5).timeout
        self.ball.serve(towards=-1 if side == "left" else 1)
