"""The player's hand: what a click or a drop on each place does, and why it sometimes cannot."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.okey.hands import Rules, without
from romi_engine.games.okey.moves import Discard, Draw, Finish, Show, Take
from romi_engine.games.okey.rack import Arranger
from romi_qt.games.okey.room import LEFT, NEAR
from romi_qt.games.okey.scene import Middle, Pile, Place
from romi_qt.games.okey.words import fault_text
from romi_qt.language import tr
from romi_qt.scene.spoken import announce
from romi_qt.sound import Cue
from romi_qt.widgets.question import Answer
from romi_qt.words import face_name, tile_names

if TYPE_CHECKING:
    from romi_qt.games.okey.table import OkeyTable

SOURCES = Middle.DECK, Pile(LEFT)
"""The places that a turn may take from."""


class Hand:
    """`left_over` marks why a finish failed, and `wish` is the slot that a taken tile was dropped on."""

    def __init__(self, table: "OkeyTable") -> None:
        self._table = table
        self.lifted: Tile | None = None
        self.left_over: Tiles = ()
        self.wish: int | None = None

    def empty(self) -> None:
        self.lifted, self.left_over, self.wish = None, (), None

    def click(self, place: Place | None) -> None:
        table = self._table
        if isinstance(place, int) or place is None:
            tile = table.scene.tile_in(place)
            if self.lifted and place is not None and tile != self.lifted:
                self.drop(self.lifted, place)
            elif table.arranger and (tile or self.lifted):
                self._lift(None if tile == self.lifted else tile)
        elif place in SOURCES:
            self.take(place)
        elif place == Pile(NEAR) and (self.lifted or (table.acting and not table.own.must_take)):
            self.discard()
        elif place is not Middle.INDICATOR:
            self._refuse_pile()
        elif table.acting and table.own.twin_to_show:
            self.show()
        else:
            text = tr("The indicator is {indicator}, so the okey is {okey}. An okey stands for any tile.")
            names = face_name(table.seen.indicator.face), face_name(table.seen.rules.okey)
            table.say(text.format(indicator=names[0], okey=names[1]))

    def drop(self, tile: Tile, place: Place | None) -> None:
        """A rack tile moves to a slot, is discarded on the player's pile, or finishes in the middle."""
        if isinstance(place, int):
            self._arrange(lambda arranger: arranger.move(tile, place))
            return
        self.lifted = tile if place else None
        if place == Pile(NEAR):
            self.discard()
        elif isinstance(place, Middle):
            self.finish()
        elif place:
            self._table.refuse(tr("Your own discards go on the pile at the lower right."))
        self._table.redraw()

    def why_not_take(self) -> str | None:
        if not self._table.acting:
            return self._table.why_not_now()
        view = self._table.own
        if view.must_take:
            return None
        if view.is_opening:
            return tr("You open the hand with 15 tiles: discard one, without taking.")
        return tr("You have taken a tile already. Now discard one.")

    def take(self, source: Place, wish: int | None = None) -> None:
        self._table.catch_up()
        if reason := self.why_not_take():
            self._table.refuse(reason)
        else:
            self.wish = wish
            self._table.submit(Draw() if source is Middle.DECK else Take())

    def discard(self) -> None:
        if (tile := self._tile_to_part_with()) is None:
            return
        table, view = self._table, self._table.own
        anyway = Answer(tr("Discard anyway"), partial(table.submit, Discard(tile)))
        if outs := view.rules.finishes(view.rack):
            out = tile if tile in outs else outs[0]
            text = tr("You can win now, by putting out {tile}. A discard never wins the hand.")
            answers = [Answer(tr("Finish"), partial(table.submit, Finish(out))), anyway, Answer(tr("Cancel"))]
            table.ask(tr("Throw away a finish?"), text.format(tile=face_name(out.face)), answers)
        elif view.rules.is_okey(tile):
            text = tr("An okey stands for any tile, and {name} could take it.")
            answers = [Answer(tr("Keep it")), anyway]
            table.ask(tr("Throw away an okey?"), text.format(name=table.name(view.after)), answers)
        else:
            table.submit(Discard(tile))

    def finish(self) -> None:
        if (tile := self._tile_to_part_with()) is None:
            return
        view = self._table.own
        if fault := view.rules.judge(without(view.rack, tile)):
            self.left_over = fault.tiles
            self._table.refuse(fault_text(fault, view.rules.okey))
            self._table.redraw()
        else:
            self._table.submit(Finish(tile))

    def show(self) -> None:
        self._table.page.setFocus()  # The button goes away, and would pass the keys to its neighbour.
        self._table.submit(Show())

    def sort(self, order: Callable[[Tiles, Rules], Rack]) -> None:
        rules = self._table.seen.rules
        self._arrange(lambda arranger: arranger.lay(order(arranger.rack.tiles, rules)))

    def undo(self) -> None:
        self._arrange(Arranger.undo)

    def redo(self) -> None:
        self._arrange(Arranger.redo)

    def would_finish(self) -> bool:
        view = self._table.own
        return self.lifted is not None and view.rules.is_whole(without(view.rack, self.lifted))

    def _lift(self, tile: Tile | None) -> None:
        table, self.lifted, self.left_over = self._table, tile, ()
        table.sound(Cue.LIFT if tile else Cue.PLACE)
        table.prompt()
        table.redraw(0.1)

    def _arrange(self, change: Callable[[Arranger], object]) -> None:
        table = self._table
        if arranger := table.arranger:
            table.drop_input()
            change(arranger)
            self.lifted = None
            table.sound(Cue.PLACE)
            announce(table.page.view, tile_names(arranger.rack.tiles))
            if not self.left_over:
                table.prompt()
            table.redraw()
            table.changed.emit()

    def _refuse_pile(self) -> None:
        table = self._table
        text = tr("You may take only from the deck, or what {name} has just discarded, at the lower left.")
        table.refuse(text.format(name=table.name(table.own.before)))

    def _tile_to_part_with(self) -> Tile | None:
        table = self._table
        table.catch_up()
        if not table.acting:
            table.refuse(table.why_not_now())
        elif table.own.must_take:
            table.refuse(tr("Take a tile first: from the deck, or from the pile at the lower left."))
        elif self.lifted is None:
            table.refuse(tr("Select a tile first: click the one that you want to part with."))
        else:
            return self.lifted
        return None
