"""What the player can see of the interface."""

from godot import Button, CanvasLayer, Control, Label, LineEdit, Node, Panel, PanelContainer, Range


def describe_widgets(node: Node) -> list[list[object]]:
    """A row of path, class, text, rectangle, font size and disabled for each visible widget."""
    rows: list[list[object]] = []
    for child in node.get_children():
        if isinstance(child, CanvasLayer) and not child.visible:
            continue
        if isinstance(child, Control):
            if not child.visible or child.modulate.a == 0.0:
                continue
            if isinstance(child, Label | Button | LineEdit | Panel | PanelContainer | Range):
                rows.append(_describe(child))
        rows.extend(describe_widgets(child))
    return rows


def _describe(control: Control) -> list[object]:
    text = ""
    if isinstance(control, Label | Button):
        text = control.atr(control.text)
    elif isinstance(control, LineEdit):
        text = control.text or control.atr(control.placeholder_text)
    return [
        control.get_path(),
        control.get_class(),
        text,
        control.get_global_rect(),
        control.get_theme_font_size("font_size"),
        isinstance(control, Button) and control.disabled,
    ]
