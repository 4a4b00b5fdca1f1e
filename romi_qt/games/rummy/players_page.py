"""Settings → Players: who sits in each seat."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QLineEdit, QWidget

from romi_engine.core.names import is_visible
from romi_engine.games.rummy.options import MOST_SEATS, Level
from romi_qt.art.canvas import grown
from romi_qt.art.glyphs import draw_glyph
from romi_qt.games.rummy.game_page import seat_count_choice
from romi_qt.language import tr
from romi_qt.settings.model import LONGEST_NAME, Game, Okey, OkeySeat, Seat
from romi_qt.settings.page import Field, SettingsPage, storable
from romi_qt.theme import GOLD, LINE, ON_GOLD, TEXT
from romi_qt.widgets.controls import Drawing
from romi_qt.widgets.dialogs import label, tell
from romi_qt.words import level_name


class SeatsPage(SettingsPage):
    """A page with a row for each seat of the game whose settings are the `part` of that name."""

    part: ClassVar[str]
    levels: ClassVar[Sequence[str]]

    def add_seats(self, count: int) -> None:
        for index in range(count):
            self._add_seat(index)
        summary = label(role="muted")
        summary.setContentsMargins(2, 2, 2, 0)
        self.column.addWidget(summary)
        self.watch(lambda: summary.setText(self._summary()))

    @property
    def _game(self) -> Game | Okey:
        game: Game | Okey = getattr(self.settings, self.part)
        return game

    def _seat(self, index: int) -> Seat | OkeySeat:
        return self._game.seats[index]

    def _change(self, index: int, **values: object) -> None:
        seats = list(self._game.seats)
        seats[index] = replace(seats[index], **values)
        self.preferences.change(self.part, seats=tuple(seats))

    def _rename(self, index: int, name: str, refusal: QLabel) -> None:
        """An empty field, or one of spaces, asks for the seat's plain name."""
        refused = bool(name.strip()) and not is_visible(name)
        refusal.setVisible(refused)
        if refused:
            tell(refusal, tr("A name needs at least one character that can be seen."), "warning")
        else:
            self._change(index, name=name)

    def _add_seat(self, index: int) -> None:
        number = index + 1
        avatar = Drawing("", 2.4 * self.em, lambda painter, rect: self.draw_avatar(painter, rect, index))
        avatar.setFixedWidth(avatar.height())
        name = QLineEdit(maxLength=LONGEST_NAME)
        name.setAccessibleName(tr("Name in seat {number}").format(number=number))
        refusal = label()
        name.textEdited.connect(lambda text: self._rename(index, storable(text), refusal))
        tick = QCheckBox(tr("Computer"))
        tick.setAccessibleName(tr("Computer in seat {number}").format(number=number))
        tick.clicked.connect(lambda: self._change(index, computer=tick.isChecked()))
        level = self.menu(
            tr("Level in seat {number}").format(number=number),
            {level: level_name(level) for level in self.levels},
            Field(
                lambda: self._seat(index).level or self._game.level,
                lambda level: self._change(index, level=level),
            ),
        )
        policy = level.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        level.setSizePolicy(policy)
        box = QWidget()
        row = QHBoxLayout(box)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        for widget in avatar, name, tick, level:
            row.addWidget(widget, widget is name)
        card = self.section()
        self.add(box)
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

    def draw_avatar(self, painter: QPainter, rect: QRectF, index: int) -> None:
        glyph, disc, ink = (
            ("computer", LINE, TEXT) if self._seat(index).computer else ("person", GOLD, ON_GOLD)
        )
        painter.setBrush(QColor(disc))
        painter.drawEllipse(rect)
        draw_glyph(painter, glyph, grown(rect, -0.2 * rect.width()), ink)

    def _summary(self) -> str:
        people = sum(not player.is_computer for player in self._game.players())
        if people > 1:
            return tr("Pass and play: between two people, a cover hides the rack until the next takes over.")
        if people:
            return tr("To play with somebody on this device, untick a computer.")
        return tr("No person is seated, so you will watch the computers play.")


class PlayersPage(SeatsPage):
    key, glyph, waits = "players", "person", True
    part, levels = "game", tuple(Level)

    @staticmethod
    def title() -> str:
        return tr("Players")

    def build(self) -> None:
        self.section()
        self.row(tr("Seats"), tr("Each is a person or a computer."), seat_count_choice(self))
        self.add_seats(MOST_SEATS)

    def restore_defaults(self) -> None:
        self.preferences.change("game", seats=Game().seats, seat_count=Game().seat_count)
