from godot import CanvasItem, Vector3


def slips():
    slips.bind(1)  # refused: A Python function has no `bind`
    print(Vector3.ZERO())  # refused: is not a method
    CanvasItem()  # refused: cannot be called
    print(type([]).__name__ == "Array")  # refused: name of an engine's container
