"""Choosing the game, the rules and the place of a new network table."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from romi_engine.games.okey import options as okey
from romi_engine.net.address import read_address
from romi_engine.net.messages import Setup
from romi_engine.net.problems import NetError
from romi_engine.storage import Home
from romi_qt.games.rummy.game_page import GamePage
from romi_qt.language import tr
from romi_qt.lobby.words import name_problem, problem_text, rule_names_of
from romi_qt.settings.model import LONGEST_ADDRESS, LONGEST_NAME
from romi_qt.settings.page import Field, Rows, SettingsPage
from romi_qt.settings.preferences import Preferences
from romi_qt.widgets.dialogs import MARGIN, PagedDialog, Section, button, label, scrolling, tell
from romi_qt.words import clock_text, level_name

_WAITS = (15, 30, 60, 120, 300)


class HostDialog(PagedDialog):
    """The rules start as the player's own, and changing them here leaves those alone."""

    asked = Signal(object, object)
    """The `Setup`, and the server's `Address` or None."""

    def __init__(self, parent: QWidget, preferences: Preferences, home: Home, game: str) -> None:
        super().__init__(parent, "table")
        self.game, self._own, self._home = game, preferences, home
        self._draft = Preferences(preferences.settings)
        self._draft.setParent(self)
        self.note = QLabel()
        self.rebuild()

    def title(self) -> str:
        return tr("Host a table")

    def entries(self) -> Sequence[Section]:
        return [Section("table", tr("Table"), "network"), Section("rules", tr("Seats and rules"), "tiles")]

    def page(self, key: str) -> QWidget:
        rules = _RomiRules if self.game == "romi" else _OkeyRules
        box, self.note = QWidget(), label()
        self.note.setContentsMargins(MARGIN, 6, MARGIN, 8)
        self.note.hide()
        column = QVBoxLayout(box)
        column.setContentsMargins(0, 0, 0, 0)
        content = self._table_page() if key == "table" else rules(self._draft, self._home, self.em)
        column.addWidget(scrolling(content), 1)
        column.addWidget(self.note)
        return box

    def main_button(self) -> QPushButton:
        return button(tr("Open the table"), self._ask)

    def show_progress(self, text: str, role: str) -> None:
        tell(self.note, text, role)
        self.note.show()

    def _table_page(self) -> QWidget:
        page = Rows(self._draft, self.em)
        page.section()
        name = page.line(tr("Your name"), LONGEST_NAME, page.field("network", "name"), tr("Player"))
        name.setFixedWidth(14 * self.em)
        page.row(tr("Your name"), "", name)
        games = {"romi": "Romi", "okey": "Okey"}
        game = page.choice(tr("Game"), games, Field(lambda: self.game, self._set_game))
        page.row(tr("Game"), lambda: "  ·  ".join(self._summary()), game)
        on_server = page.field("network", "on_server")
        places = page.choice(tr("Where"), {False: tr("This computer"), True: tr("A server")}, on_server)
        field = page.field("network", "server")
        server = page.line(tr("Server's address"), LONGEST_ADDRESS, field, tr("Server's address"))
        near, far = tr("Friends on your network see the table."), tr("Friends can join from anywhere.")
        page.row(tr("Where"), lambda: far if on_server.read() else near, places, server)
        page.watch(lambda: server.setVisible(on_server.read()))
        page.section()
        text = tr("You may start while seats are empty, and computers take them.")
        page.switch(tr("Fill with computers"), text, page.field("network", "fill"))
        page.switch(tr("Allow hints"), tr("Everyone may ask the coach."), page.field("network", "hints"))
        title, waits = tr("Wait for a lost connection"), {wait: clock_text(wait) for wait in _WAITS}
        text = tr("After that the seat only draws, twice, and then the computer plays it.")
        page.row(title, text, None, page.choice(title, waits, page.field("network", "waiting")))
        page.column.addStretch()
        return page

    def _set_game(self, game: str) -> None:
        self.game = game
        self._draft.changed.emit()

    def _summary(self) -> list[str]:
        setup = self._setup()
        return [tr("{count} seats").format(count=setup.seats), *rule_names_of(setup)]

    def _ask(self) -> None:
        network = self._draft.settings.network
        if problem := name_problem(network.name):
            self.show_progress(problem, "warning")
            return
        self._own.set(msgspec.structs.replace(self._own.settings, network=network))
        try:
            if network.on_server and not network.server.strip():
                self.show_progress(tr("Enter the server's address."), "warning")
            else:
                self.asked.emit(self._setup(), read_address(network.server) if network.on_server else None)
        except NetError as error:
            self.show_progress(problem_text(error.notices[0]), "warning")

    def _setup(self) -> Setup:
        settings = self._draft.settings
        options: object
        if self.game == "romi":
            seats, level = settings.game.seat_count, str(settings.game.level)
            options = replace(settings.game.options, frozen_computers=settings.game.options.frozen_people)
        else:
            seats, level = okey.SEATS, str(settings.okey.level)
            options = okey.Options(wrap=settings.okey.wrap, match=settings.okey.match)
        return Setup(
            game=self.game,
            seats=seats,
            level=level,
            options=msgspec.to_builtins(options),
            fill=settings.network.fill,
            hints=settings.network.hints,
            waiting=settings.network.waiting,
        )


class _RomiRules(GamePage):
    def add_frozen_jokers(self) -> None:
        self.switch(tr("Frozen jokers"), self.frozen_text(), self.option("frozen_people"))

    def penalty_text(self) -> str:
        return tr("When time runs out, the turn is taken back and the player draws a tile.")


class _OkeyRules(SettingsPage):
    def build(self) -> None:
        self.section()
        self.switch("12-13-1", tr("A 1 may follow the 13, and ends the run."), self.field("okey", "wrap"))
        text = tr("All start at 20 points, and play hand after hand until somebody has none.")
        self.switch(tr("Match"), text, self.field("okey", "match"))
        levels = {level: level_name(level) for level in okey.Level}
        level = self.choice(tr("Level"), levels, self.field("okey", "level"))
        self.row(tr("Level"), tr("Okey has four seats. Computers take those that stay empty."), level)
