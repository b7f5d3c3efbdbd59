from harness.stage import run_cases

from godot import Node, exposed


@exposed
class Game(Node):
    async def _ready(self):
        await run_cases(self)
