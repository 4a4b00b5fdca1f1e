"""101 Okey's pages of settings: the room, the house rules and the four seats."""

from romi_engine.games.okey101.options import MATCH_LENGTHS
from romi_qt.language import tr
from romi_qt.okey_common.settings_pages import RoomRulesPage
from .settings import Okey101Settings


class LobbyPage(RoomRulesPage):
    game, part = "okey101", Okey101Settings

    def add_house_rules(self) -> None:
        lengths = {hands: str(hands) for hands in MATCH_LENGTHS}
        choice = self.menu(tr("Hands"), lengths, self.field(self.part, "hands"))
        self.row(tr("Hands"), tr("The lowest total wins. A tie plays another hand."), choice)
        self.add_switches()

    def add_switches(self) -> None:
        penalties = tr(
            "It costs points to give a discard back, to open short, to have your okey swapped, "
            "or to throw the tile that the next seat opens with."
        )
        for key, name, text in (
            ("rising", tr("Rising opening"), tr("Each opening must beat the highest so far.")),
            ("partners", tr("Partners"), tr("Opposite seats add their scores.")),
            (
                "two_at_a_time",
                tr("Two at a time"),
                tr("Everyone may add at most two tiles to each run in a turn."),
            ),
            ("coffee_house", tr("Coffee-house penalties"), penalties),
        ):
            self.switch(name, text, self.field(self.part, key))


class CustomRulesPage(LobbyPage):
    def build(self) -> None:
        self.section()
        self.add_switches()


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
