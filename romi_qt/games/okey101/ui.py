"""101 Okey's part of the window."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from romi_engine.core.coaching import Hints, Moment, Reviewer
from romi_engine.core.game_link import JobRunner
from romi_engine.core.presenter import Mode
from romi_engine.games.okey101.options import MATCH_LENGTHS
from romi_qt.art.scenes import Scene
from romi_qt.language import tr
from romi_qt.okey_common.ui import RoomUi
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Preset
from romi_qt.play.table import TableUi
from .settings import Okey101Settings

if TYPE_CHECKING:
    from romi_engine.okey_common.lessons import Course
    from romi_qt.preferences.page import SettingsPage


class Okey101Ui(RoomUi):
    name, settings = "okey101", Okey101Settings
    help_topics: ClassVar = {"okey101": "melds", "okey101-table": "pointer"}
    scene, portraits, groups = (
        Scene.FIREPLACE,
        ("mehmet", "deniz", "zeynep"),
        ("k11 k12 k13", "r10 r10", "b7 b7"),
    )

    def new_table(self, mode: Mode, next_game: Command) -> TableUi:
        from .table import Okey101Table

        return Okey101Table(self.shell, mode, next_game)

    def settings_pages(self) -> "Sequence[type[SettingsPage]]":
        from .settings_pages import Okey101SettingsPage

        return [Okey101SettingsPage]

    def lobby_page(self) -> "type[SettingsPage]":
        from .settings_pages import LobbyPage

        return LobbyPage

    def rules_page(self) -> "type[SettingsPage]":
        from .settings_pages import CustomRulesPage

        return CustomRulesPage

    def presets(self) -> Sequence[Preset]:
        def preset(name: str, line: str, picture: str, *options: str) -> Preset:
            switches = "rising", "partners", "two_at_a_time", "coffee_house"
            return Preset(name, line, {switch: switch in options for switch in switches}, picture)

        return [
            preset("101", tr("Open with 101 points, or five pairs."), "k11 k12 k13"),
            preset(
                tr("Rising opening"), tr("Each opening must beat the highest so far."), "levels", "rising"
            ),
            preset(tr("Partners"), tr("Opposite seats add their scores."), "partners", "partners"),
        ]

    def lengths(self) -> Sequence[Preset]:
        line = tr("The lowest total wins. A tie plays another hand.")
        return [
            Preset(tr.plural("{count} hand", "{count} hands", hands), line, {"hands": hands})
            for hands in MATCH_LENGTHS
        ]

    def summary(self) -> str:
        return tr("Open with 101 points or five pairs, lay off on every meld, and keep your score low.")

    def course(self) -> "Course":
        from romi_engine.games.okey101.coach.lessons import COURSE

        return COURSE

    def hints(self, presenter: Any, jobs: JobRunner) -> Hints:
        from romi_engine.games.okey101.coach.hints import Okey101Hints

        return Okey101Hints(presenter, jobs)

    def reviewer(self, presenter: Any, moments: Sequence[Moment], near: int) -> Reviewer:
        from romi_engine.games.okey101.coach.review import Okey101Reviewer

        return Okey101Reviewer(presenter, moments, near)


UI = Okey101Ui
