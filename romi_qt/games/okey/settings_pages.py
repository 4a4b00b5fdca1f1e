"""Okey's pages of settings: the atmosphere, the house rules and the four seats."""

from romi_engine.games.okey.options import STARTS
from romi_engine.okey_common.dealing import SEATS
from romi_qt.language import tr
from romi_qt.okey_common.handling_rows import add_handling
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
        expert = tr("An okey wears no crown, and nobody tells you that your hand is finished.")
        add_handling(self, OkeySettings, self._guards_text, expert)
        self.section(tr("House rules"))
        _add_house_rules(self)
        self.section(tr("Players"))
        text = tr("Normal counts the tiles, and minds what the next seat takes.")
        self.row(tr("Level"), text, self.level_choice())
        self.add_seats(SEATS)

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
    text = tr("Opposite seats win and lose together.")
    page.switch(tr("Partners"), text, page.field(OkeySettings, "partners"))
    text = tr("Play hand after hand, until somebody has no points left.")
    page.switch(tr("Match"), text, match := page.field(OkeySettings, "match"))
    starts = page.choice(
        tr("Starting points"), {it: str(it) for it in STARTS}, page.field(OkeySettings, "start")
    )
    row = page.row(tr("Starting points"), "", starts)
    page.watch(lambda: row.setVisible(match.read()))
