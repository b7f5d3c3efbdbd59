"""The board and the HUD on screens of every shape."""

from itertools import combinations, product

import pytest

from dicebones.tools._remote.ludo_view import cell, faults, node, perform
from dicebones.tools._remote.widgets import Rect
from tests.scenes.ludo.table import GREEN, RED, play, set_up, status

NO_NOTCH = (0, 0, 0, 0)
SCREENS = [
    (1920, 1080, 1, NO_NOTCH),
    (1280, 720, 1, NO_NOTCH),
    (1024, 768, 2, (0, 24, 0, 20)),
    (844, 390, 3, NO_NOTCH),
    (844, 390, 3, (47, 0, 47, 21)),
    (390, 844, 3, (0, 47, 0, 34)),
    (360, 640, 2, NO_NOTCH),
    (360, 640, 1.5, (0, 24, 0, 0)),
    (640, 360, 2, NO_NOTCH),
    (700, 700, 1, NO_NOTCH),
    (750, 340, 3, NO_NOTCH),
    (568, 270, 2, NO_NOTCH),
    (320, 568, 2, NO_NOTCH),
]


def projected(remote, mesh):
    corners = [
        f"{node('Camera')}.unproject_position({mesh}.to_global({mesh}.get_aabb().get_endpoint({i})))"
        for i in range(8)
    ]
    return Rect.around(remote.eval_all(corners))


def panels(remote):
    widgets = remote.controls()
    return {
        each.path.split("/")[-1]: each.rect for each in widgets if each.kind == "PanelContainer"
    }


def check_layout(remote, width, height, insets):
    zoom = width / remote.eval("root.get_visible_rect().size.x")
    left, top, right, bottom = insets
    safe = Rect(*(n / zoom for n in (left, top, width - left - right, height - top - bottom)))
    base, boxes = projected(remote, node("Board/Base")), panels(remote)
    assert safe.contains(base)
    least_share = 0.6 if remote.eval("TranslationServer.get_locale()") == "en" else 0.54
    assert base.width > least_share * min(safe.width, safe.height)
    for (name, box), (other_name, other) in combinations(boxes.items(), 2):
        assert not box.overlaps(other), (name, other_name)
    for name, box in boxes.items():
        assert name in ("Banner", "Tips") or not box.overlaps(base), name
    for widget in remote.controls():
        assert safe.contains(widget.rect), widget
        assert not widget.text or widget.font_size * zoom >= 14, widget
        assert widget.kind != "Button" or min(widget.rect.width, widget.rect.height) * zoom >= 44

    assert (boxes["Info"].x, boxes["Info"].y) == pytest.approx((safe.x, safe.y), abs=16)
    if width > height > 355:
        assert boxes["HintPanel"].right == pytest.approx(safe.right, abs=16)
    assert boxes["HintPanel"].bottom > safe.bottom - 100
    if height > width:
        assert boxes["Info"].bottom <= base.y < base.bottom <= boxes["Actions"].y


@pytest.mark.parametrize(("width", "height", "ratio", "insets"), SCREENS)
@pytest.mark.parametrize("language", ["en", pytest.param("bn", marks=pytest.mark.slow)])
def test_everything_fits_and_nothing_is_covered(remote, width, height, ratio, insets, language):
    remote.speak(language)
    remote.resize(width, height, pixel_ratio=ratio, insets=insets, touch=ratio > 1)
    set_up(remote, red=[13, 27, 27, 27], green=[4], roll=3, dice=[6, 5])
    check_layout(remote, width, height, insets)
    play(remote, 0, "roll", 0, "roll", 0)
    check_layout(remote, width, height, insets)
    for side, progress in product((RED, GREEN), (-1, 27)):
        assert not panels(remote)["Banner"].overlaps(projected(remote, cell(side, progress)))


@pytest.mark.parametrize(
    ("width", "height", "ratio", "insets"), [each for each in SCREENS if each[0] >= 360]
)
def test_the_longest_texts_move_nothing(remote, width, height, ratio, insets):
    remote.resize(width, height, pixel_ratio=ratio, insets=insets)
    set_up(remote)
    before = panels(remote)
    set_up(remote, red=[11, 11], green=[27, 27, 27, 22], turn="green", dice=[1, 5, 1])
    assert status(remote) == (
        "Green captured 2 red pieces! No valid moves for Green. Roll a 6 to leave home."
    )
    for name in ("Info", "Actions", "Legend", "HintPanel"):
        assert panels(remote)[name] == before[name], name


def test_rotating_in_mid_hop(remote):
    remote.resize(390, 844, pixel_ratio=3, insets=(0, 47, 0, 34), touch=True)
    set_up(remote, red=[3], roll=6)
    perform(remote, 0)
    remote.frames(14)
    remote.resize(844, 390, pixel_ratio=3, insets=(47, 0, 47, 21), touch=True)
    remote.frames(2)
    assert not remote.eval("game.is_settled()")
    check_layout(remote, 844, 390, (47, 0, 47, 21))
    remote.settle()
    assert faults(remote) == []


def test_dragging_does_not_move_the_camera(remote):
    set_up(remote)
    before = projected(remote, node("Board/Base"))
    remote.swipe((500, 200), (800, 500))
    assert projected(remote, node("Board/Base")) == before
