"""Tiles and seats in words, for a screen reader."""

from collections.abc import Iterable

from .picture import Badge, Glow, SeatFacts
from .tiles import Face, Faces, Tile, Tiles
from .translation import Translator


def with_pauses(*parts: str) -> str:
    """The parts one after another, with a full stop after any that lacks one. A voice pauses there."""
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in parts if part)


def groups_text(tr: Translator, groups: Iterable[Tiles]) -> str:
    """Melds, or the tiles of a rack as its gaps part them."""
    return "; ".join(map(tr.tiles, groups))


def tile_text(
    tr: Translator, face: Face, glow: Glow | None = None, badge: Badge | None = None, stands_for: Faces = ()
) -> str:
    marks: dict[object, str] = {
        Badge.NEW: tr("just drawn"),
        Badge.OWED: tr("must be played this turn"),
        Badge.FROZEN: tr("frozen"),
        Badge.FITS: tr("fits a meld on the table"),
        Badge.WILD: tr("okey"),
        Glow.HINT: tr("pointed out"),
        Glow.FAULT: tr("at fault"),
        Glow.SELECTED: tr("selected"),
        Glow.PLAYED: tr("just played"),
    }
    parts = [tr.face(face), marks.get(badge), marks.get(glow)]
    if stands_for:
        tiles = tr.list_name([Tile(each) for each in stands_for])
        parts.insert(1, tr("stands for {tiles}").format(tiles=tiles))
    return ", ".join(filter(None, parts))


def seat_text(tr: Translator, facts: SeatFacts) -> str:
    rating = "" if facts.rating is None else tr("rated {rating}").format(rating=facts.rating)
    parts = [facts.name, facts.note.text if facts.note else facts.level, rating]
    parts += tr.tile_count(facts.tiles), facts.status, tr("Score {points}").format(points=facts.score)
    parts += tr("nearly out") if facts.is_nearly_out else "", tr("to play") if facts.has_turn else ""
    return ", ".join(filter(None, parts))
