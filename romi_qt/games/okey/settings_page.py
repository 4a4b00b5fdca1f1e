"""Settings → Okey: the atmosphere, the house rules and the four seats."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from romi_engine.games.okey.options import SEATS, Level
from romi_qt.games.okey.drawings import draw_close_up, draw_portrait, portraits_for
from romi_qt.games.rummy.players_page import SeatsPage
from romi_qt.language import tr
from romi_qt.settings.model import Okey, Scene
from romi_qt.settings.page import Field
from romi_qt.widgets.controls import PictureOption
from romi_qt.words import level_name, scene_name


class OkeySettingsPage(SeatsPage):
    key, glyph, waits = "okey", "tea", True
    part, levels = "okey", tuple(Level)

    @staticmethod
    def title() -> str:
        return "Okey"

    def build(self) -> None:
        self.section()
        scenes = {
            scene: PictureOption(scene_name(scene), partial(draw_close_up, scene=scene), 6) for scene in Scene
        }
        choice = self.choice(tr("Atmosphere"), scenes, self.field("okey", "scene"))
        self.row(tr("Atmosphere"), tr("Where you sit. This changes at once."), None, choice)
        self.switch(
            tr("Ambient sound and motion"),
            tr("Hear the rain, the fire or the garden, and see it move."),
            self.field("okey", "ambience"),
        )
        self.section(tr("House rules"))
        self.switch("12-13-1", tr("A 1 may follow the 13, and ends the run."), self.field("okey", "wrap"))
        self.switch(
            tr("Match"),
            tr("All start at 20 points, and play hand after hand until somebody has none."),
            self.field("okey", "match"),
        )
        self.section(tr("Players"))
        levels = {level: level_name(level) for level in Level}
        level = self.choice(tr("Level"), levels, Field(lambda: self.settings.okey.level, self._set_level))
        self.row(tr("Level"), tr("Normal counts the tiles, and minds what the next seat takes."), level)
        self.add_seats(SEATS)

    def restore_defaults(self) -> None:
        self.preferences.set(replace(self.settings, okey=Okey()))

    def draw_avatar(self, painter: QPainter, rect: QRectF, index: int) -> None:
        draw_portrait(painter, rect, portraits_for(self.settings.okey.players())[index])

    def _set_level(self, level: Level) -> None:
        seats = tuple(replace(seat, level=None) for seat in self.settings.okey.seats)
        self.preferences.change("okey", level=level, seats=seats)
