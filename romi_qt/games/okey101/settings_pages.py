"""101 Okey's pages of settings: the room, the house rules and the four seats."""

from romi_engine.core.rule_fields import FieldKind
from romi_qt.language import tr
from romi_qt.okey_common.settings_pages import RoomRulesPage
from .settings import Okey101Settings


class LobbyPage(RoomRulesPage):
    game, part = "okey101", Okey101Settings


class CustomRulesPage(LobbyPage):
    def build(self) -> None:
        self.section()
        self.add_rules(rule for rule in self.rule_fields() if rule.kind is FieldKind.SWITCH)


class Okey101SettingsPage(LobbyPage):
    key, glyph, waits = "okey101", "melds", True

    @staticmethod
    def title() -> str:
        return "101 Okey"

    def build(self) -> None:
        self.add_room(self._guards_text, tr("An okey on your rack wears no crown."))
        text = tr("Playable tiles are marked, and you are asked before a move that costs a penalty.")
        self.switch(tr("Assistance"), text, self.field(self.part, "assistance"))
        self.add_rules_and_players(tr("Normal counts the tiles, and minds what the next seat takes."))

    def _guards_text(self) -> str:
        if self.preferences[Okey101Settings].assistance:
            return tr("You are still asked before a discard that costs a penalty.")
        return tr("Without assistance, nothing is asked first.")
