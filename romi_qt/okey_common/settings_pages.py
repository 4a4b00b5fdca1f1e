"""The pages of settings that both Okeys have: the game's own, and the one for hosting a table."""

from collections.abc import Callable
from typing import ClassVar

from romi_engine.games import title_of
from romi_engine.okey_common.dealing import SEATS
from romi_qt.language import tr
from romi_qt.preferences.atmosphere_rows import add_atmosphere
from romi_qt.preferences.rules_page import RulesPage
from .settings import RoomSettings


class RoomRulesPage(RulesPage):
    """A page with one game's house rules. As it is, it is the page for hosting."""

    part: ClassVar[type[RoomSettings]]

    def build(self) -> None:
        self.section()
        self.add_rules()
        text = tr("{game} has four seats. Computers take those that stay empty.")
        self.row(tr("Level"), text.format(game=title_of(self.game)), self.level_choice())

    def add_room(self, guards: Callable[[], str], expert: str) -> None:
        """The atmosphere and the rack. The texts say what a double click asks, and what Expert hides."""
        add_atmosphere(self, self.part)
        self.section(tr("Your rack (these change at once)"))
        self.switch(tr("A double click discards"), guards, self.field(self.part, "double_click_discards"))
        text = tr("All four colours have the same small heart, as on real tiles.")
        row = self.switch(tr("One mark for all colours"), text, self.field(self.part, "same_mark"))
        self.watch(lambda: row.setVisible(self.preferences.art.palette.has_unlike_inks))
        self.switch(tr("Expert", "Okey setting"), expert, self.field(self.part, "expert"))

    def add_rules_and_players(self, levels: str) -> None:
        """`levels` is a line on how they differ."""
        self.section(tr("House rules"))
        self.add_rules()
        self.section(tr("Players"))
        self.row(tr("Level"), levels, self.level_choice())
        self.add_seats(SEATS)
