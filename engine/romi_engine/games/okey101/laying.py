"""The judge of 101 Okey: a turn's laying, step by step, and what its discard would cost."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from typing import NoReturn, Self

from romi_engine.core.arguments import require_type
from romi_engine.core.errors import IllegalMoveError
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tile, Tiles, faces_of
from romi_engine.okey_common.view import with_item
from .melds import HIGH, LOW, Kind, Meld, read_meld
from .moves import Fault, Lay, LayOff, Step, Swap, as_steps, require_step
from .options import HAND_SIZE
from .view import Offence, Opening, View

REFUSALS = Fault.TOO_FEW_POINTS, Fault.TOO_FEW_PAIRS, Fault.OPENS_WITHOUT_TAKEN
"""The faults for which coffee-house rules penalise an opening."""
_LAY_OFFS_A_RUN = 2


@dataclass(frozen=True, slots=True)
class Laying:
    """The turn of the `view`'s seat, as far as these `steps` have brought its `rack` and the table's `melds`.

    `owed` is a taken discard that has yet to reach the table. `swapped_from` has the seat that had laid each
    okey that was swapped.
    """

    view: View
    rack: Tiles
    melds: tuple[Meld, ...]
    opening: Opening | None
    owed: Tile | None
    steps: tuple[Step, ...] = ()
    swapped_from: tuple[int, ...] = ()

    @classmethod
    def of(cls, view: View, steps: Iterable[Step] = ()) -> Self:
        """The turn after these steps, or `IllegalMoveError`."""
        require_type("view", view, View)
        owed = view.taken if view.turn == view.seat else None
        return cls(view, view.rack, view.melds, view.openings[view.seat], owed).after(steps)

    def after(self, steps: Iterable[Step]) -> Self:
        return reduce(type(self).then, as_steps("steps", steps), self)

    def then(self, step: Step) -> Self:
        """The turn after one more step, or `IllegalMoveError`."""
        require_step(step)
        if isinstance(step, Lay):
            after = self._lay(step)
        else:
            after = self._lay_off(step) if isinstance(step, LayOff) else self._swap(step)
        return replace(after, steps=(*self.steps, step))

    def fault_of(self, step: Step) -> Notice | None:
        try:
            self.then(step)
        except IllegalMoveError as error:
            return error.notices[0]
        return None

    def is_penalised(self, opening: Lay) -> bool:
        """Whether the opening is refused at a penalty, and so must be submitted as a `RefusedOpening`."""
        fault = self.fault_of(opening)
        return fault is not None and fault.code in REFUSALS and self.view.charges_refusal

    @property
    def may_lay_melds(self) -> bool:
        """Whether the seat is open, and may lay new melds."""
        return self.opening is not None and not self.opening.in_pairs

    @property
    def may_lay_pairs(self) -> bool:
        """Whether the seat is open, and may lay new pairs."""
        openings = self.opening, *self.view.openings
        return self.opening is not None and any(each and each.in_pairs for each in openings)

    def lay_offs_left(self, index: int) -> int | None:
        """How many more tiles the seat may add to that meld in this turn, if there is a limit."""
        if self.melds[index].kind is not Kind.RUN or (
            self.may_lay_melds and not self.view.options.two_at_a_time
        ):
            return None
        return _LAY_OFFS_A_RUN - sum(isinstance(past, LayOff) and past.meld == index for past in self.steps)

    def is_playable(self, tile: Tile) -> bool:
        """Whether the tile would fit the table as a lay-off or a swap, whoever held it."""
        require_type("tile", tile, Tile)
        rules = self.view.rules
        return any(meld.takes(tile, rules) for meld in self.melds)

    def offence_of(self, discard: Tile) -> Offence | None:
        """What discarding that tile now would be penalised for."""
        require_type("discard", discard, Tile)
        if len(self.rack) == 1:
            return None
        if self.view.rules.is_okey(discard):
            return Offence.OKEY_DISCARDED
        return Offence.PLAYABLE_DISCARDED if self.is_playable(discard) else None

    def _lay(self, step: Lay) -> Self:
        laid = self._parting_with(*chain(*step.melds))
        if not laid.rack:
            refuse(Fault.KEEP_ONE)
        melds = [
            read_meld(tiles, self.view.rules, step.as_group) or refuse(Fault.NO_MELD, *tiles)
            for tiles in step.melds or [()]
        ]
        are_pairs = {meld.kind is Kind.PAIR for meld in melds}
        if self.opening is None:
            if len(are_pairs) > 1:
                refuse(Fault.MIXED_OPENING)
            laid = laid._opened_with(melds, in_pairs=True in are_pairs)
        elif False in are_pairs and not self.may_lay_melds:
            refuse(Fault.PAIRS_ONLY)
        elif True in are_pairs and not self.may_lay_pairs:
            refuse(Fault.NO_PAIRS_YET)
        return replace(laid, melds=(*self.melds, *(meld.laid(self.view.seat) for meld in melds)))

    def _opened_with(self, melds: list[Meld], in_pairs: bool) -> Self:
        worth = len(melds) if in_pairs else sum(meld.points for meld in melds)
        is_whole_rack = sum(len(meld.tiles) for meld in melds) == HAND_SIZE
        if worth < (needed := self.view.needed(in_pairs)) and not is_whole_rack:
            refuse(Fault.TOO_FEW_PAIRS if in_pairs else Fault.TOO_FEW_POINTS, worth=worth, needed=needed)
        if self.owed:
            refuse(Fault.OPENS_WITHOUT_TAKEN, self.owed)
        return replace(self, opening=Opening(in_pairs, worth))

    def _lay_off(self, step: LayOff) -> Self:
        laid, meld = self._parting_with(step.tile), self._meld_to_add_to(step.meld)
        if not (ends := meld.ends_for(step.tile, self.view.rules)):
            refuse(Fault.DOES_NOT_FIT, step.tile)
        if self.lay_offs_left(step.meld) == 0:
            refuse(Fault.TWO_A_TURN, step.tile)
        if not laid.rack:
            refuse(Fault.KEEP_ONE)
        end = ends[0] if len(ends) == 1 else LOW if step.low else HIGH
        return replace(
            laid, melds=with_item(self.melds, step.meld, meld.extended(step.tile, end, self.view.seat))
        )

    def _swap(self, step: Swap) -> Self:
        laid, meld = self._parting_with(step.tile), self._meld_to_add_to(step.meld)
        if (at := meld.swap_place(step.tile, self.view.rules)) is None:
            refuse(Fault.NO_SWAP, step.tile)
        return replace(
            laid,
            rack=(*laid.rack, meld.tiles[at]),
            melds=with_item(self.melds, step.meld, meld.swapped(step.tile, at, self.view.seat)),
            swapped_from=(*self.swapped_from, meld.laid_by[at]),
        )

    def _meld_to_add_to(self, index: int) -> Meld:
        if self.opening is None:
            refuse(Fault.OPEN_FIRST)
        if index not in range(len(self.melds)):
            refuse(Fault.NO_SUCH_MELD, meld=index)
        return self.melds[index]

    def _parting_with(self, *tiles: Tile) -> Self:
        rack = list(self.rack)
        for tile in tiles:
            if tile not in rack:
                refuse(Fault.NOT_IN_HAND, tile)
            rack.remove(tile)
        is_paid = self.owed is None or self.owed.face in faces_of(tiles)
        return replace(self, rack=tuple(rack), owed=None if is_paid else self.owed)


def refuse(fault: Fault, *tiles: Tile, **values: int) -> NoReturn:
    raise IllegalMoveError(Notice(fault, tiles, values))
