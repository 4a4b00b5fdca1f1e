"""Settings → Sound: the volume and the mute, with sounds to try them on."""

from functools import partial

from PySide6.QtGui import QHideEvent

from romi_engine.core.picture import Cue
from romi_qt.art.canvas import icon
from romi_qt.language import tr
from romi_qt.preferences.page import Field, SettingsPage
from romi_qt.preferences.parts import Sound
from romi_qt.sound import Sounds
from romi_qt.timers import single_shot
from romi_qt.widgets.dialogs import button
from romi_qt.widgets.layouts import boxed, row


class SoundPage(SettingsPage):
    key, part, glyph = "sound", Sound, "sound"

    @staticmethod
    def title() -> str:
        return tr("Sound")

    def build(self) -> None:
        self.sounds: Sounds | None = None
        self._sample_timer = single_shot(self, partial(self._play, Cue.PLACE), 120)
        self.section()
        volume = Field(lambda: self.preferences[Sound].volume, self._set_volume)
        slider = self.slider(tr("Volume"), 100, 5, lambda n: tr("{percent}%").format(percent=n), volume)
        self.row(tr("Volume"), "", None, slider)
        text = tr("Silences everything, and remembers the volume.")
        self.switch(tr("Mute"), text, self.field(Sound, "muted"))
        self.section()
        samples = boxed(buttons := row())
        cues = {Cue.PLACE: tr("Tile"), Cue.TURN: tr("Your turn"), Cue.TICK: tr("Clock"), Cue.WIN: tr("Win")}
        for cue, name in cues.items():
            sample = button(name, partial(self._play, cue))
            sample.setIcon(icon("play"))
            buttons.addWidget(sample)
        self.row(tr("Listen"), tr("Try the sounds at this volume."), None, samples)
        self.watch(lambda: samples.setDisabled(self.preferences[Sound].muted))

    def hideEvent(self, event: QHideEvent) -> None:
        self._sample_timer.stop()
        if self.sounds:
            self.sounds.close()
            self.sounds = None

    def _set_volume(self, volume: int) -> None:
        self.preferences.change(Sound, volume=volume)
        self._sample_timer.start()

    def _play(self, cue: Cue) -> None:
        self.sounds = self.sounds or Sounds(self.preferences)
        self.sounds.play(cue)
