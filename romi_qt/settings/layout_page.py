"""Settings → Layout: the buttons, where the panel goes, and how the table behaves."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from romi_qt.art.canvas import icon
from romi_qt.language import tr
from romi_qt.preferences.page import Field, SettingsPage
from romi_qt.preferences.parts import SPEEDS, Button, Layout, speed_name


class LayoutPage(SettingsPage):
    key, part, glyph = "layout", Layout, "layout"

    @staticmethod
    def title() -> str:
        return tr("Layout")

    def build(self) -> None:
        self.section(tr("All games"))
        buttons = {
            Button.SORT: (tr("Sort"), "sort"),
            Button.ARRANGE: (tr("Arrange"), "arrange"),
            Button.HINT: (tr("Hint"), "hint"),
            Button.INFO: (tr("Info"), "info"),
            Button.SETTINGS: (tr("Settings"), "settings"),
            Button.DEMO: (tr("Demo"), "play"),
            Button.SWITCH: (tr("Other game"), "tea"),
        }
        text = tr("Untick a button to hide it. The menus keep every command.")
        self.row(tr("Buttons"), text, None, self._ticks(buttons))
        text = tr("When the window is wider than it is tall.")
        self.switch(tr("Panel on the left in landscape"), text, self.field(Layout, "left_in_landscape"))
        text = tr("When the window is taller than it is wide.")
        self.switch(tr("Panel on the left in portrait"), text, self.field(Layout, "left_in_portrait"))
        speeds = {speed: speed_name(speed) for speed in SPEEDS}
        speed = self.choice(tr("Computer speed"), speeds, self.field(Layout, "speed"))
        self.row(tr("Computer speed"), tr("How fast a computer thinks and moves."), None, speed)
        self._add_romi()

    def _add_romi(self) -> None:
        self.section(tr("Romi only"))
        buttons = {
            Button.END_TURN: (tr("End turn"), "hourglass"),
            Button.VALIDATE: (tr("Validate"), "validate"),
            Button.PLAYED: (tr("Played tiles"), "played"),
            Button.CLEAN: (tr("Clean table"), "clean"),
        }
        text = tr("With Settings or Sort hidden, its place always holds Undo or Redo.")
        self.row(tr("Buttons"), text, None, self._ticks(buttons))
        text = tr("In landscape the table takes the full width, with the rack, buttons and panel below it.")
        tablet = Field(lambda: self.preferences.tablet, self.field(Layout, "tablet").write)
        self.switch(tr("Tablet layout"), text, tablet)
        text = tr("Tiles stay wherever you drop them. Only Validate and End turn check the melds.")
        self.switch(tr("Free placement"), text, self.field(Layout, "free_placement"))

    def _ticks(self, buttons: Mapping[Button, tuple[str, str]]) -> QWidget:
        box = QWidget()
        grid = QGridLayout(box)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, (button, (name, glyph)) in enumerate(buttons.items()):
            grid.addWidget(self._tick(button, name, glyph), *divmod(index, 3))
        return box

    def _tick(self, button: Button, name: str, glyph: str) -> QCheckBox:
        tick = QCheckBox(name)
        tick.setIcon(icon(glyph))
        tick.setIconSize(QSize(1, 1) * round(1.3 * self.em))
        hidden = self.field(Layout, "hidden")
        tick.clicked.connect(lambda: hidden.write(hidden.read() ^ {button}))
        self.watch(lambda: tick.setChecked(button not in hidden.read()))
        return tick
