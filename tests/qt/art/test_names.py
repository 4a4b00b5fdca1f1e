"""A player's name stays readable, however long it is."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from romi_qt.art.canvas import LEGIBLE, blank, draw_name, painting
from romi_qt.theme import TEXT, font


@pytest.mark.parametrize(
    ("name", "width", "start"),
    [
        ("Mamie Geneviève", 120, "Mamie Geneviève"),
        ("Mamie Geneviève", 42, "Mamie G."),
        ("Anna Maria Oberhuber", 60, "Anna Maria O."),
        ("Alexandra 2", 48, "Alexandra 2"),
        ("Maximiliansgroßvater", 42, "Maxim"),
    ],
)
def test_a_long_name_gets_initials_or_is_cut_but_keeps_its_size(qapp, monkeypatch, name, width, start):
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda it, rect, flags, text: drawn.append((text, it.font())))
    rect = QRectF(0, 0, width, 12)
    with painting(blank(width, 12, 1)) as painter:
        painter.setFont(font(10))
        draw_name(painter, rect, name, TEXT)
    [(text, lettering)] = drawn
    assert text.startswith(start)
    assert lettering.pixelSize() >= LEGIBLE
