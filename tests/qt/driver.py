"""Drives the real window with mouse and key events, as a player would."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QToolTip

from romi_engine.core.tiles import Tile, write_tiles
from romi_engine.games.rummy.moves import Cell
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.play.buttons import ButtonStyle, CommandButton
from tests.staging import staged

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
RIGHT = Qt.MouseButton.RightButton
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
PATIENCE = 20_000


class Driver:
    """What any table needs. Events go to the native window, so whatever is on top receives them."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def table(self):
        return self.window.shell.table

    @property
    def message(self):
        """The news or, while there is none, the instruction."""
        return self.table.page.message.prompt.news or self.instruction

    @property
    def instruction(self):
        return self.table.page.message.prompt.instruction

    @property
    def dialog(self):
        dialogs = self.window.findChildren(QDialog)[::-1]
        return next((each for each in dialogs if each.isVisible() and each.isEnabled()), None)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def let_save(self):
        """A search ends, and a move is on the disk and so shows, sooner than any player's next gesture."""
        table = getattr(self.window.shell, "table", None)
        if table and table.presenter.jobs.busy:
            self.wait(lambda: not table.presenter.jobs.busy)
        if table and table.link.is_saving:
            self.window.shell.home.flush()
            QApplication.sendPostedEvents(self.window.shell.autosave, QEvent.Type.MetaCall)

    def wait_for_turn(self):
        self.wait(
            lambda: (
                self.table.presenter.acting
                or (self.table.link.outcome and not self.table.presenter.script.playing)
            )
        )

    def set(self, page, **values):
        self.window.shell.preferences.change(page, **values)

    def resize(self, width, height):
        self.window.resize(width, height)
        self.wait(lambda: self.table.page.width() == width)

    def point(self, target):
        """A widget's middle, or a point of the page, in the window."""
        if isinstance(target, QPointF):
            return self.table.page.mapTo(self.window, target.toPoint())
        return target.mapTo(self.window, target.rect().center())

    def press(self, target, keys=NO_KEY, button=LEFT):
        self._at = self.point(target)
        QTest.mousePress(self.window.windowHandle(), button, keys, self._at)

    def move(self, target):
        goal = self.point(target)
        for point in self._at + QPoint(0, -14), goal:
            QTest.mouseMove(self.window.windowHandle(), point)
        self._at = goal

    def release(self, keys=NO_KEY, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, keys, self._at)
        self.let_save()

    def click(self, *targets, keys=NO_KEY):
        for target in targets:
            self.press(target, keys)
            self.release(keys)

    def right_click(self, target):
        self.press(target, button=RIGHT)
        self.release(button=RIGHT)

    def double_click(self, target):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_KEY, self.point(target))
        self.let_save()

    def beside(self, target, across, down=0):
        """The point of the page that is so many pixels from a target."""
        return QPointF(self.table.page.mapFrom(self.window, self.point(target)) + QPoint(across, down))

    def tip(self, target):
        """Rest the pointer there, and read the tooltip."""
        point = self.point(target)
        widget, on_screen = self.window.childAt(point), self.window.mapToGlobal(point)
        event = QHelpEvent(QEvent.Type.ToolTip, widget.mapFromGlobal(on_screen), on_screen)
        QApplication.sendEvent(widget, event)
        return QToolTip.text()

    def golden(self):
        return [text for text, each in self.buttons().items() if each.finish is ButtonStyle.GOLDEN]

    def drag(self, source, goal, keys=NO_KEY, button=LEFT):
        self.press(source, keys, button)
        self.move(goal)
        self.release(keys, button)

    def wheel(self, target, notches):
        view = self.table.page.view.viewport()
        point = QPointF(view.mapFrom(self.window, self.point(target)))
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(point, point, QPoint(), turn, Qt.MouseButton.NoButton, NO_KEY, phase, False)
        QApplication.sendEvent(view, event)

    def keys(self, *sequences):
        """Type keys, such as "Ctrl+Z", into the dialog if one is open and else into the window."""
        for sequence in sequences:
            target = (self.dialog or self.window).window()
            if QApplication.activeWindow() is not target:
                target.activateWindow()
                self.wait(target.isActiveWindow)
            QTest.keySequence(target.windowHandle(), QKeySequence(sequence))
            self.let_save()

    def buttons(self):
        return {each.text(): each for each in self.table.page.findChildren(CommandButton) if each.isVisible()}

    def push(self, text):
        self.click(self.buttons()[text])

    def answers(self):
        return [each.text() for each in self.dialog.findChildren(QAbstractButton) if each.isVisible()]

    def answer(self, text):
        buttons = self.dialog.findChildren(QAbstractButton)
        QTest.mouseClick(next(each for each in buttons if each.text() == text and each.isVisible()), LEFT)
        self.let_save()

    def choose(self, text):
        """Click an item of the menu that has popped up."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.let_save()

    def seat(self, *seats, **game):
        """Change the settings of the next game."""
        old = self.window.shell.preferences[RummySettings]
        if seats:
            game |= {"seats": (*seats, *old.seats[len(seats) :]), "seat_count": len(seats)}
        self.set(RummySettings, **game)


class RomiDriver(Driver):
    """A target may also be a tile ("r5", or "r5'" for its twin), a `Cell`, or a slot of the rack."""

    @property
    def scene(self):
        return self.table.scene

    @property
    def melds(self):
        return [write_tiles(meld) for meld in self.scene.picture.grid.table]

    @property
    def rack(self):
        return write_tiles(self.scene.picture.racks[0].rack.tiles)

    def stage(self, *args, **kwargs):
        self.window.shell.home.save_game = lambda name, record: None  # No file could hold a staged game.
        self.window.shell.autosave.start(staged(*args, **kwargs))
        if len(self.table.link.people) == 1:
            self.wait_for_turn()

    def enter(self, drop):
        """Make one of the solver's steps with the mouse."""
        self.click(*drop.tiles, keys=CTRL)
        spot = self.scene.spot(drop.cell)
        self.drag(drop.tiles[drop.grip], spot.rect.center() + QPointF(drop.lean * spot.width, 0))

    def tile(self, text):
        tiles = sorted(tile for tile in self.scene.layer.shown if str(tile) == text.rstrip("'"))
        return tiles[text.count("'")]

    def cell(self, text):
        return self.scene.picture.grid.cells[self.tile(text)]

    def marked(self, mark):
        """The tiles on screen that have this glow or badge."""
        shown = self.scene.layer.shown
        return write_tiles(sorted(tile for tile in shown if mark in shown[tile].look))

    def handle(self, text):
        return self.scene.grid.handle(self.scene.picture.grid.strip_of(self.tile(text)).cell).center()

    def point(self, target):
        if isinstance(target, str):
            target = self.tile(target)
        if isinstance(target, Tile):
            target = self.scene.place_of(target)
        if isinstance(target, Cell | int):
            target = self.scene.spot(target).rect.center()
        return super().point(target)
