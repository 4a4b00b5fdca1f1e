"""The panel: the seats, the game's facts and the last turns, in one column or two."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import POOL
from romi_engine.games.rummy.picture import RummyPicture
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.seat_card import SeatCard
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from .game_card import GameCard, card_height
from .turn_log import TurnLog, log_height

_LOW_SEAT, _TALL_SEAT, _NARROWEST, _GAP, _BARE_CARD = 1.9, 4.3, 12.0, 0.25, 3.5
"""In units: a seat's least and greatest height, a column's least width, and the card with no rules."""
_RULES = 3.0
"""The units that the usual rules add to the card."""


class Panel(QWidget):
    def __init__(self, parent: QWidget, preferences: Preferences, show_again: Command) -> None:
        super().__init__(parent)
        self.seats: list[SeatCard] = []
        self.game = GameCard(self, preferences)
        self.log = TurnLog(self, preferences, show_again)
        self.unit = self.least_unit = 12.0
        """The size of its words, and how far that may shrink before something is left out."""
        self.least_log_unit = 12.0
        """The log shrinks further than the rest, which matters only with large text."""

    def show_picture(self, picture: RummyPicture, is_replayable: bool) -> None:
        while len(self.seats) < len(picture.seats):
            self.seats.append(SeatCard(self))
            self.seats[-1].show()
        while len(self.seats) > len(picture.seats):
            self.seats.pop().setParent(None)
        for card, facts in zip(self.seats, picture.seats, strict=True):
            card.show_facts(facts)
        self._place(picture, is_replayable)

    def spot_of(self, seat: int) -> Spot:
        """Where the hidden tiles of a seat, or of the `POOL`, come from and go to on the page."""
        if seat == POOL:
            spot, corner = self.game.pool.spot, self.pos() + self.game.pos() + self.game.pool.pos()
            return spot._replace(x=spot.x + corner.x(), y=spot.y + corner.y())
        card = self.seats[seat]
        box = card.geometry().translated(self.pos())
        return Spot.around(QPointF(box.right() - 1.5 * card.unit, box.center().y()), 1.7 * card.unit)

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
        pitch, gap = max(_LOW_SEAT * unit, min(_TALL_SEAT * unit, left_for_seats(unit) / seats)), _GAP * unit
        for index, card in enumerate(self.seats):
            card.unit = unit
            place(card, QRectF(0, index * pitch, width, pitch - gap))
        game = QRectF(0, seats * pitch, width, card_height(rules, width, unit))
        game.setBottom(min(game.bottom(), height - log * unit))
        self.game.fit(picture.facts, game, unit)
        room = QRectF(self.rect())
        room.setTopLeft(QPointF(width + gap, 0) if is_wide else QPointF(0, game.bottom() + gap))
        if is_wide:
            unit = min(unit, room.width() / 10, height / log_height(seats))
        self.log.fit(picture.turns, room, unit if is_wide else log_scale * unit, is_replayable)
