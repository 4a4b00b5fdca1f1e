"""The lobby: how to get to the table, who sits where, and the rules. It can be reopened in a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QFrame, QVBoxLayout, QWidget

from romi_engine.core.notices import Notice
from romi_engine.core.picture import SeatNote
from romi_engine.core.translation import sentences
from romi_engine.core.versions import FIRST
from romi_engine.core.wire_parts import MOST_SEATS
from romi_engine.games import title_of
from romi_engine.net.guest_side import words
from romi_engine.net.guest_side.people import seated_players
from romi_engine.net.messages import Fill, MarkAbsent, Presence, Start, TableNews
from romi_engine.net.wire import version_needed
from romi_qt.art.canvas import draw_on_disc, grown
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.preferences.people import People
from romi_qt.preferences.seat_portraits import portraits_for
from romi_qt.theme import BAD, GOLD, LINE, ON_GOLD, TEXT
from romi_qt.widgets.cards import Form
from romi_qt.widgets.controls import Drawing, Switch
from romi_qt.widgets.dialogs import button, frame, label, named, tell
from romi_qt.widgets.layouts import Stretched, boxed, column, extend, row
from .table_connection import TableConnection

_MOST_ADDRESSES = 3


class LobbyDialog(Form):
    """The lobby. Before the first game there is nothing to go back to, so closing it calls `leave`."""

    def __init__(self, shell: Shell, connection: TableConnection, leave: Callable[[], object]) -> None:
        assert connection.ticket is not None
        super().__init__(shell.widget, tr("{game} · Lobby").format(game=title_of(connection.ticket.game)))
        self._connection, self._leave = connection, leave
        self._is_first = not (connection.news and connection.news.started)
        self.column.setSpacing(8)
        self.add(self._invitation(connection.ticket.code))
        self.seats = [_SeatRow(connection, seat, shell.people, self.em) for seat in range(MOST_SEATS)]
        self._seats_card, self.rules, self.note = frame("card"), label(role="muted"), label()
        rows = QVBoxLayout(self._seats_card)
        rows.setSpacing(2)
        extend(rows, *self.seats)
        self.fill = named(tr("Fill with computers"), Switch())
        self.fill.clicked.connect(lambda: connection.send(Fill(self.fill.isChecked())))
        title = label(tr("Fill with computers"), "strong")
        self._fill_row = boxed(row(Stretched(title), self.fill, margins=(2, 0, 0, 0)))
        self.add(self._seats_card, self.rules, self._fill_row, self.note)
        self.start = button(tr("Start the game"), lambda: connection.send(Start()))
        main = self.start if self._is_first else button(tr("Close"), self.accept)
        self.add_buttons(main, button(tr("Leave the table"), leave), cancel=False)
        self._countdown = QTimer(self, interval=1000)
        self._countdown.timeout.connect(self._show_seats)
        self._countdown.start()
        connection.changed.connect(self._refresh)
        connection.refused.connect(self._show_refusal)
        self._refresh()

    def reject(self) -> None:
        if self._is_first:
            self._leave()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._connection.changed.disconnect(self._refresh)
        self._connection.refused.disconnect(self._show_refusal)
        super().done(result)

    def _invitation(self, code: str) -> QFrame:
        addresses = self._connection.addresses[:_MOST_ADDRESSES]
        self.code, self.addresses = label(f"{code[:3]} {code[3:]}", "figure"), label("\n".join(addresses))
        self.code.setWordWrap(False)
        for value in self.code, self.addresses:
            value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        left = column(label(tr("Table code"), "muted"), Stretched(self.code), spacing=0)
        right = column(label(tr("Address"), "muted"), Stretched(self.addresses), spacing=0)
        text = tr("Address: {address}\nTable code: {code}").format(address=addresses[0], code=code)
        copy, gap = button(tr("Copy"), partial(self._copy, text)), round(1.5 * self.em)
        return frame("card", row(left, Stretched(right), copy, margins=(14, 9, 14, 9), spacing=gap))

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        tell(self.note, tr("The address and the code are copied."), "")

    def _refresh(self) -> None:
        connection, news = self._connection, self._connection.news
        may_start = connection.is_host and news is not None and not news.started
        self._fill_row.setVisible(may_start)
        self._seats_card.setVisible(news is not None)
        if self._is_first:
            self.start.setVisible(may_start)
        if news:
            was_ready = self.start.isEnabled()
            self.start.setEnabled(not _obstacle(news))
            if may_start and self.start.isEnabled() and not was_ready:
                self.start.setFocus()
            self.fill.setChecked(news.setup.fill)
            sides = "" if _obstacle(news) else words.sides_text(tr, news)
            self.rules.setText("\n".join(filter(None, [words.setup_text(tr, news.setup), sides])))
        tell(self.note, self._status(), "")
        self._show_seats()
        self.fit()

    def _show_seats(self) -> None:
        for seat in self.seats:
            seat.refresh()

    def _status(self) -> str:
        connection, news = self._connection, self._connection.news
        if news is None or connection.is_stalled:
            why = words.problem_text(tr, connection.trouble) if connection.trouble else ""
            return sentences(tr("Waiting for the host…"), why)
        if news.started:
            return ""
        ready = tr("All is ready.") if connection.is_host else tr("The host starts the game.")
        keeps_some_away = connection.is_host and version_needed(news.setup) > FIRST
        update = tr("A friend with an older Romi must update it to sit here.") if keeps_some_away else ""
        return sentences(_obstacle(news) or ready, update)

    def _show_refusal(self, notice: Notice) -> None:
        tell(self.note, words.problem_text(tr, notice), "warning")


def _obstacle(news: TableNews) -> str:
    """Why the game cannot start yet, or nothing if it can."""
    presences = [seat.presence for seat in news.seats]
    if presences.count(Presence.PRESENT) < 2:
        return tr("Waiting for a second person. Tell your friends the code.")
    if Presence.EMPTY in presences and not news.setup.fill:
        return tr("The start waits for a full table.")
    return ""


class _SeatRow(QWidget):
    def __init__(self, connection: TableConnection, seat: int, people: People, em: int) -> None:
        super().__init__()
        self._connection, self._seat, self._people = connection, seat, people
        self._note = SeatNote("plus", "", False)
        self.portrait = ""
        self._avatar = Drawing("", 2.8 * em, self._draw_avatar)
        self._avatar.setFixedWidth(self._avatar.height())
        self.name = label(role="strong")
        self.state = label()
        self.state.setWordWrap(False)
        self.remove = button("", lambda: connection.send(MarkAbsent(seat)))
        items = self._avatar, Stretched(self.name), self.state, self.remove
        self.setLayout(row(*items, margins=(4, 1, 4, 1), spacing=round(0.7 * em)))

    def refresh(self) -> None:
        connection, seat, news = self._connection, self._seat, self._connection.news
        self.setHidden(news is None or seat >= len(news.seats))
        if news is None or self.isHidden():
            return
        presence, players = connection.presence(seat), seated_players(news)
        name, self.portrait = players[seat].name, portraits_for(news.setup.game, players, self._people)[seat]
        if presence is Presence.EMPTY:
            is_filled = not _obstacle(news)
            self._note = SeatNote("plus", tr("{name} takes it").format(name=name) if is_filled else "", False)
            name, self.portrait = tr("Empty seat"), self.portrait if is_filled else ""
        else:
            glyph = "computer" if presence is Presence.COMPUTER else "person"
            self._note = words.seat_note(tr, connection, seat) or SeatNote(glyph, "", False)
        tell(self.name, name, "muted" if presence is Presence.EMPTY else "strong")
        tell(self.state, self._note.text, "muted")
        self.remove.setText(tr("Mark as absent") if news.started else tr("Free the seat"))
        self.remove.setAccessibleDescription(name)
        is_there = presence in (Presence.PRESENT, Presence.WAITING)
        self.remove.setVisible(connection.is_host and seat != connection.seat and is_there)
        self._avatar.update()

    def _draw_avatar(self, painter: QPainter, rect: QRectF) -> None:
        """The portrait, with the seat's state as a badge. It is faint while the seat may go to a person."""
        note, badge = self._note, grown(rect, -1)
        if self.portrait:
            painter.setOpacity(0.45 if note.glyph == "plus" else 1)
            draw_portrait(painter, badge, self.portrait)
            painter.setOpacity(1)
            badge = rect.adjusted(0.58 * rect.width(), 0.58 * rect.height(), 0, 0)
        colour = BAD if note.troubled else LINE if note.glyph in ("plus", "computer") else GOLD
        draw_on_disc(painter, note.glyph, badge, colour, TEXT if colour == LINE else ON_GOLD, 0.18)
