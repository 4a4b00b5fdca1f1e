"""Text with pictures of tiles among its words, wrapped into lines."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from romi_engine.core.picture import Phrases
from romi_engine.core.tiles import Face
from romi_qt.art.tiles import ASPECT, Look, TileArt, margin

_Piece = str | Face
_SQUAT, _FULL_SIZE = 1.08, 36
"""A small tile is squat, which leaves its number more room. From this height on it has the usual shape."""


class TileText:
    """The phrases, laid out within a `width`. `pieces` has the place of every word and tile."""

    def __init__(
        self, phrases: Phrases, font: QFont, tile_height: float, width: float, centred: bool = False
    ) -> None:
        self._font, self._metrics = font, QFontMetricsF(font)
        aspect = _SQUAT + (ASPECT - _SQUAT) * max(0, min(2 * tile_height / _FULL_SIZE - 1, 1))
        self._tile_width, self._tile_height = max(4, round(tile_height / aspect)), round(tile_height)
        self.pieces: list[tuple[_Piece, QRectF]] = []
        self.rect = QRectF()
        for line in self._lines(phrases, width):
            has_tiles = any(isinstance(piece, Face) for piece, _ in line)
            height = max(self._metrics.height(), (self._tile_height + 2) * has_tiles)
            used = line[-1][1] + self._width(line[-1][0])
            box = QRectF((width - used) / 2 if centred else 0, self.rect.height(), used, height)
            self.pieces += [
                (it, QRectF(box.left() + x, box.top(), self._width(it), height)) for it, x in line
            ]
            self.rect |= box

    def draw(self, painter: QPainter, corner: QPointF, colour: str, art: TileArt) -> None:
        width, height = self._tile_width, self._tile_height
        painter.setFont(self._font)
        painter.setPen(QColor(colour))
        for piece, rect in self.pieces:
            box = rect.translated(corner)
            if isinstance(piece, str):
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, piece)
                continue
            pixmap = art.pixmap(Look(piece), width, painter.device().devicePixelRatioF(), height / width)
            left, top = round(box.left()), round(box.center().y() - height / 2)
            painter.drawPixmap(left - margin(width), top - margin(width), pixmap)

    def _width(self, piece: _Piece) -> float:
        return self._metrics.horizontalAdvance(piece) if isinstance(piece, str) else self._tile_width + 1

    def _lines(self, phrases: Phrases, width: float) -> Iterator[list[tuple[_Piece, float]]]:
        """A row of tiles stays whole, with any stop that follows it, unless it is longer than a line."""
        line: list[tuple[_Piece, float]] = []
        x = 0.0
        words, space = _words(phrases), 1.2 * self._width(" ")
        widths = [sum(map(self._width, word)) for word in words]
        for number, word in enumerate(words):
            # The last sentence takes a line of its own rather than leave a few words to one.
            rest = sum(widths[number:]) + space * len(words[number + 1 :])
            is_last_sentence = number and str(words[number - 1][-1]).endswith(".") and rest <= width
            for at, piece in enumerate(word):
                needed = self._width(piece) if at else rest if is_last_sentence else widths[number]
                if line and x + needed > width:
                    yield line
                    line, x = [], 0
                line.append((piece, x))
                x += self._width(piece)
            x += space
        if line:
            yield line


def _words(phrases: Phrases) -> list[list[_Piece]]:
    words: list[list[_Piece]] = [[]]
    for phrase in phrases:
        for piece in filter(None, re.split("( )", phrase)) if isinstance(phrase, str) else phrase:
            if piece == " ":
                words.append([])
            else:
                words[-1].append(piece)
    return list(filter(None, words))
