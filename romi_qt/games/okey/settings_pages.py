"""Okey's pages of settings: the atmosphere, the house rules and the four seats."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from romi_engine.games.okey.options import SEATS
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.play.seat_portraits import portraits_for
from romi_qt.preferences.atmosphere_rows import add_atmosphere
from romi_qt.preferences.page import SettingsPage
from romi_qt.preferences.people import People
from romi_qt.preferences.seats_page import SeatsPage
from .settings import OkeySettings


class OkeySettingsPage(SeatsPage):
    key, glyph, waits = "okey", "tea", True
    game, part = "okey", OkeySettings

    @staticmethod
    def title() -> str:
        return "Okey"

    def build(self) -> None:
        self._people = People(self.home)
        add_atmosphere(self, OkeySettings)
        self._add_handling()
        self.section(tr("House rules"))
        _add_house_rules(self)
        self.section(tr("Players"))
        text = tr("Normal counts the tiles, and minds what the next seat takes.")
        self.row(tr("Level"), text, self.level_choice())
        self.add_seats(SEATS)

    def _add_handling(self) -> None:
        self.section(tr("Your rack (these change at once)"))
        field = self.field(OkeySettings, "double_click_discards")
        self.switch(tr("A double click discards"), self._guards_text, field)
        text = tr("All four colours have the same small heart, as on real tiles.")
        row = self.switch(tr("One mark for all colours"), text, self.field(OkeySettings, "same_mark"))
        self.watch(lambda: row.setVisible(self.preferences.art.palette.has_unlike_inks))
        text = tr("An okey wears no crown, and nobody tells you that your hand is finished.")
        self.switch(tr("Expert", "Okey setting"), text, self.field(OkeySettings, "expert"))

    def _guards_text(self) -> str:
        if self.preferences[OkeySettings].expert:
            return tr("You are still asked before you throw away an okey.")
        return tr("You are still asked before you throw away an okey or a finish.")

    def draw_avatar(self, painter: QPainter, rect: QRectF, index: int) -> None:
        draw_portrait(painter, rect, portraits_for(self.game, self._game.players(), self._people)[index])


class LobbyPage(SeatsPage):
    game, part = "okey", OkeySettings

    def build(self) -> None:
        self.section()
        _add_house_rules(self)
        text = tr("Okey has four seats. Computers take those that stay empty.")
        self.row(tr("Level"), text, self.level_choice())


def _add_house_rules(page: SettingsPage) -> None:
    page.switch("12-13-1", tr("A 1 may follow the 13, and ends the run."), page.field(OkeySettings, "wrap"))
    text = tr("All start at 20 points, and play hand after hand until somebody has none.")
    page.switch(tr("Match"), text, page.field(OkeySettings, "match"))
