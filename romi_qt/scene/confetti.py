"""A shower of suit symbols for a win."""

from math import sin
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.art.canvas import blank, draw_glyph, painting
from romi_qt.theme import GOLD, TEXT
from .animator import Animator
from .tile_layer import Depth, wipe

_COUNT = 70
_KINDS = (("heart", "#ff6b6b"), ("star", GOLD), ("diamond", "#6cb8ff"), ("circle", TEXT))


def shower(scene: QGraphicsScene, animator: Animator, area: QRectF, ratio: float) -> None:
    side = min(area.width(), area.height()) / 28
    pixmaps = []
    for symbol, colour in _KINDS:
        pixmaps.append(blank(side, side, ratio))
        with painting(pixmaps[-1]) as painter:
            draw_glyph(painter, f"symbol-{symbol}", QRectF(0, 0, side, side), colour)
    random = Random()
    for _ in range(_COUNT):
        _drop(scene, animator, random.choice(pixmaps), area, side, random)


def _drop(
    scene: QGraphicsScene, animator: Animator, pixmap: QPixmap, area: QRectF, side: float, random: Random
) -> None:
    flake = scene.addPixmap(pixmap)
    flake.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    flake.setOffset(-side / 2, -side / 2)
    flake.setScale(random.uniform(0.5, 1))
    flake.setZValue(Depth.CARRIED)
    flake.hide()
    across, spin = random.uniform(area.left(), area.right()), random.uniform(-400, 400)

    def step(progress: float) -> None:
        wipe(flake)
        flake.show()
        flake.setPos(across + 1.5 * side * sin(spin + 7 * progress), (area.bottom() + side) * progress**1.3)
        flake.setRotation(spin * progress)
        flake.setOpacity(min(1, 5 * (1 - progress)))
        if progress == 1:
            scene.removeItem(flake)

    animator.run(object(), random.uniform(1.6, 2.6), step, random.uniform(0, 0.9))
