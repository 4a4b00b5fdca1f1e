"""What both Okeys are as a part of the window."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from romi_engine.core.model import Player
from romi_engine.okey_common.dealing import SEATS
from romi_qt.art.canvas import grown, square
from romi_qt.art.furniture import draw_rack
from romi_qt.art.portraits import draw_portrait
from romi_qt.art.scenes import Scene, draw_close_up
from romi_qt.art.surface import Surface, draw_surface
from romi_qt.play.protocols import Activity, GameUi
from .settings import REGULARS

if TYPE_CHECKING:
    from romi_engine.okey_common.lessons import Course


class RoomUi(GameUi):
    """Its picture shows some `portraits` in a `scene`, behind a rack of seven tiles in three `groups`."""

    demo_levels = ("normal",) * SEATS
    menu_rules = ("seconds",)
    scene: ClassVar[Scene]
    portraits: ClassVar[Sequence[str]]
    groups: ClassVar[Sequence[str]]

    @abstractmethod
    def course(self) -> "Course": ...

    def activities(self) -> Mapping[Activity, Callable[[], object]]:
        return {Activity.LEARN: self._learn, Activity.OFFER_LESSONS: self._offer_lessons}

    def demo_line_up(self, levels: Sequence[str]) -> tuple[Any, Sequence[Player]]:
        untimed = self.shell.preferences[self.settings].with_rules({"seconds": 0})
        return untimed.rules(), tuple(map(Player, REGULARS, levels))

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        art = self.shell.preferences.art
        width = min(rect.width() / 9, rect.height() / 5)
        felt = rect.adjusted(0, min(0.56 * rect.height(), rect.height() - 2.6 * width), 0, 0)
        draw_close_up(painter, rect.adjusted(0, 0, 0, -felt.height()), self.scene)
        draw_surface(painter, felt, Surface())
        for number, portrait in enumerate(self.portraits, start=1):
            centre = QPointF(rect.center().x() + (2 - number) * 2.8 * width, felt.top() - 0.1 * width)
            draw_portrait(painter, square(centre, 1.9 * width), portrait)
        rack = QRectF(rect.center().x() - 4.1 * width, rect.bottom() - 1.7 * width, 8.2 * width, 1.5 * width)
        draw_rack(painter, rack, [grown(rack, -0.12 * width)])
        indent = 0.35
        for text in self.groups:
            art.draw_row(painter, rack.topLeft() + QPointF(indent, 0.15) * width, 0.88 * width, text)
            indent += 0.915 * len(text.split()) + 0.55

    def _learn(self) -> None:
        from .tutorial import RoomTutorial

        self.shell.show_side_table(RoomTutorial(self, self.course()))

    def _offer_lessons(self) -> None:
        from romi_qt.coach.tutorial import offer_lessons

        offer_lessons(self.shell, self._learn)
