"""What the window shows while it is at one table: the lobby, each game in turn, and what people say."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Answer
from romi_engine.net.guest import SeatUpdate
from romi_engine.net.guest_side.evening_sheet import evening_sheet
from romi_engine.net.guest_side.lobby import Offer
from romi_engine.net.guest_side.phrases import said_text
from romi_engine.net.messages import ChangeSetup, PersonNews, Phrase, Place, Say, Setup
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.preferences.parts import Network
from romi_qt.scene.spoken import announce
from romi_qt.timers import single_shot
from romi_qt.widgets.dialogs import StyledDialog
from romi_qt.widgets.question import Question
from .commands import TableCommands
from .evening_sheet import EveningSheetCard
from .host_dialog import ChangeDialog
from .lobby_dialog import LobbyActions, LobbyDialog
from .phrases import Bubble, PhraseCard
from .table import NetworkTable
from .table_connection import TableConnection
from .turn_banner import TurnBanner

_POSITION_WITHIN_MS = 400


class Evening(QObject):
    """`game` is set while the table has one that this person sees. Otherwise the `lobby` stays open."""

    def __init__(
        self, shell: Shell, connection: TableConnection, commands: TableCommands, leave: Callable[[], object]
    ) -> None:
        super().__init__(shell.widget)
        self._shell, self._connection, self._commands, self._leave = shell, connection, commands, leave
        self.game: NetworkTable | None = None
        self.lobby: LobbyDialog | None = None
        self._banner: TurnBanner | None = None
        self._is_cleared = False
        self._lobby_timer = single_shot(self, self._return_to_lobby, _POSITION_WITHIN_MS)
        connection.updated.connect(self._begin_game)
        connection.said.connect(self._show_phrase)

    def show_lobby(self) -> None:
        if self.lobby is None:
            actions = LobbyActions(
                lambda: self.game is not None,
                *(self._take_offer, self._offer_change, self.show_sheet, self.offer_phrases, self._leave),
            )
            self.lobby = LobbyDialog(self._shell, self._connection, actions)
            self.lobby.finished.connect(self._forget_lobby)
            self._shell.open_dialog(self.lobby)

    def close_lobby(self) -> None:
        if self.lobby:
            self.lobby.accept()

    def show_sheet(self) -> None:
        if sheet := evening_sheet(tr, self._connection):
            self._shell.open_dialog(EveningSheetCard(self._top, sheet))

    def offer_phrases(self) -> None:
        card = PhraseCard(
            self._top, self._shell.preferences, lambda phrase: self._connection.send(Say(phrase))
        )
        self._shell.open_dialog(card)

    def close(self, is_quitting: bool) -> None:
        self._lobby_timer.stop()
        self._is_cleared = False
        self.close_lobby()
        if (game := self._close_game()) and not is_quitting:
            self._shell.put_away(game.table)
        self.deleteLater()

    @property
    def _top(self) -> QWidget:
        return self.lobby or self._shell.widget

    def _begin_game(self, update: SeatUpdate) -> None:
        if self.game and not self._is_cleared:
            return
        shell, last = self._shell, self._close_game()
        self._lobby_timer.stop()
        self._is_cleared = False
        game = self.game = NetworkTable(self._connection, update, shell, self._commands)
        shell.network_table = game.table
        game.table.finished.connect(shell.refresh_menus)
        game.guest.dealt.connect(self.close_lobby)
        game.guest.dealt.connect(shell.refresh_menus)
        game.guest.cleared.connect(self._await_position)
        self._banner = TurnBanner(shell, game.guest, game.table)
        if self.lobby and game.guest.is_finished and last:
            self.lobby.refresh()
        else:
            self.close_lobby()
        shell.back_to_game(deal=game.guest.is_fresh)
        if last:
            shell.put_away(last.table)

    def _await_position(self) -> None:
        """The old table stays for a moment if a new one may follow, so that nothing flashes between them."""
        self._is_cleared = True
        if self._connection.news and self._connection.news.started:
            self._lobby_timer.start()
        else:
            self._return_to_lobby()

    def _return_to_lobby(self) -> None:
        if not self._is_cleared:
            return
        if game := self._close_game():
            self._shell.put_away(game.table)
            self._shell.refresh_menus()
        windows = (it for it in self._shell.widget.findChildren(StyledDialog) if it.isWindow())
        if self.lobby:
            self.lobby.refresh()
        elif dialog := next((each for each in windows if each.isVisible()), None):
            # The lobby would lie on that dialog, such as Settings, and go with it.
            dialog.finished.connect(self._return_to_lobby, Qt.ConnectionType.QueuedConnection)
        else:
            self.show_lobby()

    def _close_game(self) -> NetworkTable | None:
        game, self.game, self._shell.network_table = self.game, None, None
        if game and self._banner:
            self._banner.hide()
            self._banner.deleteLater()
            game.close()
        return game

    def _forget_lobby(self) -> None:
        self.lobby = None

    # The host's changes.

    @property
    def _is_mid_match(self) -> bool:
        match = self.game and self.game.guest.match
        return bool(match and not match.champions)

    def _take_offer(self, offer: Offer) -> None:
        request, send = offer.request, partial(self._connection.send, offer.request)
        person = self._connection.person(request.person) if isinstance(request, Place) else None
        swaps = isinstance(request, Place) and person and None not in (person.seat, request.seat)
        if swaps and self._is_mid_match:
            answers = [Answer(tr("Change the seats"), send), Answer(tr("Cancel"))]
            Question(self._top, tr("End the match?"), tr("With other seats, a new match begins."), answers)
        else:
            send()

    def _offer_change(self) -> None:
        def change(setup: Setup) -> None:
            dialog.accept()
            self._connection.send(ChangeSetup(setup))

        if self.lobby and (news := self._connection.news):
            dialog = ChangeDialog(self._shell, news.setup, self._is_mid_match)
            dialog.asked.connect(change)
            self.lobby.finished.connect(dialog.reject)
            self._shell.open_dialog(dialog)

    # What people say.

    def _show_phrase(self, person: PersonNews, phrase: Phrase) -> None:
        if self._shell.preferences[Network].phrases_muted and person != self._connection.me:
            return
        announce(self._top, said_text(tr, person.name, phrase))
        if lobby := self.lobby:
            bubble = _bubble_of(person, lobby)
            bubble.say(phrase)
            bubble.point_at(lobby.speaker_rect(person.id), 0.9 * lobby.em, "right")
        elif game := self.game:
            game.show_phrase(_bubble_of(person, game.table.page), person, phrase)


def _bubble_of(person: PersonNews, parent: QWidget) -> Bubble:
    name = f"bubble-{person.id}"
    bubble = parent.findChild(Bubble, name) or Bubble(parent)
    bubble.setObjectName(name)
    return bubble
