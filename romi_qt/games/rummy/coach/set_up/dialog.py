"""The dialog in which a position is clicked together, typed or pasted."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLayout, QLineEdit, QPushButton, QWidget

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.model import Stop, never
from romi_engine.core.notation import read_faces
from romi_engine.core.notices import Notice
from romi_engine.core.picture import Glow
from romi_engine.core.tiles import Faces, Tile
from romi_engine.core.translation import Translator, sentences
from romi_engine.games.rummy.coach.typed_position import TypedArea, TypedPosition, read_whole
from romi_engine.games.rummy.judge import judge_meld
from romi_engine.games.rummy.options import OPENINGS
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import Goal
from romi_qt.art.tiles import Look, TileArt
from romi_qt.bot_thread import BotThread
from romi_qt.language import tr
from romi_qt.scene.spoken import announce, name_for_reader
from romi_qt.theme import GOLD
from romi_qt.widgets.dialogs import MARGIN, StyledDialog, button, frame, label, named, tell
from romi_qt.widgets.layouts import SPACE, Stretched, column, row
from romi_qt.widgets.tray import Tray, TrayTile
from .palette import TilePicker

# The names of a whole heap of tiles would push the advice out of the dialog's two lines.
_MOST_TILES_NAMED = 8


class SetUpDialog(StyledDialog):
    """The dialog for entering a position. Picked tiles go to the `part` last clicked or typed in."""

    least_size = QSize(55, 40)

    def __init__(
        self, parent: QWidget, art: TileArt, typed: TypedPosition, solve: Callable[[Position], object]
    ) -> None:
        super().__init__(parent)
        self.typed, self.part, self._solve = typed, TypedArea.TABLE, solve
        self._undo_steps: list[TypedPosition] = []
        self._thread = BotThread(self)
        self.finished.connect(self._thread.close)
        self.setWindowTitle(tr("Set up a position"))
        self.fields: dict[TypedArea, QLineEdit] = {}
        self.trays: dict[TypedArea, Tray] = {}
        self._cards: dict[TypedArea, QFrame] = {}
        self._ticks: dict[str, QCheckBox] = {}
        table = self._card(TypedArea.TABLE, tr("Table"), "r4 r5 r6, y9 b9 k9", art)
        in_words = Translator(tr.language).tiles(map(Tile, read_faces("r7 k2 J")))
        rack = self._card(TypedArea.RACK, tr("Your rack"), in_words, art)
        self.trays[TypedArea.RACK].setFixedHeight(round(3.4 * self.em))
        self.tiles = TilePicker(art, 2.05 * self.em)
        self.tiles.picked.connect(self._add)
        size = QSize(55 * self.em, 40 * self.em)
        room = self.room()
        is_narrow = room.width() < size.width()
        picking = (
            column(self.tiles, self._rules()) if is_narrow else row(self.tiles, Stretched(self._rules()))
        )
        self.status = label()
        self.status.setFixedHeight(round(2.7 * self.em))
        best = button(tr("Best play"), self._submit)
        items = Stretched(table), rack, picking, self.status, self._buttons(best)
        self.setLayout(column(*items, margins=(MARGIN - 6, 12, MARGIN - 6, 12)))
        best.setDefault(True)
        self.resize((size.transposed() if is_narrow else size).boundedTo(room))
        self._show(typed)
        self._focus_part(TypedArea.TABLE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """As at the table, Page Up goes to the table and Page Down to the rack."""
        if event.key() not in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
            return
        part = TypedArea.TABLE if event.key() == Qt.Key.Key_PageUp else TypedArea.RACK
        announce(self, self.fields[part].accessibleName())
        (self._select_part if self.tiles.hasFocus() else self._focus_part)(part)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        for part in TypedArea:
            if watched is self._cards.get(part) and event.type() is QEvent.Type.MouseButtonPress:
                self._focus_part(part)
            elif watched is self.fields.get(part) and isinstance(event, QKeyEvent):
                pasted = event.type() is QEvent.Type.KeyPress and event.matches(
                    QKeySequence.StandardKey.Paste
                )
                return pasted and self._load_whole(QGuiApplication.clipboard().text())
            elif watched is self.fields.get(part) and event.type() is QEvent.Type.FocusIn:
                self._select_part(part)
        return False

    def _card(self, part: TypedArea, name: str, example: str, art: TileArt) -> QFrame:
        field = self.fields[part] = named(name, QLineEdit())
        field.setPlaceholderText(tr("Click tiles below, or type or paste: {example}").format(example=example))
        field.textEdited.connect(partial(self._edited, part))
        tray = self.trays[part] = Tray(art, 2.05 * self.em)
        tray.picked.connect(lambda strip, index: self._remove(part, strip, index))
        tray.setToolTip(tr("Click a tile to take it away."))
        heading = label(name, "strong")
        heading.setFixedWidth(6 * self.em)
        layout = column(row(heading, Stretched(field)), Stretched(tray), margins=(10, 6, 8, 2), spacing=2)
        card = self._cards[part] = frame("card", layout)
        card.installEventFilter(self)
        field.installEventFilter(self)
        return card

    def _tick(self, rule: str, name: str) -> QCheckBox:
        tick = self._ticks[rule] = QCheckBox(name)
        tick.clicked.connect(lambda: self._set(**{rule: tick.isChecked()}))
        return tick

    def _rules(self) -> QLayout:
        names = {
            "opened": tr("I have opened"),
            "wait": tr("Wait a turn"),
            "wrap": "12-13-1",
            "frozen": tr("Frozen jokers"),
        }
        rules = column(spacing=0)
        for rule, name in names.items():
            rules.addWidget(self._tick(rule, name), alignment=Qt.AlignmentFlag.AlignLeft)
        self.opening = named(tr("Opening"), QComboBox())
        self.opening.activated.connect(lambda: self._set(opening=int(self.opening.currentData())))
        rules.insertWidget(1, self.opening)
        self.goal = named(tr("Goal"), QComboBox())
        self.goal.addItem(tr("Most tiles"), Goal.TILES.value)
        self.goal.addItem(tr("Most points"), Goal.POINTS.value)
        self.goal.setToolTip(tr("A tile is worth its number, and a joker 30 points."))
        self.goal.activated.connect(lambda: self._set(goal=Goal(self.goal.currentData())))
        rules.addWidget(self.goal)
        return rules

    def _buttons(self, best: QPushButton) -> QLayout:
        self._new_meld = button(tr("New meld"), lambda: self._change(self.typed.ending_meld()))
        self._undo = button(tr("Undo"), lambda: self._show(self._undo_steps.pop()))
        clear = button(tr("Clear"), lambda: self._set(rack="", table=""))
        heap = self._tick("heap", tr("Heap"))
        heap.setToolTip(tr("Enter the table’s tiles in any order, and Romi arranges them."))
        return row(self._new_meld, self._undo, clear, heap, SPACE, button(tr("Close"), self.reject), best)

    def _focus_part(self, part: TypedArea) -> None:
        self.fields[part].setFocus(Qt.FocusReason.OtherFocusReason)
        self._select_part(part)

    def _select_part(self, part: TypedArea) -> None:
        self.part = part
        for each, card in self._cards.items():
            colour = GOLD if each is part else "transparent"
            card.setStyleSheet(f'QFrame[role="card"] {{ border: 2px solid {colour}; }}')
        self._new_meld.setEnabled(part is TypedArea.TABLE)

    def _edited(self, part: TypedArea, text: str) -> None:
        if not self._load_whole(text):
            self._change(self.typed.with_text(part, text))

    def _load_whole(self, text: str) -> bool:
        """Replace the position if the text is meant as a whole one, and say whether it was."""
        try:
            whole = read_whole(text)
        except InputError as error:
            self._show(self.typed)
            self._show_error(error)
            return True
        if whole:
            self._change(whole)
        return whole is not None

    def _set(self, **values: object) -> None:
        self._change(replace(self.typed, **values))

    def _add(self, faces: Faces) -> None:
        try:
            self._change(self.typed.adding(self.part, faces))
            announce(self, tr.tiles(map(Tile, faces)))
        except InputError as error:
            self._show_error(error)

    def _remove(self, part: TypedArea, strip: int, index: int) -> None:
        """A tray keeps its last tiles while its text cannot be read."""
        try:
            self._change(self.typed.removing(part, strip, index))
        except InputError as error:
            self._show_error(error)

    def _change(self, typed: TypedPosition) -> None:
        if typed != self.typed:
            self._undo_steps.append(self.typed)
        self._show(typed)

    def _show(self, typed: TypedPosition) -> None:
        self._thread.cancel()
        self.typed = typed
        for part, field in self.fields.items():
            if field.text() != typed.text(part):
                field.setText(typed.text(part))
            with suppress(InputError):  # A tile may be half typed.
                self.trays[part].show_strips([self._tray_tiles(part, strip) for strip in typed.strips(part)])
        shown = [tile for tray in self.trays.values() for strip in tray.strips for tile in strip]
        counts = Counter(tile.look.face for tile in shown)
        self.tiles.used_up = {face for face, count in counts.items() if face and face.number and count > 1}
        self.tiles.update()
        self._show_rules()
        self._undo.setEnabled(bool(self._undo_steps))
        try:
            typed.require_possible()
            advice = tr(
                "Click tiles, or drag along a run or a group. They go to the card with the gold edge."
            )
        except InputError as error:
            advice = problem_text(error, typed.wrap)
        self._tell(advice, "muted")

    def _tell(self, text: str, role: str) -> None:
        tell(self.status, text, role)
        name_for_reader(self.status, text)

    def _show_rules(self) -> None:
        for rule, tick in self._ticks.items():
            tick.setChecked(getattr(self.typed, rule))
        self.goal.setCurrentIndex(self.goal.findData(self.typed.goal.value))
        self.opening.clear()
        for points in sorted({*OPENINGS, self.typed.opening}):
            name = tr("Opening {points}").format(points=points) if points else tr("No minimum")
            self.opening.addItem(name, str(points))
        self.opening.setCurrentIndex(self.opening.findData(str(self.typed.opening)))
        for control in self.opening, self._ticks["wait"]:
            control.setEnabled(not self.typed.opened)

    def _tray_tiles(self, part: TypedArea, strip: Faces) -> list[TrayTile]:
        broken = part is TypedArea.TABLE and not self.typed.heap and not self.typed.is_meld(strip)
        glow = (Glow.SELECTED if self.typed.is_begun(strip) else Glow.FAULT) if broken else None
        return [TrayTile(Look(face, glow)) for face in strip]

    def _show_error(self, error: InputError) -> None:
        self._tell(problem_text(error, self.typed.wrap), "warning")

    def _submit(self) -> None:
        if self.typed.heap:
            self._tell(tr("Thinking…"), "muted")
            self._thread.ask(partial(_position_of, self.typed), self._solve_or_warn)
        else:
            self._solve_or_warn(_position_of(self.typed))

    def _solve_or_warn(self, found: Position | InputError) -> None:
        if isinstance(found, InputError):
            self._show_error(found)
        elif found.rack:
            self.accept()
            self._solve(found)
        else:
            self._focus_part(TypedArea.RACK)
            self._tell(tr("Now enter the tiles of your rack."), "warning")


def _position_of(typed: TypedPosition, stop: Stop = never) -> Position | InputError:
    try:
        return typed.position(stop)
    except InputError as error:
        return error


def problem_text(error: InputError, wrap: bool) -> str:
    """The cause, and then the first advice that comes with it, since the dialog has room for no more."""
    problem = error.notices[0]
    texts = [_sentence(notice) for notice in error.notices if notice.code is not Problem.INVALID_TABLE]
    if problem.code is Problem.INVALID_TABLE and (fault := judge_meld(problem.tiles, wrap)):
        wrap_would_do = judge_meld(problem.tiles, wrap=True) is None
        is_short = len(problem.tiles) <= _MOST_TILES_NAMED
        cause = tr.notice(fault) if is_short else tr("The marked tiles are not a meld.")
        return sentences(cause, tr("Tick 12-13-1 to allow it.") if wrap_would_do else texts[0])
    return " ".join(texts)


def _sentence(notice: Notice) -> str:
    """Two general codes have just one cause in this dialog, so they can be put more plainly."""
    if notice.code is Problem.FOREIGN_TILE:
        return tr("This tile belongs to Okey: {tiles}.").format(tiles=tr.tiles(notice.tiles))
    if notice.code is Problem.OUT_OF_RANGE:
        return tr("An opening takes from {low} to {high} points, not {value}.").format(**notice.values)
    return tr.notice(notice)
