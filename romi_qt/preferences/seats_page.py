"""A page of settings with a row for each seat of a game."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit

from romi_engine.core.model import is_visible
from romi_engine.games import find_game
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.widgets.controls import Choice, Drawing
from romi_qt.widgets.dialogs import label, named, tell
from romi_qt.widgets.layouts import Stretched, boxed, row
from .page import Field, SettingsPage, storable
from .parts import LONGEST_NAME, GameSettings, SeatSettings
from .people import People
from .seat_portraits import portraits_for


class SeatsPage(SettingsPage):
    game: ClassVar[str]
    part: ClassVar[type[GameSettings]]

    def add_seats(self, count: int) -> None:
        people = People(self.home)
        people.setParent(self)
        for index in range(count):
            self._add_seat(index, people)
        summary = label(role="muted")
        summary.setContentsMargins(2, 2, 2, 0)
        self.column.addWidget(summary)
        self.watch(lambda: summary.setText(self._summary()))

    @property
    def _game(self) -> GameSettings:
        return self.preferences[self.part]

    @property
    def _levels(self) -> Mapping[str, str]:
        game = find_game(self.game)
        return {level: game.level_names(tr)[level] for level in game.main_levels}

    def level_choice(self) -> Choice:
        return self.choice(tr("Level"), self._levels, Field(lambda: self._game.level, self.set_level))

    def set_level(self, level: str) -> None:
        """Set it for every computer, also those that had a level of their own."""
        seats = tuple(replace(seat, level=None) for seat in self._game.seats)
        self.preferences.change(self.part, level=level, seats=seats)

    def _seat(self, index: int) -> SeatSettings[Any]:
        seat: SeatSettings[Any] = self._game.seats[index]
        return seat

    def _change(self, index: int, **values: object) -> None:
        seats = list(self._game.seats)
        seats[index] = replace(seats[index], **values)
        self.preferences.change(self.part, seats=tuple(seats))

    def _rename(self, index: int, name: str, refusal: QLabel) -> None:
        """An empty field, or one of spaces, means the seat's default name."""
        refused = bool(name.strip()) and not is_visible(name)
        refusal.setVisible(refused)
        if refused:
            tell(refusal, tr("A name needs at least one character that can be seen."), "warning")
        else:
            self._change(index, name=name)

    def _add_seat(self, index: int, people: People) -> None:
        number, game = index + 1, find_game(self.game)
        avatar = Drawing("", 2.4 * self.em, partial(self._draw_portrait, people, index))
        avatar.setFixedWidth(avatar.height())
        name = named(tr("Name in seat {number}").format(number=number), QLineEdit(maxLength=LONGEST_NAME))
        refusal = label()
        name.textEdited.connect(lambda text: self._rename(index, storable(text), refusal))
        tick = named(tr("Computer in seat {number}").format(number=number), QCheckBox(tr("Computer")))
        tick.clicked.connect(lambda: self._change(index, computer=tick.isChecked()))
        own_level = Field(
            lambda: game.same_level(self._seat(index).level or self._game.level),
            lambda level: self._change(index, level=game.oldest_name(level)),
        )
        level = self.menu(tr("Level in seat {number}").format(number=number), game.level_menu(tr), own_level)
        policy = level.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        level.setSizePolicy(policy)
        card = self.section()
        self.add(boxed(row(avatar, Stretched(name), tick, level, spacing=10)))
        self.add_note(refusal)

        def show() -> None:
            players, seat = self._game.players(), self._seat(index)
            card.setHidden(index >= len(players))
            if storable(name.text()) != seat.name:
                name.setText(seat.name)
            refusal.hide()
            name.setPlaceholderText(players[index].name if index < len(players) else "")
            tick.setChecked(seat.computer)
            level.setHidden(not seat.computer)

        self.watch(show)

    def _draw_portrait(self, people: People, index: int, painter: QPainter, rect: QRectF) -> None:
        for portrait in portraits_for(self.game, self._game.players(), people)[index : index + 1]:
            draw_portrait(painter, rect, portrait)

    def _summary(self) -> str:
        people = sum(not player.is_computer for player in self._game.players())
        if people > 1:
            return tr("Pass and play: between two people, a cover hides the rack until the next takes over.")
        if people:
            return tr("To play with somebody on this device, untick a computer.")
        return tr("No person is seated, so you will watch the computers play.")
