"""The panel: the seats, the game's facts and the last turns, in one column or two."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import POOL
from romi_engine.games.rummy.picture import RummyPicture
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.seat_card import BOX, PLATE, SeatCard, Shape
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from .game_card import GameCard, card_height
from .turn_log import TurnLog, log_height

_LOW_SEAT, _TALL_SEAT, _NARROWEST, _GAP, _BARE_CARD = 1.9, 4.3, 12.0, 0.25, 3.0
"""In units: a seat's least and greatest height, a column's least width, and the card with no rules."""
_NARROW_UPRIGHT, _NARROW_BOX, _SMALL_FACE, _LARGE_FACE = 4.6, 6.8, 3.2, 5.0
"""In units: the least widths of those cards, and the sizes of an upright card's portrait."""
_LARGE_SEAT = 2.9
"""In units: the least that a seat takes at a watched table, which is two lines."""
_MORE_VIEW = 1.2
"""The units by which the view grows if there is room."""
_SMALLEST_UNIT = 11
"""Below this the words no longer shrink with their card, so only a row is wide enough for them."""


class Panel(QWidget):
    """If it can spare the height `least_view`, it leaves a `view` of the scenery open over the seats."""

    def __init__(self, parent: QWidget, preferences: Preferences, show_again: Command) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.seats: list[SeatCard] = []
        self.view, self.least_view = QRectF(), 0.0
        self.game = GameCard(self, preferences)
        self.log = TurnLog(self, preferences, show_again)
        self.unit = self.least_unit = 12.0
        """The size of its words, and how far that may shrink before something is left out."""
        self.least_unit_for_view = self.least_log_unit = 12.0
        """How far the words may shrink to make room for the view, and how far the log's may shrink."""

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
        self.game.pool.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, picture.is_watched)
        if picture.is_watched:
            self._place_large(picture)
        else:
            self._place(picture, is_replayable)

    def spot_of(self, seat: int) -> Spot:
        """Where the hidden tiles of a seat, or of the `POOL`, come from and go to on the page."""
        holder = self.game.pool if seat == POOL else self.seats[seat]
        spot, corner = holder.spot, holder.mapTo(self, self.pos())
        return spot._replace(x=spot.x + corner.x(), y=spot.y + corner.y())

    def _place_large(self, picture: RummyPicture) -> None:
        """A watched table has a row for each seat. Its rules give way before the seats grow too small."""
        seats, width, height = len(self.seats), self.width(), self.height()
        unit = min(width / _NARROWEST, height / (seats * _LARGE_SEAT + _BARE_CARD))
        card = min(card_height(picture.facts.rules, width, unit), height - seats * _LARGE_SEAT * unit)
        pitch = min(_TALL_SEAT * unit, (height - card) / seats)
        for index, seat in enumerate(self.seats):
            seat.unit, seat.shape = unit, Shape.ROW
            place(seat, QRectF(0, index * pitch, width, pitch - _GAP * unit))
        self.game.fit(picture.facts, QRectF(0, seats * pitch, width, card), unit)
        self.view = QRectF()
        self.log.hide()

    def _place(self, picture: RummyPicture, is_replayable: bool) -> None:
        seats, height, rules = max(1, len(self.seats)), self.height(), picture.facts.rules
        is_wide = self.width() > max(1.25 * height, 2 * _NARROWEST * self.least_unit)
        width = 0.54 * self.width() if is_wide else self.width()
        # The log keeps a whole round, unless that would make every word too small.
        log = 0 if is_wide else log_height(seats, is_replayable)
        bare, least_log = seats * _LOW_SEAT + _BARE_CARD + _GAP, self.least_log_unit
        if height < bare * min(self.least_unit, least_log) + log * least_log:
            log = 0

        def spare(unit: float) -> float:
            return height - card_height(rules, width, unit) - (seats * _LOW_SEAT + _GAP) * unit

        # The seats give way first, down to one line each, then the type, then the log's, and last the rules.
        unit = min(self.unit, width / _NARROWEST, (height - log * least_log) / bare)
        while unit > self.least_unit and spare(unit) < log * unit:
            unit -= 0.25
        if self.least_view and log:
            # Type that is a little smaller is worth a view of the scenery.
            trial, cards = unit, -(-seats // 2) * (BOX + _GAP) + _GAP
            while trial >= self.least_unit_for_view:
                if spare(trial) + (seats * _LOW_SEAT - log - cards) * trial >= self.least_view:
                    unit = trial
                    break
                trial -= 0.25
        log_unit, gap = max(least_log, min(unit, spare(unit) / log) if log else unit), _GAP * unit
        for_seats = spare(unit) + seats * _LOW_SEAT * unit - log * log_unit
        bottom = self._place_seats(width, for_seats - gap, unit)
        game = QRectF(0, bottom + gap, width, card_height(rules, width, unit))
        game.setBottom(min(game.bottom(), height - (log and log * log_unit + gap)))
        self.game.fit(picture.facts, game, unit)
        room = QRectF(self.rect())
        room.setTopLeft(QPointF(width + gap, 0) if is_wide else QPointF(0, game.bottom() + gap))
        if is_wide:
            log_unit = min(log_unit, room.width() / 10, height / log_height(seats, is_replayable))
        self.log.fit(picture.turns, room, log_unit, is_replayable)

    def _place_seats(self, width: float, height: float, unit: float) -> float:
        """Side by side, two by two, or one to a row. Gives where the seats end."""
        seats, gap, type_size = len(self.seats), round(_GAP * unit), max(unit, _SMALLEST_UNIT)
        rows, least_view = -(-seats // 2), self.least_view
        face = min(_LARGE_FACE * unit, 0.92 * width / seats, height - PLATE * unit - least_view)
        if width / seats >= _NARROW_UPRIGHT * type_size and face >= _SMALL_FACE * unit:
            shape, columns, pitch = Shape.UPRIGHT, seats, face + PLATE * unit + gap
        elif width / 2 >= _NARROW_BOX * type_size and height + gap >= rows * (BOX * unit + gap):
            shape, columns, pitch = Shape.BOX, 2, BOX * unit + gap
        else:
            shape, columns = Shape.ROW, 1
            pitch = int(max(_LOW_SEAT * unit, min(_TALL_SEAT * unit, (height + gap) / seats)))
        needed, across = -(-seats // columns) * pitch - gap, (width + gap) / columns
        has_view = 0 < least_view <= height - needed + 1
        self.view = QRectF(0, 0, width, min(least_view + _MORE_VIEW * unit, height - needed) * has_view)
        for index, card in enumerate(self.seats):
            card.unit, card.shape = unit, shape
            row, column = divmod(index, columns)
            place(card, QRectF(column * across, self.view.bottom() + row * pitch, across - gap, pitch - gap))
        return self.view.bottom() + needed
