"""The table of 101 Okey in the window."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from romi_engine.core.presenter import Mode
from romi_engine.games.okey101.table.presenter import Okey101Presenter
from romi_qt.art.canvas import grown
from romi_qt.okey_common.table import RoomTable
from romi_qt.play.commands import Command
from romi_qt.play.regions import Regions
from romi_qt.play.table import Services
from .controls import Controls
from .room import Okey101Room
from .scene import Okey101Scene
from .settings import Okey101Settings
from .shared_room import SharedOkey101Room


class Okey101Table(RoomTable):
    presenter: Okey101Presenter
    presenter_kind, scene_kind, settings = Okey101Presenter, Okey101Scene, Okey101Settings
    room_kind, shared_room_kind = Okey101Room, SharedOkey101Room

    def __init__(self, services: Services, mode: Mode, next_game: Command) -> None:
        super().__init__(services, mode, next_game)
        self.controls = Controls(self, self.page)

    def result_areas(self, regions: Regions) -> Sequence[QRectF]:
        """Each score has a line of explanation, so large text may need the whole page."""
        return [*super().result_areas(regions), grown(QRectF(self.page.rect()), -4)]

    def follow_settings(self) -> None:
        super().follow_settings()
        self.presenter.assists = self.preferences[Okey101Settings].assistance or self.mode is Mode.PRACTICE
