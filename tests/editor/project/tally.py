from godot import Node, exposed


@exposed
class Tally(Node):
    pass
