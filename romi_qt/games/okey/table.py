"""The Okey table in the window: its scene and input, around the presenter."""

from romi_engine.core.picture import POOL, Motion, TurnQuestion
from romi_engine.core.presenter import Mode
from romi_engine.games.okey.picture import OkeyPicture
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_qt.language import later
from romi_qt.play.commands import Command
from romi_qt.play.regions import Regions
from romi_qt.play.table import Services, TableUi
from romi_qt.scene.spoken import is_listening
from romi_qt.widgets.question import Question
from .controls import Controls
from .keyboard import OkeyKeyboard
from .pointer import OkeyPointer
from .room import OkeyPage
from .scene import OkeyScene
from .settings import OkeySettings
from .spoken import named_things


class OkeyTable(TableUi):
    presenter: OkeyPresenter

    def __init__(self, services: Services, mode: Mode, next_game: Command) -> None:
        next_game.rename(later("New hand"))
        page = OkeyPage(services.preferences)
        super().__init__(services, page, OkeyPresenter, mode, next_game)
        self.scene = OkeyScene(page)
        self.layer = self.scene.layer
        page.view.pointer = OkeyPointer(self.scene, self.presenter, page.view)
        self.keyboard = page.view.keys = OkeyKeyboard(self.scene, self.presenter, page.view)
        self.controls = Controls(self, page)

    def ask(self, asked: TurnQuestion) -> Question:
        """Put the question over the table, since in Okey it is about the rack."""
        question = super().ask(asked)
        if self.page.regions:
            question.centre_on(self.page.mapToGlobal(self.page.regions.table.center().toPoint()))
        return question

    def resume(self, deal: bool = False) -> None:
        super().resume(deal)
        self._set_atmosphere()

    def suspend(self) -> None:
        super().suspend()
        self._set_atmosphere()

    def rearrange(self, regions: Regions) -> None:
        if self.presenter.active:
            self._set_atmosphere()

    def draw(self, picture: OkeyPicture, motion: Motion) -> None:
        scene, source = self.scene, None
        self.controls.refresh(picture)
        if motion.afresh:
            scene.release()
            scene.layer.show({})
        if motion.source is not None and scene.is_laid_out:
            source = (
                scene.room.deck if motion.source == POOL else scene.room.hand(picture.side(motion.source))
            )
        scene.show(picture, motion.seconds, source, motion.stagger)
        if motion.reveal:
            self.keyboard.follow(picture.racks[picture.near].slot_of(motion.reveal))
        self.keyboard.refresh()
        if is_listening() and scene.is_laid_out:
            self.tags.show(named_things(scene))

    def _set_atmosphere(self) -> None:
        okey = self.preferences[OkeySettings]
        alive = self.presenter.active and okey.ambience
        self.scene.backdrop.move(alive)
        self.services.sounds.set_ambience(okey.scene if alive else None)
