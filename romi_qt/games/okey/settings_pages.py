"""Okey's pages of settings: the room, the house rules and the four seats."""

from romi_qt.language import tr
from romi_qt.okey_common.settings_pages import RoomRulesPage
from .settings import OkeySettings


class LobbyPage(RoomRulesPage):
    game, part = "okey", OkeySettings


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
