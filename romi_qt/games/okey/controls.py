"""The Okey table's commands, and the buttons that stand for them."""

from functools import partial

from PySide6.QtCore import QRectF

from romi_engine.games.okey.picture import OkeyPicture
from romi_qt.language import later
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.table import TableUi
from romi_qt.preferences.parts import Button, Layout
from .room import OkeyPage, Room


class Controls:
    def __init__(self, table: TableUi, page: OkeyPage) -> None:
        self._table, self._page = table, page
        self._make_commands()
        self._make_buttons()
        moves = [self.draw, self.take, self.discard, self.finish, self.show]
        orders = [self.by_runs, self.by_pairs, self.arrange, self.arrange_pairs, self.turn_okeys]
        table.turn_menu = [
            *moves,
            None,
            table.undo,
            table.redo,
            None,
            *orders,
            None,
            self.piles,
            table.result,
        ]
        table.view_menu, table.guarded = [*table.atmosphere.commands, None], self._after_hand

    def _make_buttons(self) -> None:
        table, page, shared = self._table, self._page, self._table.services.commands
        atmosphere = table.atmosphere
        order, scenery = (partial(page.tools.add_to_group, group) for group in ("order", "scenery"))
        self._arranges = [order(self.arrange), order(self.arrange_pairs)]
        self._sorts = [order(self.by_runs), order(self.by_pairs)]
        self._steps = [page.tools.add_to_group("steps", command) for command in (table.undo, table.redo)]
        self._scenery = [list(map(scenery, atmosphere.scenes.values())), [scenery(atmosphere.ambience)]]
        small = {Button.HINT: shared.hint, Button.INFO: shared.info, Button.SETTINGS: shared.settings}
        self._small = {key: page.pad.add_to_group("more", command) for key, command in small.items()}
        choose = Command(table, later("Atmosphere"), self._choose_atmosphere, glyph="tea")
        self._atmosphere_button = page.pad.add_to_group("more", choose)
        self._show_button = CommandButton(page, self.show, ButtonStyle.GOLDEN)
        main = partial(CommandButton, page.pad, finish=ButtonStyle.STRONG)
        self._discard_button, self._finish_button = main(self.discard), main(self.finish)
        self._after_hand = [main(table.result), main(table.next_game, finish=ButtonStyle.GOLDEN)]
        for large in self._discard_button, self._finish_button, *self._after_hand:
            large.span, large.row_height = 1.35, 5

    def _make_commands(self) -> None:
        make = self._table.command
        self.draw = make("draw", later("Draw from the deck"), ["Ctrl+D"])
        self.take = make("take", later("Take the last discard"), ["Ctrl+G"])
        tip = later("Throw the lifted tile")
        self.discard = make("discard", later("Discard"), ["Ctrl+E"], "discard", tip)
        tip = later("Put the lifted tile out, and win with the other 14")
        self.finish = make("finish", later("Finish"), ["Ctrl+Return", "Ctrl+F"], "flag", tip)
        self.show = make("show_twin", later("Show indicator"), ["Ctrl+K"], "played")
        self.show.triggered.connect(self._table.take_keys)  # Its button goes, and must not pass the keys on.
        self.by_runs = make("sort_by_runs", later("Sort by runs"), ["Ctrl+T"], "runs")
        self.by_pairs = make("sort_by_pairs", later("Sort by pairs"), ["Ctrl+Shift+T"], "pairs")
        tip = later("Lay out the best melds that you have")
        self.arrange = make("arrange", later("Arrange"), ["Ctrl+L", "Ctrl+A"], "arrange", tip)
        tip = later("Lay out the pairs that you have")
        self.arrange_pairs = make(
            "arrange_pairs", later("Arrange pairs"), ["Ctrl+Shift+A"], "arrange-pairs", tip
        )
        self.turn_okeys = make("turn_okeys", later("Turn the okey over"), ["Ctrl+U"])
        self.piles = make("next_pile", later("Look through the piles"), ["Ctrl+B"])

    def refresh(self, picture: OkeyPicture) -> None:
        for command, button in ("discard", self._discard_button), ("finish", self._finish_button):
            button.set_advised(command == picture.advised)
        self._place_buttons(over=picture.view.outcome is not None)
        self._place_show_button()

    def _choose_atmosphere(self) -> None:
        self._atmosphere_button.pop_up(self._table.atmosphere.fill_menu)

    def _place_buttons(self, over: bool) -> None:
        table, hidden = self._table, self._table.preferences[Layout].hidden
        orders = {Button.ARRANGE: self._arranges, Button.SORT: self._sorts}
        tools = [*(row for key, row in orders.items() if key not in hidden), self._steps]
        shared = table.services.commands
        self._small[Button.HINT].bind(shared.review if over else shared.hint)
        if not (over or table.link.hints_allowed):
            hidden |= {Button.HINT}
        small = [button for key, button in self._small.items() if key not in hidden]
        small.append(self._atmosphere_button)
        self._atmosphere_button.span = 1.4 if self._page.has_one_row else 1
        large = self._after_hand if over else [self._discard_button, self._finish_button]
        for pad, rows in (
            (self._page.tools, self._scenery if table.presenter.is_open else tools),
            (table.page.pad, table.pad_rows or [large, small[:2], small[2:]]),
        ):
            pad.arrange([[button for row in rows for button in row]] if self._page.has_one_row else rows)

    def _place_show_button(self) -> None:
        """The Show button lies on the felt, so that no other button moves when it comes and goes."""
        button, page = self._show_button, self._table.page
        button.setVisible(self.show.isEnabled())
        if page.regions:
            button.unit = page.regions.unit
            place(button, Room.within(QRectF(page.rect()), page.regions).notice)
