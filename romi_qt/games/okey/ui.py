"""Okey's part of the window."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from romi_engine.core.coaching import Hints, Moment, Reviewer
from romi_engine.core.game_link import JobRunner
from romi_engine.core.presenter import Mode
from romi_engine.games.okey.options import STARTS
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_qt.art.scenes import Scene
from romi_qt.language import tr
from romi_qt.okey_common.ui import RoomUi
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Preset
from romi_qt.play.table import TableUi
from .settings import OkeySettings

if TYPE_CHECKING:
    from romi_engine.okey_common.lessons import Course
    from romi_qt.preferences.page import SettingsPage


class OkeyUi(RoomUi):
    name, settings = "okey", OkeySettings
    scene, portraits, groups = (
        Scene.TEA_GARDEN,
        ("zeynep", "ayse", "mehmet"),
        ("y11 y12 y13", "r5 b5 k5", "F"),
    )
    help_topics: ClassVar = {"okey": "tea", "okey-table": "pointer"}

    def new_table(self, mode: Mode, next_game: Command) -> TableUi:
        from .table import OkeyTable

        return OkeyTable(self.shell, mode, next_game)

    def settings_pages(self) -> "Sequence[type[SettingsPage]]":
        from .settings_pages import OkeySettingsPage

        return [OkeySettingsPage]

    def lobby_page(self) -> "type[SettingsPage]":
        from .settings_pages import LobbyPage

        return LobbyPage

    def presets(self) -> Sequence[Preset]:
        wrap, partners = (
            tr("A 1 may follow the 13, and ends the run."),
            tr("Opposite seats win and lose together."),
        )
        return [
            Preset("Okey", tr("A run ends at 13."), {"wrap": False, "partners": False}, "y11 y12 y13"),
            Preset("12-13-1", wrap, {"wrap": True, "partners": False}, "y12 y13 y1"),
            Preset(tr("Partners"), partners, {"wrap": False, "partners": True}, "partners"),
            Preset(
                tr("Partners, 12-13-1"), f"{partners} {wrap}", {"wrap": True, "partners": True}, "partners"
            ),
        ]

    def lengths(self) -> Sequence[Preset]:
        line = tr("Hand after hand until somebody has no points left. Whoever has the most is the champion.")
        matches = (
            Preset(tr("Match from {points}").format(points=start), line, {"match": True, "start": start})
            for start in STARTS
        )
        return [Preset(tr("One hand"), tr("No points are kept."), {"match": False}), *matches]

    def summary(self) -> str:
        return tr("The tea-house classic for four. Take a tile, throw a tile, and complete your hand.")

    def course(self) -> "Course":
        from romi_engine.games.okey.lessons import COURSE

        return COURSE

    def hints(self, presenter: OkeyPresenter, jobs: JobRunner) -> Hints:
        from romi_engine.games.okey.coach import OkeyHints

        return OkeyHints(presenter, jobs)

    def reviewer(self, presenter: OkeyPresenter, moments: Sequence[Moment], near: int) -> Reviewer:
        from romi_engine.games.okey.coach import OkeyReviewer

        return OkeyReviewer(presenter, moments, near)


UI = OkeyUi
