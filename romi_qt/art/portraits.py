"""The portraits of characters and people.

A portrait's file places and colours the parts `eyes`, `lashes`, `brows`, and `mouth` or `lips`. Their shapes
are in the file of each mood, so every face has every expression.
"""

import unicodedata
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from romi_engine.core.picture import Mood, SeatNote
from romi_qt.language import tr
from romi_qt.theme import BAD, GOLD, GOOD, ON_GOLD, shade
from romi_resources import FOLDER
from .canvas import blank, draw_on_disc, halo, painting

FOR_PEOPLE = (
    *("cat", "owl", "bead", "tulip"),
    *("girl", "boy", "young-woman", "young-man", "woman", "man", "grandmother", "grandfather"),
)
"""The portraits that a person can choose from. The first four suit anybody, so they are given unasked."""

_FOLDER = FOLDER / "portraits"


def portrait_name(portrait: str) -> str:
    """What one of `FOR_PEOPLE` shows, for those who cannot see it."""
    names = (
        *(tr("Cat"), tr("Owl"), tr("Blue bead"), tr("Tulip"), tr("Girl"), tr("Boy"), tr("Young woman")),
        *(tr("Young man"), tr("Woman"), tr("Man"), tr("Grandmother"), tr("Grandfather")),
    )
    return dict(zip(FOR_PEOPLE, names, strict=True)).get(portrait, names[0])


def character_portrait(name: str) -> str | None:
    """The portrait of the character with that name, in any game. Its file has the name in plain letters."""
    key = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return key.lower() if key.lower() in _portraits() and key.lower() not in FOR_PEOPLE else None


def draw_portrait(painter: QPainter, rect: QRectF, portrait: str, mood: Mood = Mood.CALM) -> None:
    """Draw the portrait as a disc. One that this version does not have is drawn as the first for people."""
    known = portrait if portrait in _portraits() else FOR_PEOPLE[0]
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), _disc(known, mood, rect.width(), rect.height(), ratio))


def draw_framed_portrait(painter: QPainter, rect: QRectF, portrait: str, mood: Mood, is_lit: bool) -> None:
    """A portrait at a table, whose frame is golden while it `is_lit`."""
    side = rect.width()
    halo(painter, rect, side / 2, 0.08 * side, shade(GOLD, 0.9) if is_lit else shade("black", 0.6))
    draw_portrait(painter, rect, portrait, mood)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(GOLD if is_lit else "#5a3418"), 0.04 * side))
    painter.drawEllipse(rect)
    painter.setPen(Qt.PenStyle.NoPen)


def draw_note_badge(painter: QPainter, portrait: QRectF, note: SeatNote, side: float) -> None:
    """A badge on a portrait's corner, which says how its seat is connected."""
    badge = QRectF(portrait.left(), portrait.top(), side, side)
    draw_on_disc(painter, note.glyph, badge, BAD if note.troubled else GOOD, ON_GOLD, 0.17)


@cache
def _portraits() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


@lru_cache(maxsize=64)
def _disc(portrait: str, mood: Mood, width: float, height: float, ratio: float) -> QPixmap:
    """Qt's SVG has no clipping, and a painter's clip has a rough edge, so the disc is cut out of a pixmap."""
    face, disc, box = blank(width, height, ratio), blank(width, height, ratio), QRectF(0, 0, width, height)
    parts = (_FOLDER / "moods" / f"{mood}.svg").read_bytes().partition(b">")[2].partition(b"</svg>")[0]
    source = (_FOLDER / f"{portrait}.svg").read_bytes().replace(b">", b">" + parts, 1)
    with painting(face) as painter:
        QSvgRenderer(source).render(painter, box)
    with painting(disc) as painter:
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawEllipse(box)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawPixmap(0, 0, face)
    return disc
