"""What the tests of Home and its dialogs share."""

from PySide6.QtWidgets import QAbstractButton, QLabel

from romi_engine.core.model import Player, never
from romi_engine.games import find_game
from romi_qt.home.statistics import PlayerPage
from romi_qt.widgets.controls import Choice
from tests.qt.dialogs import control, name_of, settle
from tests.qt.driver import RomiDriver
from tests.staging import ADA


def sheet(player):
    """The rows of the score sheet on screen, by their titles."""
    rows = {}
    for cell in player.dialog.findChildren(QLabel):
        if title := cell.accessibleName().partition(",")[0]:
            rows.setdefault(title, []).append(cell.text().replace("−", "-"))
    return {title: tuple(map(int, cells)) for title, cells in rows.items() if "–" not in cells}


def figures(dialog):
    settle()
    return [(figure.text(), note.text()) for figure, note in dialog.findChild(PlayerPage).figures]


class HomeDriver(RomiDriver):
    @property
    def shell(self):
        return self.window.shell

    @property
    def cards(self):
        settle()
        return {card.title: card for card in self.shell.home_page.cards}

    @property
    def notes(self):
        self.wait(self.table.result_card.isVisible)
        return list(self.table.result_card.notes)

    def open(self, title):
        self.click(self.cards[title])

    def pick(self, name, among):
        """Click the option whose name begins so."""
        options = control(self.dialog, among, Choice).findChildren(QAbstractButton)
        self.click(next(each for each in options if name_of(each).startswith(name)))

    def win(self, level="expert", person=ADA, other="y1 k13"):
        """Win a staged game in one move."""
        self.stage("r7", "r4 r5 r6", players=(person, Player("Robot", level)), other=other)
        self.click("r7")
        self.push("End turn")
        self.wait(self.table.result_card.isVisible)

    def play_out(self, level):
        """Have a computer of that level make the person's moves, to the end of the game."""
        table = self.table
        bot = find_game(table.link.game).bot_for(level)
        while self.wait_for_turn() or not table.link.outcome:
            view = table.link.view(table.link.due)
            table.presenter.submit(bot(view, table.link.record.replay().chance(), never))
            self.let_save()
        self.wait(table.result_card.isVisible)

    def restart(self, launch):
        self.window.close()
        return launch()
