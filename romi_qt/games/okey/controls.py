"""The Okey table's commands, and the buttons that stand for them."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from romi_engine.games.okey.rack import by_melds, by_pairs, by_runs
from romi_qt.games.okey.hand import SOURCES
from romi_qt.games.okey.room import Room
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.table import MenuItems
from romi_qt.settings.model import Button, Scene
from romi_qt.words import scene_name

if TYPE_CHECKING:
    from romi_qt.games.okey.table import OkeyTable

Standard = QKeySequence.StandardKey
_SCENE_GLYPHS = {Scene.TEA_GARDEN: "tea", Scene.RAIN: "rain", Scene.FIREPLACE: "fire"}


class Controls:
    def __init__(self, table: "OkeyTable") -> None:
        self._table = table
        self._make_turn_commands()
        self._make_rack_commands()
        self._make_atmosphere_commands()
        tool, button = partial(CommandButton, table.page.tools), partial(CommandButton, table.page.pad)
        self._sorts = [tool(self.by_runs), tool(self.by_pairs)]
        self._tools = [tool(self.arrange), tool(self.undo), tool(self.redo), tool(self.atmosphere)]
        self._scenery = [list(map(tool, self._scenes.values())), [tool(self._ambience)]]
        shell = table.shell
        small = {Button.HINT: shell.hint, Button.SETTINGS: shell.settings, Button.INFO: shell.info}
        self._small = {key: button(command) for key, command in small.items()}
        self._show_button = CommandButton(table.page, self.show, ButtonStyle.GOLDEN)
        self._discard_button, self._finish_button = button(self.discard), button(self.finish)
        self._after_hand = [button(self.result), button(table.next_game, ButtonStyle.GOLDEN)]
        for large in self._discard_button, self._finish_button, *self._after_hand:
            large.span = 1.6

    def _make_turn_commands(self) -> None:
        hand, make = self._table.hand, partial(Command, self._table)
        deck, pile = SOURCES
        self.draw = make(lambda: tr("Draw from the deck"), partial(hand.take, deck), ["Ctrl+D"])
        self.take = make(lambda: tr("Take the last discard"), partial(hand.take, pile), ["Ctrl+G"])
        self.discard = make(
            lambda: tr("Discard"), hand.discard, ["Ctrl+E"], "discard", lambda: tr("Throw the lifted tile")
        )
        self.finish = make(
            lambda: tr("Finish"),
            hand.finish,
            ["Ctrl+Return", "Ctrl+F"],
            "flag",
            lambda: tr("Put the lifted tile out, and win with the other 14"),
        )
        self.show = make(lambda: tr("Show indicator"), hand.show, ["Ctrl+K"], "played")
        self.result = make(lambda: tr("Result"), self._table.show_result, ["Ctrl+Shift+G"], "trophy")

    def _make_rack_commands(self) -> None:
        hand, make = self._table.hand, partial(Command, self._table)
        self.by_runs = make(lambda: tr("Sort by runs"), partial(hand.sort, by_runs), ["Ctrl+T"], "runs")
        self.by_pairs = make(
            lambda: tr("Sort by pairs"), partial(hand.sort, by_pairs), ["Ctrl+Shift+T"], "pairs"
        )
        self.arrange = make(
            lambda: tr("Arrange"),
            partial(hand.sort, by_melds),
            ["Ctrl+L"],
            "arrange",
            lambda: tr("Lay out the best melds that you have"),
        )
        self.undo = make(lambda: tr("Undo"), hand.undo, [Standard.Undo, "Ctrl+Z"], "undo")
        self.redo = make(lambda: tr("Redo"), hand.redo, [Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo")

    def _make_atmosphere_commands(self) -> None:
        make, change = partial(Command, self._table), partial(self._table.preferences.change, "okey")
        self.atmosphere = make(lambda: tr("Atmosphere"), self._offer_atmospheres, glyph="tea")
        self._scenes = {
            scene: make(partial(scene_name, scene), partial(self._set_scene, scene), [f"Ctrl+{key}"], glyph)
            for key, (scene, glyph) in enumerate(_SCENE_GLYPHS.items(), start=7)
        }
        self._ambience: Command = make(
            lambda: tr("Sound and motion"),
            lambda: change(ambience=self._ambience.isChecked()),
            ["Ctrl+0"],
            "sound",
        )
        for command in *self._scenes.values(), self._ambience:
            command.setCheckable(True)

    def menus(self) -> tuple[MenuItems, MenuItems]:
        turn = [self.draw, self.take, self.discard, self.finish, self.show, None, self.undo, self.redo, None]
        view = [*self._scenes.values(), self._ambience, None]
        return [*turn, self.by_runs, self.by_pairs, self.arrange, self.result], view

    def guard_turn_buttons(self) -> None:
        for button in self._after_hand:
            button.guard.raise_()

    def refresh(self) -> None:
        table, okey = self._table, self._table.preferences.settings.okey
        arranger, over = table.arranger, table.seen.outcome is not None
        # They stay enabled out of turn, so that they can say why they do nothing.
        for command in self.draw, self.take, self.discard, self.finish:
            command.setEnabled(not (over or table.is_open or table.paused))
        for command in self.by_runs, self.by_pairs, self.arrange:
            command.setEnabled(arranger is not None)
        self.undo.setEnabled(arranger is not None and arranger.can_undo)
        self.redo.setEnabled(arranger is not None and arranger.can_redo)
        self.show.setEnabled(table.acting and table.own.twin_to_show is not None)
        self.result.setEnabled(over and not table.demo_buttons)
        self._ambience.setChecked(okey.ambience)
        for scene, command in self._scenes.items():
            command.setChecked(scene is okey.scene)
        ready = table.acting and not table.own.must_take and table.hand.lifted is not None
        wins = ready and table.hand.would_finish()
        self._discard_button.set_finish(ButtonStyle.GOLDEN if ready and not wins else ButtonStyle.PLAIN)
        self._finish_button.set_finish(ButtonStyle.GOLDEN if wins else ButtonStyle.PLAIN)
        self._place_buttons(over)
        self._place_show_button()

    def _place_buttons(self, over: bool) -> None:
        table, hidden = self._table, self._table.preferences.settings.layout.hidden
        tools = [[*([] if Button.SORT in hidden else self._sorts), self._tools[0]], self._tools[1:]]
        if over or not table.link.hints_allowed:
            hidden |= {Button.HINT}
        small = [button for key, button in self._small.items() if key not in hidden]
        large = self._after_hand if over else [self._discard_button, self._finish_button]
        for pad, rows in (
            (table.page.tools, self._scenery if table.is_open else tools),
            (table.page.pad, table.demo_buttons or [small, large]),
        ):
            pad.arrange([[button for row in rows for button in row]] if table.page.has_one_row else rows)

    def _place_show_button(self) -> None:
        """It lies on the felt, so that no other button moves when it comes and goes."""
        button, page = self._show_button, self._table.page
        button.setVisible(self.show.isEnabled())
        if page.regions:
            button.unit = page.regions.unit
            place(button, Room.within(QRectF(page.rect()), page.regions).notice)

    def _set_scene(self, scene: Scene) -> None:
        self._table.preferences.change("okey", scene=scene)
        self.refresh()

    def _offer_atmospheres(self) -> None:
        button = self._tools[-1]
        menu = QMenu(button)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addActions(list(self._scenes.values()))
        menu.addSeparator()
        menu.addAction(self._ambience)
        button.pop_up(menu)
