"""Okey's part of the window."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from romi_engine.core.coaching import Hints, Moment, Reviewer
from romi_engine.core.game_link import JobRunner
from romi_engine.core.model import Player
from romi_engine.core.presenter import Mode
from romi_engine.games.okey.options import STARTS, Level, Options
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_engine.okey_common.dealing import SEATS
from romi_qt.art.canvas import grown, square
from romi_qt.art.furniture import draw_rack
from romi_qt.art.portraits import draw_portrait
from romi_qt.art.scenes import Scene, draw_close_up
from romi_qt.art.surface import Surface, draw_surface
from romi_qt.language import tr
from romi_qt.okey_common.settings import REGULARS
from romi_qt.play.commands import Command
from romi_qt.play.protocols import GameUi, Preset
from romi_qt.play.table import TableUi
from .settings import OkeySettings
from .table import OkeyTable

if TYPE_CHECKING:
    from romi_qt.preferences.page import SettingsPage


class OkeyUi(GameUi):
    name, settings, demo_levels = "okey", OkeySettings, (Level.NORMAL,) * SEATS
    help_topics: ClassVar = {"okey": "tea", "okey-table": "pointer"}

    def new_table(self, mode: Mode, next_game: Command) -> TableUi:
        return OkeyTable(self.shell, mode, next_game)

    def demo_line_up(self, levels: Sequence[str]) -> tuple[Options, Sequence[Player]]:
        return self.shell.preferences[OkeySettings].rules(), tuple(map(Player, REGULARS, levels))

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

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        art = self.shell.preferences.art
        width = min(rect.width() / 9, rect.height() / 5)
        felt = rect.adjusted(0, min(0.56 * rect.height(), rect.height() - 2.6 * width), 0, 0)
        draw_close_up(painter, rect.adjusted(0, 0, 0, -felt.height()), Scene.TEA_GARDEN)
        draw_surface(painter, felt, Surface())
        for number, portrait in enumerate(("zeynep", "ayse", "mehmet"), start=1):
            centre = QPointF(rect.center().x() + (2 - number) * 2.8 * width, felt.top() - 0.1 * width)
            draw_portrait(painter, square(centre, 1.9 * width), portrait)
        rack = QRectF(rect.center().x() - 4.1 * width, rect.bottom() - 1.7 * width, 8.2 * width, 1.5 * width)
        draw_rack(painter, rack, [grown(rack, -0.12 * width)])
        for indent, text in (0.35, "y11 y12 y13"), (3.6, "r5 b5 k5"), (6.95, "F"):
            art.draw_row(painter, rack.topLeft() + QPointF(indent, 0.15) * width, 0.88 * width, text)

    def hints(self, presenter: OkeyPresenter, jobs: JobRunner) -> Hints:
        from romi_engine.games.okey.coach import OkeyHints

        return OkeyHints(presenter, jobs)

    def reviewer(self, presenter: OkeyPresenter, moments: Sequence[Moment], near: int) -> Reviewer:
        from romi_engine.games.okey.coach import OkeyReviewer

        return OkeyReviewer(presenter, moments, near)


UI = OkeyUi
