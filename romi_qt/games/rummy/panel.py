"""The panel: the seats, the game's facts and the last turns, in one column or two."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import POOL
from romi_engine.games.rummy.picture import RummyPicture
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.seat_card import PLATE, SeatCard
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from .game_card import GameCard, card_height
from .turn_log import TurnLog, log_height

_LOW_SEAT, _TALL_SEAT, _NARROWEST, _GAP, _BARE_CARD = 1.9, 4.3, 12.0, 0.25, 3.5
"""In units: a seat's least and greatest height, a column's least width, and the card with no rules."""
_RULES = 3.0
"""The units that the usual rules add to the card."""
_NARROW_SEAT, _LOW_WINDOW, _TALL_WINDOW, _LARGE_FACE = 3.3, 4.5, 9.5, 5.0
"""In units, for seats side by side: a seat's least width, the scenery's heights, and a face's size."""
_NARROWEST_PIXELS = 50


class Panel(QWidget):
    """Where there is room, the seats sit side by side in front of the `scenery`. If not, each has a row."""

    def __init__(self, parent: QWidget, preferences: Preferences, show_again: Command) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.seats: list[SeatCard] = []
        self.scenery = QRectF()
        self.game = GameCard(self, preferences)
        self.log = TurnLog(self, preferences, show_again)
        self.unit = self.least_unit = 12.0
        """The size of its words, and how far that may shrink before something is left out."""
        self.least_log_unit = 12.0
        """The log shrinks further than the rest, which matters only with large text."""

    def show_picture(self, picture: RummyPicture, portraits: Sequence[str], is_replayable: bool) -> None:
        while len(self.seats) < len(picture.seats):
            self.seats.append(SeatCard(self, self._preferences))
            self.seats[-1].show()
        while len(self.seats) > len(picture.seats):
            self.seats.pop().setParent(None)
        for card, facts, portrait, mood in zip(
            self.seats, picture.seats, portraits, picture.moods, strict=True
        ):
            card.show_seat(facts, portrait, mood)
        self._place(picture, is_replayable)

    def spot_of(self, seat: int) -> Spot:
        """Where the hidden tiles of a seat, or of the `POOL`, come from and go to on the page."""
        holder = self.game.pool if seat == POOL else self.seats[seat]
        spot, corner = holder.spot, holder.mapTo(self, self.pos())
        return spot._replace(x=spot.x + corner.x(), y=spot.y + corner.y())

    def _place(self, picture: RummyPicture, is_replayable: bool) -> None:
        seats, height, rules = max(1, len(self.seats)), self.height(), picture.facts.rules
        is_wide = self.width() > max(1.25 * height, 2 * _NARROWEST * self.least_unit)
        width = 0.54 * self.width() if is_wide else self.width()
        # The log keeps a whole round, unless that would make every word too small.
        log = log_height(seats) + _GAP
        least = (seats * _LOW_SEAT + _BARE_CARD) * self.least_unit
        if is_wide or height < least + log * min(self.least_unit, self.least_log_unit):
            log = 0
        is_tight = height < least + (log + _RULES) * self.least_unit
        log_scale = min(1, self.least_log_unit / self.least_unit) if is_tight else 1
        log = log and log_scale * log_height(seats) + _GAP

        def left_for_seats(unit: float) -> float:
            return height - card_height(rules, width, unit) - log * unit

        # The seats give way first, down to one line each, then the type, and last the rules.
        unit = min(self.unit, width / _NARROWEST, height / (seats * _LOW_SEAT + _BARE_CARD + log))
        while unit > self.least_unit and left_for_seats(unit) < seats * _LOW_SEAT * unit:
            unit -= 0.25
        gap = _GAP * unit
        bottom = self._place_side_by_side(width, left_for_seats(unit) - gap, unit) or self._place_in_rows(
            width, left_for_seats(unit), unit
        )
        game = QRectF(0, bottom + gap, width, card_height(rules, width, unit))
        game.setBottom(min(game.bottom(), height - log * unit))
        self.game.fit(picture.facts, game, unit)
        room = QRectF(self.rect())
        room.setTopLeft(QPointF(width + gap, 0) if is_wide else QPointF(0, game.bottom() + gap))
        if is_wide:
            unit = min(unit, room.width() / 10, height / log_height(seats))
        self.log.fit(picture.turns, room, unit if is_wide else log_scale * unit, is_replayable)

    def _place_side_by_side(self, width: float, height: float, unit: float) -> float:
        """Gives where the seats end, or 0 if they have no room so."""
        gap, view = _GAP * unit, min(_TALL_WINDOW * unit, height - PLATE * unit)
        pitch = (width + gap) / len(self.seats)
        if view < _LOW_WINDOW * unit or pitch < max(_NARROWEST_PIXELS, _NARROW_SEAT * unit):
            return 0
        self.scenery = QRectF(0, 0, width, view - gap)
        face = min(_LARGE_FACE * unit, pitch, 0.62 * view)
        for index, card in enumerate(self.seats):
            card.unit, card.is_upright = unit, True
            place(card, QRectF(index * pitch, view - face, pitch - gap, face + PLATE * unit))
        return view + PLATE * unit

    def _place_in_rows(self, width: float, height: float, unit: float) -> float:
        """Gives where the seats end."""
        pitch = int(max(_LOW_SEAT * unit, min(_TALL_SEAT * unit, height / len(self.seats))))
        self.scenery, gap = QRectF(), round(_GAP * unit)
        for index, card in enumerate(self.seats):
            card.unit, card.is_upright = unit, False
            place(card, QRectF(0, index * pitch, width, pitch - gap))
        return len(self.seats) * pitch - gap
