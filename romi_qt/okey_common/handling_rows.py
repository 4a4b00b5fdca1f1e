"""The rows of a settings page that say how the rack is handled."""

from collections.abc import Callable

from romi_qt.language import tr
from romi_qt.preferences.page import SettingsPage
from .settings import RoomSettings


def add_handling(
    page: SettingsPage, part: type[RoomSettings], guards: Callable[[], str], expert: str
) -> None:
    """`guards` says what a double click still asks about, and `expert` what that switch hides."""
    page.section(tr("Your rack (these change at once)"))
    page.switch(tr("A double click discards"), guards, page.field(part, "double_click_discards"))
    text = tr("All four colours have the same small heart, as on real tiles.")
    row = page.switch(tr("One mark for all colours"), text, page.field(part, "same_mark"))
    page.watch(lambda: row.setVisible(page.preferences.art.palette.has_unlike_inks))
    page.switch(tr("Expert", "Okey setting"), expert, page.field(part, "expert"))
