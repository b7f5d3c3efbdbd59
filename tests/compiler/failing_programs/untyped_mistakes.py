"""What code without annotations may hand to the engine."""

from godot import Label, Line2D, Node, Node2D, Resource, Sprite2D, Vector2


def same(value):
    return value


def case_a_number_as_text():
    Label().text = 5  # raises: TypeError


def case_a_tuple_as_a_colour():
    Node2D().modulate = (1, 0, 0)  # raises: TypeError


def case_tuples_as_points():
    Line2D().points = [(1, 2)]  # raises: TypeError


def case_a_resource_as_a_child():
    Node().add_child(Resource())  # raises: TypeError


def case_a_node_as_a_texture():
    same(Sprite2D()).texture = Node()  # raises: TypeError


def case_a_tuple_as_a_vector():
    print(Vector2(same((1, 2))))  # raises: TypeError


def case_a_component_from_the_end():
    print(Vector2(1, 2)[-1])  # raises: IndexError
