"""Okey's pages of settings: the room, the house rules and the four seats."""

from romi_engine.games.okey.options import STARTS
from romi_qt.language import tr
from romi_qt.okey_common.settings_pages import RoomRulesPage
from .settings import OkeySettings


class LobbyPage(RoomRulesPage):
    game, part = "okey", OkeySettings

    def add_house_rules(self) -> None:
        self.switch(
            "12-13-1", tr("A 1 may follow the 13, and ends the run."), self.field(OkeySettings, "wrap")
        )
        text = tr("Opposite seats win and lose together.")
        self.switch(tr("Partners"), text, self.field(OkeySettings, "partners"))
        text = tr("Play hand after hand, until somebody has no points left.")
        self.switch(tr("Match"), text, match := self.field(OkeySettings, "match"))
        starts = self.choice(
            tr("Starting points"), {it: str(it) for it in STARTS}, self.field(OkeySettings, "start")
        )
        row = self.row(tr("Starting points"), "", starts)
        self.watch(lambda: row.setVisible(match.read()))


class OkeySettingsPage(LobbyPage):
    key, glyph, waits = "okey", "tea", True

    @staticmethod
    def title() -> str:
        return "Okey"

    def build(self) -> None:
        expert = tr("An okey wears no crown, and nobody tells you that your hand is finished.")
        self.add_room(self._guards_text, expert)
        self.add_rules_and_players(tr("Normal counts the tiles, and minds what the next seat takes."))

    def _guards_text(self) -> str:
        if self.preferences[OkeySettings].expert:
            return tr("You are still asked before you throw away an okey.")
        return tr("You are still asked before you throw away an okey or a finish.")
