"""The atmospheres' drawings, in full colour."""

from enum import StrEnum
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from romi_qt.language import tr
from romi_resources import FOLDER

_EYE_CATCHER = 0.3
"""How far across every scene its best part lies."""

_SHAPE = 3.8
"""The width of every scene, in its heights."""

MOTIONS = 6
"""A scene's file has a group `still`, and this many groups `motion-N` that are shown over it in turn."""


class Scene(StrEnum):
    """An atmosphere. Each value names both a drawing and a sound."""

    TEA_GARDEN = "tea-garden"
    RAIN = "rain"
    FIREPLACE = "fireplace"


def scene_name(scene: str) -> str:
    return {"tea-garden": tr("Tea garden"), "rain": tr("Rainy evening"), "fireplace": tr("Fireplace")}[scene]


@cache
def drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer((FOLDER / "scenes" / f"{name}.svg").read_bytes())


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


def close_up(rect: QRectF) -> QRectF:
    """What a scene must cover for the rectangle to show the best of it.

    That is its upper half. A long rectangle shows most of that half, and has room for more than one copy.
    """
    height = max(2 * rect.height(), min(rect.width() / _SHAPE, 2.8 * rect.height()))
    whole = QRectF(0, rect.top() - 0.7 * (height / 2 - rect.height()), _SHAPE * height, height)
    whole.moveLeft(min(rect.left(), rect.center().x() - _EYE_CATCHER * whole.width()))
    return whole


def draw_close_up(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    painter.save()
    painter.setClipRect(rect)
    for part in "still", "motion-0":
        draw_part(painter, close_up(rect), scene, part)
    painter.restore()
