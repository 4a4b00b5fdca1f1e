"""The window's own commands, and the menu bar that holds every command."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from romi_qt.games import other_game
from romi_qt.home.demo import DemoCommands
from romi_qt.language import tr
from romi_qt.play.buttons import CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.table import MenuItems
from romi_qt.settings.model import SPEEDS
from romi_qt.words import speed_name

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow

Standard = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        make, actions = partial(Command, window), window.game_actions
        self.new_game = make(lambda: tr("New game…"), actions.new_game, ["Ctrl+N"], "play")
        self.replay = make(lambda: tr("Replay this deal…"), actions.replay, ["Ctrl+Shift+N"])
        self.resume = make(lambda: tr("Resume previous"), actions.resume_previous, ["Ctrl+Shift+R"])
        self.open = make(lambda: tr("Open…"), actions.choose_file, ["Ctrl+O"])
        self.save = make(lambda: tr("Save as…"), actions.save_file, ["Ctrl+S"])
        self.pause = make(lambda: tr("Pause"), window.toggle_pause, ["Ctrl+P", "Pause"])
        self.statistics = make(lambda: tr("Statistics"), actions.show_statistics, ["Ctrl+I"])
        self.settings = make(lambda: tr("Settings"), actions.show_settings, ["Ctrl+,"], "settings")
        self.quit = make(lambda: tr("Quit"), window.ask_to_quit, ["Ctrl+Q"])
        self.help = make(lambda: tr("Rules and help"), actions.show_help, ["F1", Standard.HelpContents])
        self.about = make(lambda: tr("About Romi"), actions.show_about, ["Shift+F1"])
        self.info = make(lambda: tr("Info"), self._show_info, glyph="info")
        self.demo = make(
            lambda: tr("Demo"), window.start_demo, ["F5"], "play", lambda: tr("Watch the computers play")
        )
        self.switch = make(
            lambda: other_game(window.game).title(),
            lambda: window.choose_game(other_game(window.game)),
            ["F6"],
            "tea",
            lambda: tr("Switch to the other game. This one is kept."),
        )
        leave = make(lambda: tr("Demo · back to my game"), window.back_to_game, ["Shift+F5"], "back")
        self.demo_commands = DemoCommands(window, leave)
        self.full_screen = make(
            lambda: tr("Full screen"), window.toggle_full_screen, ["F11", Standard.FullScreen]
        )
        self.mute = make(lambda: tr("Mute"), self._toggle_mute, ["Ctrl+Shift+M"])
        self.speeds = [
            make(partial(speed_name, speed), partial(self._set_speed, speed), [f"Ctrl+{number}"])
            for number, speed in enumerate(SPEEDS, start=1)
        ]
        for command in self.pause, self.mute, *self.speeds:
            command.setCheckable(True)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def rebuild(self) -> None:
        """Fill the menu bar for the table on screen, in the present language."""
        bar = self._window.menuBar()
        for menu in bar.findChildren(QMenu):
            menu.clear()
            menu.deleteLater()
        bar.clear()
        for title, items in self._menus():
            menu = bar.addMenu(title)
            for item in items:
                if item is None:
                    menu.addSeparator()
                elif item not in self.speeds:
                    menu.addAction(item)
                elif item is self.speeds[0]:
                    menu.addMenu(tr("Computer's speed")).addActions(self.speeds)
        self.refresh()

    def refresh(self) -> None:
        window, settings = self._window, self._window.preferences.settings
        in_demo = window.demo is not None
        self.demo.setEnabled(not in_demo)
        # Whoever sits at a network table leaves it before they go back to their own game.
        seated, passing = window.network.table is not None, in_demo or window.side_table is not None
        for command in self.new_game, self.resume, self.open, self.switch:
            command.setEnabled(not seated)
        self.replay.setEnabled(not (passing or seated))
        self.pause.setEnabled(not passing and (not seated or window.network.is_host))
        self.save.setEnabled(not passing and (not seated or window.table.link.outcome is not None))
        window.coach.refresh()
        window.network.refresh()
        self.demo_commands.leave.setEnabled(in_demo)
        self.demo_commands.refresh()
        self.switch.reword("tea" if window.game == "romi" else "tiles")
        self.pause.setChecked(window.table.paused)
        self.mute.setChecked(settings.sound.muted)
        for command, speed in zip(self.speeds, SPEEDS, strict=True):
            command.setChecked(speed == settings.layout.speed)

    def shortcuts(self) -> list[tuple[str, str]]:
        return [(item.iconText(), item.keys_text) for _, items in self._menus() for item in items if item]

    def _menus(self) -> Iterator[tuple[str, MenuItems]]:
        turn, view = self._window.table.menus()
        if (side_table := self._window.side_table) and side_table.commands:
            turn = [*side_table.commands, None, *turn]
        game = [self.new_game, self.replay, self.resume, None, self.open, self.save, None, self.pause, None]
        yield tr("&Game"), [*game, self.switch, None, self.statistics, self.settings, None, self.quit]
        yield tr("&Turn"), turn
        yield tr("&View"), [*view, self.full_screen, None, *self.speeds, self.mute]
        yield tr("&Network"), self._window.network.items
        yield tr("&Coach"), self._window.coach.items
        yield tr("&Demo"), [self.demo, self.demo_commands.leave, None, *self.demo_commands.all]
        yield tr("&Help"), [self.help, self.about]

    def _show_info(self) -> None:
        buttons = self._window.table.page.findChildren(CommandButton)
        button = next(button for button in buttons if button.command is self.info)
        menu = QMenu(button)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addActions([self.help, self.statistics, self.new_game, self.settings])
        button.pop_up(menu)

    def _toggle_mute(self) -> None:
        preferences = self._window.preferences
        preferences.change("sound", muted=not preferences.settings.sound.muted)

    def _set_speed(self, speed: float) -> None:
        if self._window.demo:
            self._window.demo.table.speed = None
        self._window.preferences.change("layout", speed=speed)
        self.refresh()
