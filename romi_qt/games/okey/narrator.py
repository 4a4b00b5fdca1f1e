"""Shows the deal and each move at a pace that a person can follow."""

from functools import partial
from typing import TYPE_CHECKING

from romi_engine.core.tiles import Tile
from romi_engine.games.okey.moves import Discard, Draw, Finish, Show, Take
from romi_engine.games.okey.view import View
from romi_qt.games.okey.words import move_text
from romi_qt.language import tr
from romi_qt.play.script import Beat
from romi_qt.scene.tile_layer import GLIDE
from romi_qt.sound import Cue

if TYPE_CHECKING:
    from romi_qt.games.okey.table import OkeyTable

_FLIGHT, _DEAL_GAP = 0.4, 0.012
_RESTS = {Draw: 0.65, Take: 1.0, Discard: 0.6, Finish: 1.0, Show: 2.0}
"""Seconds at normal speed."""


class Narrator:
    def __init__(self, table: "OkeyTable") -> None:
        self._table = table

    def deal(self) -> list[Beat]:
        table, pace = self._table, min(1, self._table.pace)
        if not pace or not table.scene.is_laid_out:
            return []

        def show() -> None:
            table.sound(Cue.DEAL)
            table.say(tr("{name} starts.").format(name=table.name(table.seen.turn)))
            table.scene.layer.show({})
            table.redraw(_FLIGHT * pace, table.scene.room.deck, _DEAL_GAP * pace)

        return [Beat(show, (_FLIGHT + 64 * _DEAL_GAP) * pace)]

    def move(self, seat: int) -> list[Beat]:
        table = self._table
        view = table.link.view(table.seen.seat)
        # A person waits for nothing but the moves of others.
        own = seat in table.link.people
        rest = 0 if own and view.turn == seat else _FLIGHT if own else _RESTS[type(view.history[-1].move)]
        if seat == table.viewer:
            table.drop_input()  # A host moves for a player who is away, whatever they hold.
        dragged = seat == table.viewer and table.hand.wish is not None
        beats = [Beat(partial(self._show, seat, view, table.follow_rack(seat), dragged), rest * table.pace)]
        if table.demo_buttons and view.turn == seat and not view.outcome:
            beats.append(Beat(table.link.step))  # A step of the demo is a whole turn.
        return beats

    def _show(self, seat: int, view: View, new: Tile | None, dragged: bool) -> None:
        table, past = self._table, view.history[-1]
        hidden = not table.shows_rack(seat)
        table.seen = view
        table.leaving = past.tile if hidden and isinstance(past.move, Take | Show) else None
        table.sound(Cue.DRAW if isinstance(past.move, Draw | Take) else Cue.PLACE)
        if seat != table.viewer or not isinstance(past.move, Draw | Take):
            table.prompt(move_text(past, table.name(seat), None if hidden else new))
        if not table.scene.is_laid_out:
            return
        scene, seconds = table.scene, GLIDE if seat == table.viewer else _FLIGHT * min(1, table.pace)
        hand = scene.room.hand(scene.picture.side(seat))
        if isinstance(past.move, Draw):
            table.redraw(0 if dragged else seconds, scene.room.deck)
        else:
            table.redraw(seconds, hand if hidden and isinstance(past.move, Discard | Finish) else None)
