"""The table of classic Okey in the window."""

from romi_engine.core.presenter import Mode
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_qt.okey_common.table import RoomTable
from romi_qt.play.commands import Command
from romi_qt.play.table import Services
from .controls import Controls
from .room import OkeyRoom
from .settings import OkeySettings
from .shared_room import SharedOkeyRoom


class OkeyTable(RoomTable):
    presenter: OkeyPresenter
    presenter_kind, room_kind, settings = OkeyPresenter, OkeyRoom, OkeySettings
    shared_room_kind = SharedOkeyRoom

    def __init__(self, services: Services, mode: Mode, next_game: Command) -> None:
        super().__init__(services, mode, next_game)
        self.controls = Controls(self, self.page)
