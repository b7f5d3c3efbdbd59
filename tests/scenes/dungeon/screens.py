"""Judging a layout from projected rectangles."""

from itertools import combinations, product

from dicebones.tools._remote.dungeon_view import cells, node
from dicebones.tools._remote.widgets import Rect


def cell_rects(remote, wanted, height=0.0):
    project = "root.get_camera_3d().unproject_position"
    in_world = f"{node('Castle')}.to_global"
    corners = [
        f"{project}({in_world}(Vector3({x + dx}, {height}, {y + dy})))"
        for x, y in wanted
        for dx, dy in product((-0.5, 0.5), repeat=2)
    ]
    points = remote.eval_all(corners)
    return [Rect.around(points[first : first + 4]) for first in range(0, len(points), 4)]


def assert_fits(remote, screen):
    width, height, _, (left, top, right, bottom), _ = screen
    zoom = width / remote.eval("root.get_visible_rect().size.x")
    safe = Rect(*(side / zoom for side in (left, top, width - left - right, height - top - bottom)))
    rows = remote.report()["map"]
    floor = cell_rects(remote, cells(rows, "."))
    assert all(safe.contains(rect) for rect in floor + cell_rects(remote, cells(rows, "#"), 0.7))
    controls = remote.controls()
    for control in controls:
        assert safe.contains(control.rect), control
        assert not any(control.rect.overlaps(rect) for rect in floor), control
        assert not control.text or control.font_size * zoom >= 14, control
        if control.kind == "Button":
            assert min(control.rect.width, control.rect.height) * zoom >= 44, control
    for first, second in combinations(controls, 2):
        assert second.path.startswith(first.path) or not first.rect.overlaps(second.rect), second
