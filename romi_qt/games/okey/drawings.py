"""Okey's drawings in full colour: the scenes, the portraits and the tea."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from romi_engine.core.model import Player
from romi_qt.art import portraits
from romi_resources import FOLDER
from .settings import REGULARS, Scene

_EYE_CATCHER = 0.3
"""How far across every scene its best part lies."""

_FOR_PEOPLE = 0, 4, 5, 6
"""Portraits that suit anyone: a young face, a cat, a blue bead and a tulip."""

MOTIONS = 6
"""A scene's file has a group `still`, and this many groups `motion-N` that are shown over it in turn."""


@cache
def drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer((FOLDER / "okey" / f"{name}.svg").read_bytes())


def portraits_for(players: Sequence[Player]) -> list[int]:
    """The regulars keep their own faces wherever they sit, and the others get those that are left."""
    known = {name: number for number, name in enumerate(REGULARS)}
    own = [known.pop(player.name, None) for player in players]
    for computers, choices in (False, _FOR_PEOPLE), (True, range(len(REGULARS))):
        for seat, player in enumerate(players):
            if own[seat] is None and player.is_computer == computers:
                own[seat] = next(number for number in choices if number not in own)
    return [number or 0 for number in own]


def draw_portrait(painter: QPainter, rect: QRectF, number: int) -> None:
    portraits.draw_portrait(
        painter, rect, ("deniz", "zeynep", "ayse", "mehmet", "cat", "bead", "tulip")[number]
    )


def part_bounds(scene: Scene, part: str, rect: QRectF) -> QRectF:
    """Where that group lies when the scene covers the rectangle. A narrow one keeps the eye-catcher."""
    box, bounds = drawing(scene).viewBoxF(), drawing(scene).boundsOnElement(part)
    scale = max(rect.width() / box.width(), rect.height() / box.height())
    left = rect.left() + _EYE_CATCHER * (rect.width() - box.width() * scale) + bounds.left() * scale
    return QRectF(left, rect.top() + bounds.top() * scale, bounds.width() * scale, bounds.height() * scale)


def draw_part(painter: QPainter, rect: QRectF, scene: Scene, part: str) -> None:
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    drawing(scene).render(painter, part, part_bounds(scene, part, rect))
    painter.restore()


def draw_close_up(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    """The best of a scene, for a small picture."""
    whole = QRectF(0, rect.top(), 7.6 * rect.height(), 2 * rect.height())
    whole.moveLeft(rect.center().x() - _EYE_CATCHER * whole.width())
    painter.save()
    painter.setClipRect(rect)
    for part in "still", "motion-0":
        draw_part(painter, whole, scene, part)
    painter.restore()
