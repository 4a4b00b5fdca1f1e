"""The main window. It shows one table at a time: the player's own, a network game, the demo or a visit."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenuBar, QStackedWidget

from romi_engine.core.notices import Notice
from romi_engine.storage import Home
from romi_qt.coach.menu import CoachMenu
from romi_qt.games import GAMES, WindowState, kit_for
from romi_qt.home.demo import DemoController
from romi_qt.language import tr, use_language
from romi_qt.lobby.menu import NetworkMenu
from romi_qt.macos import add_window_keys
from romi_qt.play import files
from romi_qt.play.autosave import Autosave
from romi_qt.play.commands import Command
from romi_qt.play.shell import Shell
from romi_qt.play.side_table import SideTable
from romi_qt.play.table import TableUi
from romi_qt.settings.stored import StoredPreferences
from romi_qt.sound import Sounds
from romi_qt.widgets.question import Answer, Question
from romi_qt.window.actions import Actions
from romi_qt.window.menus import Menus
from romi_qt.words import name_suits_by

_SMALLEST, _USUAL = QSize(560, 520), QSize(1440, 860)


class MainWindow(QMainWindow):
    """Empty until `choose_game` or `start_demo`. `language` overrides the setting until that changes."""

    _troubled = Signal(object)

    first_chosen = Signal(str)
    """A new player has picked this game, and its table is on screen."""

    table_shown = Signal()

    table: TableUi

    def __init__(self, language: str | None = None) -> None:
        super().__init__()
        # Queued, since trouble comes from the writing thread, or before the window is up.
        self._troubled.connect(self.report, Qt.ConnectionType.QueuedConnection)
        self.home = Home(on_trouble=self._troubled.emit)
        self.preferences = StoredPreferences(self.home)
        self._language = self.preferences.settings.appearance.language
        use_language(language or self._language)
        name_suits_by(self.preferences.settings.appearance.spoken_symbols())
        self.preferences.changed.connect(self._follow_settings)
        stored = self.home.load("window", WindowState)
        is_empty = stored is None and self.home.load_game(GAMES[0]) is None
        self.is_first_start = is_empty and not any(map(self.home.is_unread, ("window", GAMES[0])))
        place = stored or WindowState()
        self.game: str = place.game if place.game in GAMES else GAMES[0]
        self.game_actions = Actions(self)
        self.coach = CoachMenu(self)
        self.network = NetworkMenu(self)
        self.menus = Menus(self)
        self.sounds = Sounds(self.preferences)
        self.shell = Shell(
            self.preferences,
            self.sounds,
            self.menus.info,
            self.menus.settings,
            self.menus.demo,
            self.menus.switch,
            self.coach.hint,
            self.coach.review,
        )
        self._keepers: dict[str, Autosave] = {}
        self._dialogs = 0
        self._must_ask = True
        self.demo: DemoController | None = None
        self.side_table: SideTable | None = None
        self._pages = QStackedWidget()
        self.setMenuBar(QMenuBar())
        self.setCentralWidget(self._pages)
        self.setMinimumSize(_SMALLEST)
        add_window_keys(self, self.ask_to_quit)
        if not self.restoreGeometry(QByteArray(place.geometry)):
            self.resize(_USUAL.boundedTo(self.screen().availableSize()))

    @property
    def autosave(self) -> Autosave:
        """The player's own game. It is not even read until it is wanted."""
        if self.game not in self._keepers:
            autosave = self._keepers[self.game] = Autosave(kit_for(self.game), self.shell, self.home)
            autosave.replaced.connect(self._retitle)
            autosave.table.changed.connect(self._follow_pause)
        return self._keepers[self.game]

    @property
    def has_games(self) -> bool:
        return bool(self._keepers)

    def save(self) -> bool:
        """Write the player's own games now, and say whether they reached the disk."""
        for autosave in self._keepers.values():
            autosave.save()
        return self.home.flush()

    def offer_games(self) -> None:
        """Show both games in place of a table, until one is chosen."""
        from romi_qt.home.chooser import Chooser

        def choose(game: str) -> None:
            self.choose_game(game)
            self.first_chosen.emit(game)

        chooser = Chooser(self.preferences.art)
        chooser.chosen.connect(choose)
        self.takeCentralWidget()
        self.setCentralWidget(chooser)
        self.setWindowTitle("Romi")
        chooser.setFocus()

    def choose_game(self, game: str) -> Autosave:
        self.game = game
        autosave = self.autosave
        if self._pages.currentWidget() is not autosave.table.page:
            self._show(autosave.table)
            autosave.resume()
            self._save_place()
            self.table_shown.emit()
        self.menus.refresh()
        return autosave

    def back_to_game(self, deal: bool = False) -> None:
        """Show the game that the player is in: the network table if they sit at one, or else their own."""
        table = self.network.table
        if table is None:
            self.choose_game(self.game)
        elif self._pages.currentWidget() is not table.page:
            self._show(table)
            table.resume(deal)
            self.table_shown.emit()

    def start_demo(self, deal: int | None = None, speed: float | None = None) -> DemoController:
        demo = self.demo
        if demo is None:
            demo = DemoController(kit_for(self.game), self.shell, self.menus.demo_commands, deal, speed)
            self._show(demo.table, demo=demo)
            demo.table.resume(deal=True)
        return demo

    def show_side_table(self, side_table: SideTable) -> None:
        self._show(side_table.table, side_table=side_table)
        side_table.table.resume()
        self.table_shown.emit()

    def put_away(self, table: TableUi) -> None:
        """Delete a table that has been closed. If it is on screen, the player's game takes its place."""
        if table is self.table:
            self.back_to_game()
        self._pages.removeWidget(table.page)
        table.page.deleteLater()

    def toggle_pause(self) -> None:
        self.table.ask_to_pause(not self.table.paused)
        self._follow_pause()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def ask_to_quit(self) -> None:
        if not self.network.ask_before_quitting():
            self.close()

    def close(self) -> bool:
        """Close with no question. A close that comes from Qt or the system never passes through here."""
        self._must_ask = False
        return super().close()

    def hold_clock_for(self, dialog: QDialog) -> None:
        self._count_dialogs(+1)
        dialog.finished.connect(lambda: self._count_dialogs(-1))

    def report(self, notice: Notice) -> None:
        text = files.warning_text(notice)
        self.hold_clock_for(Question(self, tr("Trouble with a file"), text, [Answer(tr("Close"))]))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.LanguageChange and self._pages.count():
            for command in self.findChildren(Command):
                command.reword()
            self.menus.rebuild()
            self.table.say("")
            self.table.page.arrange()
            self._retitle()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._must_ask and self.network.ask_before_quitting():
            event.ignore()
            return
        self.network.close()
        if passing := self.demo or self.side_table:
            passing.close()
        self.coach.close()
        for autosave in self._keepers.values():
            autosave.close()
        if self._keepers:
            self._save_place()
        self.sounds.close()
        self.home.close()
        super().closeEvent(event)

    def _show(
        self, table: TableUi, demo: DemoController | None = None, side_table: SideTable | None = None
    ) -> None:
        if self.centralWidget() is not self._pages:
            self.setCentralWidget(self._pages)
            self._pages.show()
        if self._pages.count():
            self.table.suspend()
        passing = self.demo or self.side_table
        self.table, self.demo, self.side_table = table, demo, side_table
        self.menus.rebuild()
        # The page gets its last size before it shows, so that its pictures are drawn only once.
        if layout := self.layout():
            layout.activate()
        table.page.resize(self._pages.size())
        self._pages.addWidget(table.page)
        self._pages.setCurrentWidget(table.page)
        if passing:
            passing.close()
            self.put_away(passing.table)
        self._retitle()
        table.hold_clock(self._dialogs > 0)

    def _save_place(self) -> None:
        self.home.save("window", WindowState(self.game, bytes(self.saveGeometry().data())))

    def _retitle(self) -> None:
        game = kit_for(self.table.link.record.game).title()
        self.setWindowTitle(" – ".join(filter(None, (game, self._detail()))))
        self._follow_pause()

    def _detail(self) -> str:
        if self.side_table:
            return self.side_table.title()
        if self.demo:
            return tr("Demo")
        if self.table is self.network.table:
            return self.network.players.iconText()
        number = self.table.link.record.deal.number
        return "" if number is None else tr("Deal {number}").format(number=number)

    def _follow_pause(self) -> None:
        if self._pages.count():
            self.menus.pause.setChecked(self.table.paused)

    def _count_dialogs(self, change: int) -> None:
        self._dialogs += change
        if self._pages.count():
            self.table.hold_clock(self._dialogs > 0)

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        name_suits_by(settings.appearance.spoken_symbols())
        if settings.appearance.language != self._language:
            self._language = settings.appearance.language
            use_language(self._language)
        if self._pages.count():
            self.menus.refresh()
