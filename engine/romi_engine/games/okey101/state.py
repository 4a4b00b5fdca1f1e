"""A hand of 101 Okey at one moment, and the move that leads to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

from romi_engine.core.arguments import require_type, wrong_type
from romi_engine.core.history import History
from romi_engine.core.host import Host
from romi_engine.core.model import Deal, Outcome, Player, as_deal_number, as_players
from romi_engine.core.tiles import JOKER, Tile
from romi_engine.okey_common.dealing import SEATS, hand_out, require_four, shuffle, tile_set
from romi_engine.okey_common.state import OkeyState
from romi_engine.okey_common.view import with_item
from romi_engine.okey_common.wilds import without
from .laying import Laying, refuse
from .melds import Meld
from .moves import UNSEEN_OPENING, Discard, Draw, Fault, GiveBack, Move, RefusedOpening, Take
from .options import HAND_SIZE, Options
from .scoring import PENALTY, TIMES_FOR_MELDS, TIMES_FOR_PAIRS, workings
from .view import Offence, Opening, Penalty, Stage, View, visible_tiles

UNKNOWN = tuple(Tile(JOKER, copy) for copy in range(len(tile_set())))
"""Stand-ins for the tiles that a seat cannot see. No set of Okey has them."""


@dataclass(frozen=True, slots=True)
class State(OkeyState[Options, Move]):
    melds: tuple[Meld, ...] = ()
    openings: tuple[Opening | None, ...] = (None,) * SEATS
    penalties: tuple[Penalty, ...] = ()
    stage: Stage = Stage.LAYING
    taken: Tile | None = None
    outcome: Outcome | None = None

    @classmethod
    def dealt(cls, deal: Deal, options: Options) -> Self:
        return cls(options, *hand_out(deal, HAND_SIZE), deal.first, turn=deal.first)

    @classmethod
    def behind(cls, view: View) -> Self:
        """The state as far as a view shows it. The other racks and the deck are `UNKNOWN`."""
        known = {each.name: getattr(view, each.name) for each in fields(cls) if hasattr(view, each.name)}
        known["history"] = History(view.history)
        sizes = enumerate(view.rack_sizes)
        racks = tuple(view.rack if seat == view.seat else UNKNOWN[:size] for seat, size in sizes)
        return cls(racks=racks, deck=UNKNOWN[: view.deck_size], **known)

    def view(self, seat: int) -> View:
        return View(
            **self._seen_from(seat),
            outcome=self.outcome,
            melds=self.melds,
            openings=self.openings,
            penalties=self.penalties,
            stage=self.stage,
            taken=self.taken,
        )

    def apply(self, move: Move) -> Self:
        if not isinstance(move, Move):
            raise wrong_type("move", "a Draw, Take, GiveBack, RefusedOpening or Discard of 101 Okey", move)
        if isinstance(move, Draw | Take):
            if self.stage is Stage.LAYING:
                refuse(Fault.HAS_TAKEN)
            return self._draw(move, stage=Stage.LAYING) if isinstance(move, Draw) else self._take_discard()
        if isinstance(move, GiveBack):
            return self._give_back(move)
        if self.stage is not Stage.LAYING:
            refuse(Fault.TAKE_FIRST)
        return self._discard(move) if isinstance(move, Discard) else self._refuse_opening(move)

    def after_refusal(self) -> Self:
        """The state after a refused opening, whichever tiles it had."""
        if not self.view(self.turn).charges_refusal:
            refuse(Fault.NOT_PENALISED)
        return self._after(UNSEEN_OPENING, None, self._rack)._charged(Offence.OPENING_REFUSED)

    def _take_discard(self) -> Self:
        if self.stage is Stage.GAVE_BACK:
            refuse(Fault.DECK_ONLY)
        return self._take(stage=Stage.LAYING, taken=self.piles[self._before][-1])

    def _give_back(self, move: GiveBack) -> Self:
        if (tile := self.taken) is None:
            refuse(Fault.NOTHING_TO_GIVE_BACK)
        piles = self._piles_with(self._before, tile)
        after = self._after(
            move, tile, without(self._rack, tile), piles=piles, stage=Stage.GAVE_BACK, taken=None
        )
        return after._charged(Offence.GAVE_BACK) if self.options.coffee_house and not move.excused else after

    def _refuse_opening(self, move: RefusedOpening) -> Self:
        if not Laying.of(self.view(self.turn)).is_penalised(move.opening):
            refuse(Fault.NOT_PENALISED)
        return self.after_refusal()

    def _discard(self, move: Discard) -> Self:
        laying, seat, tile = Laying.of(self.view(self.turn), move.laying), self.turn, move.tile
        if tile not in laying.rack:
            refuse(Fault.NOT_IN_HAND, tile)
        if laying.owed:
            refuse(Fault.TAKEN_NOT_LAID, laying.owed)
        rack = without(laying.rack, tile)
        after = self._after(
            move,
            tile,
            rack,
            piles=self._piles_with(seat, tile),
            melds=laying.melds,
            openings=with_item(self.openings, seat, laying.opening),
            penalties=(*self.penalties, *self._penalties_of(laying, tile)),
            turn=(seat + 1) % SEATS if rack else seat,
            stage=Stage.TAKING,
            taken=None,
        )
        view = after.view(seat)
        if rack and self.deck and not view.is_void:
            return after
        scores = tuple(working.score for working in workings(view, after.racks))
        return replace(after, outcome=Outcome(view.finisher, scores))

    def _penalties_of(self, laying: Laying, discard: Tile) -> Iterator[Penalty]:
        if self.options.coffee_house:
            if self.taken and laying.opening and self.openings[self.turn] is None:
                times = TIMES_FOR_PAIRS if laying.opening.in_pairs else TIMES_FOR_MELDS
                number = laying.view.rules.face_of(self.taken).number
                yield Penalty(self._before, Offence.DISCARD_OPENED, times * number)
            opponents = (seat for seat in laying.swapped_from if seat not in self.options.side_of(self.turn))
            yield from (Penalty(seat, Offence.OKEY_SWAPPED, PENALTY) for seat in opponents)
        if offence := laying.offence_of(discard):
            yield Penalty(self.turn, offence, PENALTY)

    def _charged(self, offence: Offence) -> Self:
        return replace(self, penalties=(*self.penalties, Penalty(self.turn, offence, PENALTY)))


def new_game(players: Sequence[Player], deal: Deal | int, options: Options | None = None) -> Host[Move, View]:
    """Seat four players and deal one hand, by default with every option off."""
    players, options = as_players(players), options or Options()
    require_four(players)
    require_type("options", options, Options)
    if not isinstance(deal, Deal):
        deal = shuffle(as_deal_number(deal), first=None)
    return Host(State.dealt(deal, options), players, options.seconds, visible_tiles, options.side_of)
