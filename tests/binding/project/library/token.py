from godot import Node, exposed


@exposed
class Token(Node):
    """Its module cannot be called `token`: the standard library has that name."""
