"""An example as a picture: real tiles on a strip of felt, with a mark for the verdict."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from romi_engine.core.notation import read_faces
from romi_engine.core.picture import Badge, Glow
from romi_engine.core.tiles import Faces
from romi_qt.art.canvas import blank, downward, fill_rounded, painting, square
from romi_qt.art.glyphs import draw_glyph, draw_on_disc
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.help.topics import Example
from romi_qt.theme import BAD, GOOD, NIGHT, TEXT

_Piece = Look | str
"""A tile, a glyph's name, or "" for the gap between two melds."""

Meanings = Callable[[Faces, bool], Sequence[Faces]]
"""As `GameUi.joker_meanings` gives them."""
_PADDING = 0.3
_VERDICTS = {"worth": "tick", "legal": "tick", "invalid": "wrong", "illegal": "wrong"}
_DISCS = {"tick": GOOD, "wrong": BAD}


def draw_example(
    art: TileArt, meanings: Meanings, example: Example, tile: float, widest: float, ratio: float
) -> QPixmap:
    """Tiles are `tile` wide, or narrower if the picture would pass `widest`."""
    pieces = _pieces(example, meanings)
    units = sum(map(_advance, pieces)) + 2 * _PADDING
    tile = min(tile, widest / units)
    whole = QRectF(0, 0, round(units * tile), round((ASPECT + 2 * _PADDING) * tile))
    pixmap = blank(whole.width(), whole.height(), ratio)
    with painting(pixmap) as painter:
        fill_rounded(painter, whole, 0.3 * tile, downward(whole, "#226f55", "#1a5843"))
        left = _PADDING * tile
        for piece in pieces:
            width = _advance(piece) * tile
            if isinstance(piece, Look):
                art.draw(painter, piece, QRectF(left + 0.03 * tile, _PADDING * tile, tile, ASPECT * tile))
            elif piece:
                _draw_sign(painter, piece, square(QPointF(left + width / 2, whole.center().y()), 0.68 * tile))
            left += width
    return pixmap


def _advance(piece: _Piece) -> float:
    return 1.06 if isinstance(piece, Look) else 0.95 if piece else 0.4


def _draw_sign(painter: QPainter, glyph: str, box: QRectF) -> None:
    if glyph in _DISCS:
        draw_on_disc(painter, glyph, box, _DISCS[glyph], NIGHT, 0.12)
    else:
        draw_glyph(painter, glyph, box, TEXT)


def _pieces(example: Example, meanings: Meanings) -> list[_Piece]:
    wrap = "wrap" in example.terms
    pieces = _melds(meanings, example.table, wrap, frozen="frozen" in example.terms)
    if example.after:
        laid = [Look(face, Glow.PLAYED) for face in read_faces(example.laid)]
        pieces += ["plus", *laid, "arrow", *_melds(meanings, example.after, wrap)]
    return [_VERDICTS[example.claim], *pieces] if example.claim in _VERDICTS else pieces


def _melds(meanings: Meanings, text: str, wrap: bool, frozen: bool = False) -> list[_Piece]:
    """As on the table, a joker in a valid meld shows what it stands for."""
    pieces: list[_Piece] = []
    for meld in map(read_faces, text.split(",")):
        pieces.append("")
        for face, stands_for in zip(meld, meanings(meld, wrap), strict=True):
            badge = Badge.FROZEN if frozen and face.is_joker else None
            pieces.append(Look(face, badge=badge, stands_for=stands_for if face.is_joker else ()))
    return pieces[1:]
