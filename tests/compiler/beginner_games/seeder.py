import random

from godot import Node, exposed


@exposed
class Seeder(Node):
    def _enter_tree(self):
        random.seed(1)
