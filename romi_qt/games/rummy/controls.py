"""The Romi table's commands, and the buttons that stand for them."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from romi_engine.games.rummy.editing import CleanTable, Restore, Sort
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.table import MenuItems
from romi_qt.settings.model import Button

if TYPE_CHECKING:
    from romi_qt.games.rummy.table import RummyTable

Standard = QKeySequence.StandardKey
_ZOOM_STEP = 1.25


class Controls:
    def __init__(self, table: "RummyTable") -> None:
        self._table = table
        self._make_turn_commands()
        self._make_view_commands()
        pad, shell = table.page.pad, table.shell
        self.shows_hidden = False
        # The upper row is the fuller, so it has the short names.
        self.buttons = {
            Button.INFO: CommandButton(pad, shell.info),
            Button.HINT: CommandButton(pad, shell.hint),
            Button.VALIDATE: CommandButton(pad, self.validate),
            Button.SETTINGS: CommandButton(pad, shell.settings),
            Button.PLAYED: CommandButton(pad, self.played),
            Button.CLEAN: CommandButton(pad, self.clean),
            Button.SORT: CommandButton(pad, self.sort),
        }
        self.draw_button = CommandButton(pad, self.draw)
        self.end_button = CommandButton(pad, self.end_turn)
        self._after_game = [
            CommandButton(pad, self.result),
            CommandButton(pad, table.next_game, ButtonStyle.GOLDEN),
        ]

    def _make_turn_commands(self) -> None:
        table, turn = self._table, self._table.turn
        self.draw = Command(table, self._draw_text, turn.draw, ["Ctrl+D"], "draw", self._draw_tip)
        self.end_turn = Command(
            table,
            lambda: tr("End turn"),
            turn.end,
            ["Ctrl+E", "Ctrl+Return"],
            "hourglass",
            lambda: tr("Hand your play to the judge"),
        )
        self.validate = Command(
            table,
            lambda: tr("Validate"),
            turn.validate,
            ["Ctrl+K"],
            "validate",
            lambda: tr("Check the table without ending your turn"),
        )
        self.undo = Command(table, lambda: tr("Undo"), table.undo, [Standard.Undo, "Ctrl+Z"], "undo")
        self.redo = Command(
            table, lambda: tr("Redo"), table.redo, [Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo"
        )
        self.undo.setAutoRepeat(True)
        self.redo.setAutoRepeat(True)
        self.restore = Command(table, lambda: tr("Restore table"), lambda: table.edit(Restore()), ["Ctrl+R"])
        self.sort = Command(table, self._sort_text, lambda: table.edit(Sort()), ["Ctrl+T"], "sort")
        self.played = Command(
            table,
            lambda: tr("Played tiles"),
            table.show_played,
            ["Ctrl+G"],
            "played",
            lambda: tr("Light up the tiles that were just played"),
        )
        self.clean = Command(
            table,
            lambda: tr("Clean table"),
            lambda: table.edit(CleanTable()),
            ["Ctrl+L"],
            "clean",
            lambda: tr("Lay the melds out in order"),
        )
        self.result = Command(table, lambda: tr("Result"), table.show_result, ["Ctrl+Shift+G"], "trophy")

    def _make_view_commands(self) -> None:
        table, scene = self._table, self._table.scene

        def zoom(factor: float) -> None:
            scene.look_at(scene.grid.zoomed(factor, scene.grid.rect.center()))
            table.keyboard.refresh()

        self._zooms = (
            Command(table, lambda: tr("Zoom in"), lambda: zoom(_ZOOM_STEP), [Standard.ZoomIn, "Ctrl+="]),
            Command(table, lambda: tr("Zoom out"), lambda: zoom(1 / _ZOOM_STEP), [Standard.ZoomOut]),
            Command(table, lambda: tr("Whole table"), lambda: zoom(0), ["Ctrl+0"]),
        )

    def menus(self) -> tuple[MenuItems, MenuItems]:
        turn = [self.draw, self.end_turn, self.validate, None, self.undo, self.redo, self.restore, None]
        return [*turn, self.sort, self.clean, self.played, self.result], self._zooms

    def guard_turn_buttons(self) -> None:
        for button in self.draw_button, self.end_button, *self._after_game:
            button.guard.raise_()

    def refresh(self) -> None:
        table, draft = self._table, self._table.draft
        acting = table.acting and draft is not None
        for command in self.draw, self.end_turn, self.validate, self.clean:
            command.setEnabled(acting)
        self.restore.setEnabled(acting and draft is not None and draft.table_changed)
        self.undo.setEnabled(draft is not None and draft.can_undo)
        self.redo.setEnabled(draft is not None and draft.can_redo)
        self.sort.setEnabled(draft is not None)
        self.played.setEnabled(draft is not None)
        over = table.seen.outcome is not None
        self.result.setEnabled(over and not table.demo_buttons)
        computer_plays = not over and table.link.players[table.seen.turn].is_computer
        self.end_turn.reword("computer" if computer_plays else "hourglass")
        self.draw.reword("draw" if table.seen.pool_size else "pass")
        self.sort.reword()
        has_laid = draft is not None and bool(draft.laid)
        self.draw_button.set_finish(ButtonStyle.PLAIN if has_laid else ButtonStyle.GOLDEN)
        self.end_button.set_finish(ButtonStyle.GOLDEN if has_laid else ButtonStyle.PLAIN)
        table.page.pad.arrange(table.demo_buttons or self._rows(over))

    def _rows(self, over: bool) -> list[list[CommandButton]]:
        shell = self._table.shell
        hidden = frozenset() if self.shows_hidden else self._table.preferences.settings.layout.hidden
        doubled = {
            Button.SETTINGS: (shell.settings, self.undo),
            Button.SORT: (self.sort, self.redo),
        }
        for key, (own, stand_in) in doubled.items():
            button = self.buttons[key]
            command = stand_in if key in hidden or stand_in.isEnabled() else own
            if command is own and button.command is stand_in:
                button.guard.raise_()
            button.bind(command)
        self.buttons[Button.HINT].bind(shell.review if over else shell.hint)
        if not (over or self._table.link.hints_allowed):
            hidden |= {Button.HINT}
        small = [button for key, button in self.buttons.items() if key not in hidden or key in doubled]
        large = [self.draw_button] if Button.END_TURN in hidden else [self.draw_button, self.end_button]
        split = max(0, len(small) - 3)
        return [small[:split], small[split:], self._after_game if over else large]

    def _draw_text(self) -> str:
        return tr("Draw") if self._table.pool_has_tiles else tr("Pass")

    def _draw_tip(self) -> str:
        return tr("Take a tile and end your turn") if self._table.pool_has_tiles else tr("End your turn")

    def _sort_text(self) -> str:
        draft = self._table.draft
        return tr("Sort by number") if draft and draft.sorts_by_number else tr("Sort by colour")
