"""The Romi table in the window: its scene, panel and input, around the presenter."""

from PySide6.QtCore import QRectF, QSizeF

from romi_engine.core.picture import POOL, Motion
from romi_engine.core.presenter import Mode
from romi_engine.games.rummy.picture import RummyPicture
from romi_engine.games.rummy.presenter import RummyPresenter
from romi_qt.play.commands import Command
from romi_qt.play.page import TablePage, place
from romi_qt.play.regions import Regions
from romi_qt.play.table import Services, TableUi
from romi_qt.preferences.parts import Layout
from romi_qt.scene.spoken import is_listening
from .controls import Controls
from .grid_geometry import rack_height
from .hand import Hand
from .keyboard import RummyKeyboard
from .panel import Panel
from .pointer import RummyPointer
from .scene import RummyScene
from .settings import RummySettings
from .spoken import named_things


class RummyPage(TablePage):
    def rack_height(self, area: QSizeF) -> float:
        return rack_height(area)


class RummyTable(TableUi):
    presenter: RummyPresenter

    def __init__(self, services: Services, mode: Mode, next_game: Command) -> None:
        page = RummyPage(services.preferences)
        self.panel = Panel(page, services.preferences)
        super().__init__(services, page, RummyPresenter, mode, next_game)
        self.scene = RummyScene(page)
        self.layer, self.hand = self.scene.layer, Hand(self.presenter, self.scene)
        page.view.pointer = RummyPointer(page.view, self.scene, self.hand, self.presenter)
        self.keyboard = page.view.keys = RummyKeyboard(self.scene, self.hand, self.presenter, page.view)
        self.controls = Controls(self, self._zoom)

    def follow_settings(self) -> None:
        super().follow_settings()
        self.presenter.level = self.preferences[RummySettings].level
        self.presenter.free_placement = self.preferences[Layout].free_placement

    def confetti_area(self) -> QRectF:
        return self.scene.grid.rect

    def rearrange(self, regions: Regions) -> None:
        self.panel.unit = regions.unit
        place(self.panel, regions.panel)

    def draw(self, picture: RummyPicture, motion: Motion) -> None:
        scene, panel = self.scene, self.panel
        panel.show_facts(picture.seats, picture.facts)
        panel.log.show_turns(picture.turns)
        self.controls.refresh(picture)
        if motion.afresh:
            scene.clear()
        source = None if motion.source is None else panel.spot_of(motion.source)
        for seat, delay in motion.backs:
            scene.layer.fly_back(panel.spot_of(POOL), panel.spot_of(seat), motion.seconds, delay)
        scene.show(picture, motion.seconds, source, motion.stagger)
        if motion.reveal and scene.is_playable:
            scene.reveal(scene.place_of(motion.reveal))
        self.keyboard.refresh()
        if is_listening():
            self.tags.show(named_things(scene))

    def _zoom(self, factor: float) -> None:
        self.scene.look_at(self.scene.grid.zoomed(factor, self.scene.grid.rect.center()))
        self.keyboard.refresh()
