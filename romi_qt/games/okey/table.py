"""The Okey table in the window: its scene and input, around the presenter."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from romi_engine.core.picture import POOL, Motion, Overlay
from romi_engine.core.presenter import Mode
from romi_engine.games.okey.picture import OkeyPicture
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_qt.art.tiles import TileArt
from romi_qt.language import later
from romi_qt.play.commands import Command
from romi_qt.play.regions import Regions
from romi_qt.play.table import Services, TableUi
from romi_qt.scene.spoken import is_listening
from .controls import Controls
from .keyboard import OkeyKeyboard
from .pointer import OkeyPointer
from .room import OkeyPage, Room
from .scene import OkeyScene
from .settings import OkeySettings
from .spoken import named_things


class OkeyTable(TableUi):
    presenter: OkeyPresenter

    def __init__(self, services: Services, mode: Mode, next_game: Command) -> None:
        next_game.rename(later("New hand"))
        page = OkeyPage(services.preferences)
        self._marked_alike = TileArt()
        super().__init__(services, page, OkeyPresenter, mode, next_game)
        self.scene = OkeyScene(page, lambda: self.art)
        self.layer = self.scene.layer
        self._pointer = page.view.pointer = OkeyPointer(self.scene, self.presenter, page.view)
        self.keyboard = page.view.keys = OkeyKeyboard(self.scene, self.presenter, page.view)
        self.atmosphere = self.new_atmosphere(OkeySettings, self.scene.backdrop.scenery, "Ctrl+0")
        self.controls = Controls(self, page)

    @property
    def art(self) -> TileArt:
        usual = self.preferences.art
        if not (self.preferences[OkeySettings].same_mark and usual.palette.has_unlike_inks):
            return usual
        wanted = replace(usual.palette, symbols=("heart", "heart", "heart", "heart")), usual.family
        if wanted != (self._marked_alike.palette, self._marked_alike.family):
            self._marked_alike = TileArt(*wanted)
        return self._marked_alike

    def follow_settings(self) -> None:
        super().follow_settings()
        self.presenter.expert = self.preferences[OkeySettings].expert

    def result_areas(self, regions: Regions) -> Sequence[QRectF]:
        """A narrow room has more space over the rack and the buttons, whose work is done."""
        middle = Room.within(QRectF(self.page.rect()), regions).middle
        middle.setRight(min(middle.right(), regions.corner.left() - 4))
        return [middle, regions.rack | regions.panel | regions.buttons]

    def show_overlay(self, overlay: Overlay) -> None:
        super().show_overlay(overlay)
        if self.scene.clears_middle != self._has_result_in_middle:
            self.scene.clears_middle = self._has_result_in_middle
            if self.scene.is_laid_out:
                self.scene.show(self.scene.picture)

    @property
    def _has_result_in_middle(self) -> bool:
        return self.presenter.overlay.result is not None and self.result_card.is_in_first_area

    def rearrange(self, regions: Regions) -> None:
        self.scene.clears_middle = self._has_result_in_middle
        self._pointer.double_click_discards = self.preferences[OkeySettings].double_click_discards

    def draw(self, picture: OkeyPicture, motion: Motion) -> None:
        scene, source = self.scene, None
        scene.portraits = self.portraits
        self.controls.refresh(picture)
        if motion.afresh:
            scene.release()
            scene.layer.show({})
        if motion.source is not None and scene.is_laid_out:
            source = (
                scene.room.deck if motion.source == POOL else scene.room.hand(picture.side(motion.source))
            )
        scene.show(picture, motion.seconds, source, motion.stagger)
        for tile in motion.reveal:
            self.keyboard.follow(picture.racks[picture.near].slot_of(tile))
        self.keyboard.refresh()
        if is_listening() and scene.is_laid_out:
            self.tags.show(named_things(scene))
