"""The network game on screen: an ordinary table, with the host's controls and the state of the connection."""

from dataclasses import replace
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from romi_engine.core.errors import Problem
from romi_engine.core.notices import Notice
from romi_engine.core.presenter import Mode
from romi_engine.games import find_game
from romi_engine.net.guest import SeatUpdate
from romi_engine.net.messages import Back, Pause, Presence, Preview, Start, TableNews
from romi_engine.results.match import Match, sheet_for
from romi_qt.language import later, tr
from romi_qt.play.buttons import Cover
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.protocols import Shell
from romi_qt.timers import single_shot
from . import words
from .remote_link import RemoteLink
from .table_connection import TableConnection

_WORKSPACE = "network-workspace"
_SAVE_WITHIN_MS = 200
_BRIEF_LOSS_MS = 1200
"""A connection that is back this soon is not worth a notice."""


class NetworkWorkspace(Struct, frozen=True):
    """The rack's order and the half-made turn, in that `game` of the table with that `code`.

    `match` is the score sheet, as far as this guest has seen it.
    """

    code: str
    game: int
    table: Any
    match: Match | None = None


class NetworkTable(QObject):
    dealt = Signal()
    """Another game is on the table."""

    advanced = Signal()
    """The host has sent a position, which the table may not show yet."""

    def __init__(self, connection: TableConnection, update: SeatUpdate, shell: Shell, leave: Command) -> None:
        super().__init__()
        assert connection.ticket is not None
        self._connection, self._home, self._code = connection, shell.home, connection.ticket.code
        self._results, self._counted = shell.results, ""
        self._told: TableNews | None = connection.news
        self._could_play = connection.may_play
        self._next_game = Command(self, later("Next game"), lambda: connection.send(Start()), glyph="play")
        table = self.table = shell.ui(connection.ticket.game).new_table(Mode.NETWORK, self._next_game)
        self._presenter = table.presenter
        self.setParent(table)
        table.ask_to_pause = lambda on: connection.send(Pause(on))
        table.curtain.hint = self._pause_hint
        hint = later("The game waits too. Click here to leave it.")
        self.stalled = Cover(table.page, "unplugged", later("Waiting for the host…"), hint, leave.trigger)
        title, hint = later("You are marked as absent"), later("Click here to play on")
        self.absent = Cover(table.page, "person", title, hint, lambda: connection.send(Back()))
        self._stall_timer = single_shot(self, self.stalled.put_on, _BRIEF_LOSS_MS)
        self._saver = single_shot(self, self._save, _SAVE_WITHIN_MS)
        self._countdown = single_shot(self, self._show_seats, 1000)
        table.page.arranged.connect(self._arrange)
        table.changed.connect(self._save_soon)
        table.finished.connect(self._show_totals)
        stored = self._home.load(_WORKSPACE, NetworkWorkspace)
        fits = stored and (stored.code, stored.game) == (self._code, update.game)
        self._match = stored.match if stored and stored.code == self._code else None
        self._sit(update, stored.table if stored and fits else None)
        connection.changed.connect(self._follow_news)
        connection.updated.connect(self._take_update)
        connection.previewed.connect(self._take_preview)
        connection.refused.connect(self._take_refusal)

    @property
    def is_finished(self) -> bool:
        return self._link.latest.record is not None

    @property
    def is_own_turn(self) -> bool:
        return not self.is_finished and self._link.latest.view.turn == self._connection.seat

    def stay_after_end(self, text: str) -> None:
        """The table is gone, but its finished game stays to be looked at, reviewed and saved."""
        self._show_state()
        self._presenter.say(text)

    def close(self) -> None:
        self._save()
        for timer in self._stall_timer, self._countdown:
            timer.stop()
        self.table.close()

    def _sit(self, update: SeatUpdate, workspace: object) -> None:
        self._link = RemoteLink(self._connection, update)
        self.is_fresh = workspace is None and not update.view.history
        self._follow_match(update)
        self.table.sit(self._link, workspace, self.is_fresh, update.totals)
        self._show_state()
        self._count(update)

    def _follow_match(self, update: SeatUpdate) -> None:
        game, seats = find_game(self._link.game), len(self._link.players)
        self._match = sheet_for(game, update.view.options, seats, str(update.game), self._match)
        self.table.show_match(self._match)

    def _count(self, update: SeatUpdate) -> None:
        """A game counts as soon as its end arrives, even if the player never stays to see it."""
        view, record = update.view, update.record
        if record is None or record.id == self._counted:
            return
        self._counted = record.id
        if self._match and self._match.playing:
            self._match = self._match.after(find_game(record.game), view)
            self.table.show_match(self._match, is_news=True)
            self._save_soon()
        record = replace(record, hinted=self._link.hinted)
        self._results.count(record, view.outcome, [view.seat], self._match, is_network=True)

    def _take_update(self, update: SeatUpdate) -> None:
        link = self._link
        if update.mover is not None:
            link.take_move(update)
            self._count(update)
        elif update.game != link.update.game:
            self._sit(update, None)
            self.dealt.emit()
        elif update.number != link.latest.number:
            self._sit(update, self._presenter.workspace())
        self.advanced.emit()

    def _take_preview(self, preview: Preview) -> None:
        self._link.take_preview(preview)

    def _take_refusal(self, notice: Notice) -> None:
        self._link.take_refusal()
        # A message that crossed a move on its way needs no word: the table has moved on.
        if notice.code not in (Problem.STALE_MOVE, Problem.OUT_OF_TURN, Problem.GAME_OVER):
            self._presenter.refuse(words.problem_text(notice))

    def _follow_news(self) -> None:
        connection, before = self._connection, self._told
        assert connection.news is not None
        if connection.connected:
            self._link.set_clock(connection.news.clock)
        else:
            self._link.halt_clock()
        if connection.may_play and not self._could_play:
            self._link.send_again()
        self._told, self._could_play = connection.news, connection.may_play
        text = before and words.comings_and_goings(before, connection.news, connection.seat, self.is_finished)
        if text:
            self._presenter.say(text)
        self._show_state()

    def _show_state(self) -> None:
        connection, table = self._connection, self.table
        assert connection.news is not None
        self._next_game.setEnabled(connection.is_host)
        table.may_pause = self._presenter.may_deal = connection.is_host
        if connection.news.paused != self._presenter.paused:
            table.pause(connection.news.paused)
        table.curtain.update()
        if not connection.is_stalled or self.is_finished:
            self._stall_timer.stop()
            self._take_off(self.stalled)
        elif self.stalled.isHidden() and not self._stall_timer.isActive():
            self._stall_timer.start()
        is_present = connection.presence(connection.seat) is Presence.PRESENT
        if connection.is_stalled or self.is_finished or is_present:
            self._take_off(self.absent)
        elif self.absent.isHidden():
            self.absent.put_on()
        self._show_seats()

    def _take_off(self, notice: Cover) -> None:
        if not notice.isHidden():
            notice.hide()
            self.table.take_keys()

    def _show_seats(self) -> None:
        assert self._connection.news is not None
        self._presenter.redraw()
        if any(seat.presence is Presence.WAITING for seat in self._connection.news.seats):
            self._countdown.start()

    def _show_totals(self) -> None:
        self._presenter.show_totals(self._link.update.totals)

    def _pause_hint(self) -> str:
        return tr("Click here to go on") if self._connection.is_host else tr("The host has paused the game")

    def _arrange(self) -> None:
        if regions := self.table.page.regions:
            for notice in self.stalled, self.absent:
                notice.unit = regions.unit
                place(notice, regions.banner)

    def _save_soon(self) -> None:
        if not self._saver.isActive():
            self._saver.start()

    def _save(self) -> None:
        self._saver.stop()
        workspace = NetworkWorkspace(
            self._code, self._link.update.game, self._presenter.workspace(), self._match
        )
        self._home.save(_WORKSPACE, workspace)
