"""The network game on screen: an ordinary table, with the host's controls and the state of the line."""

from typing import Any

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal

from romi_engine.core.errors import Problem
from romi_engine.core.notices import Notice
from romi_engine.net.guest import Sight
from romi_engine.net.messages import Back, Pause, Presence, Preview, Start, TableNews
from romi_engine.storage import Home
from romi_qt.games import kit_for
from romi_qt.language import tr
from romi_qt.lobby import words
from romi_qt.lobby.party import Party
from romi_qt.lobby.sitting import RemoteSitting
from romi_qt.play.commands import Command
from romi_qt.play.cover import Cover
from romi_qt.play.page import place
from romi_qt.play.shell import Shell

_WORKSPACE = "network-workspace"
_SAVE_WITHIN_MS = 200
_HICCUP_MS = 1200
"""A connection that is back this soon is not worth a notice."""


class Workspace(Struct, frozen=True):
    """The rack's order and the half-made turn, in that `game` of the table with that `code`."""

    code: str
    game: int
    table: Any


class NetworkTable(QObject):
    dealt = Signal()
    """Another game is on the table."""

    advanced = Signal()
    """The host has sent a position, which the table may not show yet."""

    def __init__(self, party: Party, sight: Sight, shell: Shell, home: Home, leave: Command) -> None:
        super().__init__()
        assert party.ticket is not None
        self._party, self._home, self._code = party, home, party.ticket.code
        self._told: TableNews | None = party.news
        self._could_play = party.may_play
        self._next_game = Command(self, lambda: tr("Next game"), lambda: party.send(Start()), glyph="play")
        table = self.table = kit_for(party.ticket.game).make_table(shell, self._next_game)
        self.setParent(table)
        table.ask_to_pause = lambda on: party.send(Pause(on))
        table.curtain.hint = self._pause_hint
        self.stalled = Cover(
            table.page,
            "unplugged",
            lambda: tr("Waiting for the host…"),
            lambda: tr("The game waits too. Click here to leave it."),
            leave.trigger,
        )
        self.absent = Cover(
            table.page,
            "person",
            lambda: tr("You are marked as absent"),
            lambda: tr("Click here to play on"),
            lambda: party.send(Back()),
        )
        self._hiccup = self._timer(_HICCUP_MS, self.stalled.put_on)
        self._saver = self._timer(_SAVE_WITHIN_MS, self._save)
        self._countdown = self._timer(1000, self._show_seats)
        table.page.arranged.connect(self._arrange)
        table.changed.connect(self._save_soon)
        table.finished.connect(self._show_totals)
        stored = home.load(_WORKSPACE, Workspace)
        fits = stored and (stored.code, stored.game) == (self._code, sight.game)
        self._sit(sight, stored.table if stored and fits else None)
        party.changed.connect(self._follow_news)
        party.sighted.connect(self._take_sight)
        party.previewed.connect(self._take_preview)
        party.refused.connect(self._take_refusal)

    @property
    def is_finished(self) -> bool:
        return self._sitting.latest.record is not None

    @property
    def is_own_turn(self) -> bool:
        return not self.is_finished and self._sitting.latest.view.turn == self._party.seat

    def outlast(self, text: str) -> None:
        """The table is gone, but its finished game stays to be looked at, reviewed and saved."""
        self._show_state()
        self.table.say(text)

    def close(self) -> None:
        self._save()
        for timer in self._hiccup, self._countdown:
            timer.stop()
        self.table.close()

    def _timer(self, milliseconds: int, action: object) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(action)
        return timer

    def _sit(self, sight: Sight, workspace: object) -> None:
        self._sitting = RemoteSitting(self._party, sight)
        self.table.totals = sight.totals
        self.is_fresh = workspace is None and not sight.view.history
        self.table.sit(self._sitting, workspace, deal=self.is_fresh)
        if (due := self._sitting.due) is not None and not self.table.page.message.text:
            self.table.say(tr("{name} is to play.").format(name=self.table.name(due)))
        self._show_state()

    def _take_sight(self, sight: Sight) -> None:
        sitting = self._sitting
        if sight.mover is not None:
            sitting.take_move(sight)
        elif sight.game != sitting.sight.game:
            self._sit(sight, None)
            self.dealt.emit()
        elif sight.number != sitting.latest.number:
            self._sit(sight, self.table.workspace())
        self.advanced.emit()

    def _take_preview(self, preview: Preview) -> None:
        self._sitting.take_preview(preview)

    def _take_refusal(self, notice: Notice) -> None:
        self._sitting.take_refusal()
        # A message that crossed a move on its way needs no word: the table has moved on.
        if notice.code not in (Problem.STALE_MOVE, Problem.OUT_OF_TURN, Problem.GAME_OVER):
            self.table.refuse(words.problem_text(notice))

    def _follow_news(self) -> None:
        party, before = self._party, self._told
        assert party.news is not None
        if party.connected:
            self._sitting.set_clock(party.news.clock)
        else:
            self._sitting.halt_clock()
        if party.may_play and not self._could_play:
            self._sitting.send_again()
        self._told, self._could_play = party.news, party.may_play
        if before and (text := words.comings_and_goings(before, party.news, party.seat, self.is_finished)):
            self.table.say(text)
        self._show_state()

    def _show_state(self) -> None:
        party, table = self._party, self.table
        assert party.news is not None
        self._next_game.setEnabled(party.is_host)
        if party.news.paused != table.paused:
            table.pause(party.news.paused)
        table.curtain.update()
        if not party.is_stalled or self.is_finished:
            self._hiccup.stop()
            self._take_off(self.stalled)
        elif self.stalled.isHidden() and not self._hiccup.isActive():
            self._hiccup.start()
        if party.is_stalled or self.is_finished or party.presence(party.seat) is Presence.PRESENT:
            self._take_off(self.absent)
        elif self.absent.isHidden():
            self.absent.put_on()
        self._show_seats()

    def _take_off(self, notice: Cover) -> None:
        if not notice.isHidden():
            notice.hide()
            self.table.take_keys()

    def _show_seats(self) -> None:
        assert self._party.news is not None
        self.table.redraw()
        if any(seat.presence is Presence.WAITING for seat in self._party.news.seats):
            self._countdown.start()

    def _show_totals(self) -> None:
        self.table.show_totals(self._sitting.sight.totals)
        if not self._party.is_host:
            line = self.table.page.message
            line.say(f"{line.text} {tr('The host starts the next game.')}", line.tone)

    def _pause_hint(self) -> str:
        return tr("Click here to go on") if self._party.is_host else tr("The host has paused the game")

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
        self._home.save(_WORKSPACE, Workspace(self._code, self._sitting.sight.game, self.table.workspace()))
