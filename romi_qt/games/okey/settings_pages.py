"""Okey's pages of settings: the atmosphere, the house rules and the four seats."""

from romi_engine.games.okey.options import SEATS, STARTS
from romi_qt.language import tr
from romi_qt.preferences.atmosphere_rows import add_atmosphere
from romi_qt.preferences.page import SettingsPage
from romi_qt.preferences.seats_page import SeatsPage
from .settings import OkeySettings


class OkeySettingsPage(SeatsPage):
    key, glyph, waits = "okey", "tea", True
    game, part = "okey", OkeySettings

    @staticmethod
    def title() -> str:
        return "Okey"

    def build(self) -> None:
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


class LobbyPage(SeatsPage):
    game, part = "okey", OkeySettings

    def build(self) -> None:
        self.section()
        _add_house_rules(self)
        text = tr("Okey has four seats. Computers take those that stay empty.")
        self.row(tr("Level"), text, self.level_choice())


def _add_house_rules(page: SettingsPage) -> None:
    page.switch("12-13-1", tr("A 1 may follow the 13, and ends the run."), page.field(OkeySettings, "wrap"))
    text = tr("Play hand after hand, until somebody has no points left.")
    page.switch(tr("Match"), text, match := page.field(OkeySettings, "match"))
    starts = page.choice(
        tr("Starting points"), {it: str(it) for it in STARTS}, page.field(OkeySettings, "start")
    )
    row = page.row(tr("Starting points"), "", starts)
    page.watch(lambda: row.setVisible(match.read()))
