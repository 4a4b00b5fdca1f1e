"""A rack of 101 Okey: the melds and pairs that its player has arranged, and how Arrange lays it out."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple, Self

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.rack import Arranger, by_pairs, by_runs
from romi_engine.okey_common.sliding import Aim, landed, padded, slots_for
from romi_engine.okey_common.wilds import Wilds
from ..laying import Laying
from ..melds import SHORTEST, Meld, readings
from ..moves import Lay, Step, Swap
from ..solver.best import Best, most_pairs, most_points, whole_rack
from ..solver.plans import finish

COLUMNS, NARROW_COLUMNS = 16, 11
"""Two rows, or three narrow ones, hold any melds of 22 tiles, or ten pairs, with a gap after each."""


class Arranged(NamedTuple):
    """The melds and the pairs that lie side by side. Each has all its readings, the best first."""

    melds: list[list[Meld]]
    pairs: list[list[Meld]]

    @classmethod
    def of(cls, groups: Iterable[Tiles], rules: Wilds) -> Self:
        """A meld needs a gap on either side. Twins need none, but an okey pairs only among other pairs."""
        found = [_read_group(group, rules) for group in groups]
        return cls([meld for it in found for meld in it.melds], [pair for it in found for pair in it.pairs])

    @property
    def points(self) -> int:
        return sum(best.points for best, *_ in self.melds)

    @property
    def tiles(self) -> set[Tile]:
        return tiles_in(best for best, *_ in (*self.melds, *self.pairs))


@lru_cache(maxsize=4096)  # Every picture counts the rack, and a gesture changes few of its groups.
def _read_group(group: Tiles, rules: Wilds) -> Arranged:
    if len(group) >= SHORTEST and (found := readings(group, rules)):
        return Arranged([found], [])
    if all(twos := [readings(group[at : at + 2], rules) for at in range(0, len(group), 2)]):
        return Arranged([], twos)
    return Arranged([], [readings(two, rules) for two in pairwise(group) if two[0].face == two[1].face])


def tiles_in(melds: Iterable[Meld]) -> set[Tile]:
    return {tile for meld in melds for tile in meld.tiles}


def best_rack(laying: Laying, in_pairs: bool, columns: int = COLUMNS) -> Rack:
    """The rack laid out for the most points or the most pairs."""
    best, rules = _best_to_lay(laying, in_pairs), laying.view.rules
    left = (by_pairs if in_pairs else by_runs)(best.left, rules, columns)
    return laid_out(best.lay.melds, left.tiles, columns) if best.lay.melds else left


def open_rack(tiles: Tiles, rules: Wilds, in_pairs: bool, has_gaps: bool) -> Rack:
    """A rack that everyone may see, as in the demo. A small one has no room for gaps."""
    best = (most_pairs if in_pairs else most_points)(tiles, rules)
    left = by_runs(best.left, rules, COLUMNS).tiles
    return laid_out(best.lay.melds, left) if has_gaps else Rack((*chain(*best.lay.melds), *left))


def _best_to_lay(laying: Laying, in_pairs: bool) -> Best:
    """Melds that finish go before more points, and so does a taken discard that can be laid."""
    rack, rules, find = laying.rack, laying.view.rules, most_pairs if in_pairs else most_points
    if not in_pairs and (whole := _finishing_melds(laying) or whole_rack(rack, rules, laying.owed)):
        return whole
    best = find(rack, rules, laying.owed)
    return find(rack, rules) if laying.owed and laying.fault_of(best.lay) else best


def _finishing_melds(laying: Laying) -> Best | None:
    """New melds of all the tiles but one, which is an okey if it can be, since that doubles the scores."""
    plan = None if laying.view.must_take else finish(laying)
    steps = plan.laying.steps[len(laying.steps) :] if plan else ()
    melds = tuple(meld for step in steps if isinstance(step, Lay) for meld in step.melds if len(meld) > 2)
    return (
        Best(Lay(melds), 0, (plan.discard,))
        if plan and sum(map(len, melds)) == len(laying.rack) - 1 > 0
        else None
    )


def laid_out(melds: Iterable[Tiles], left: Sequence[Tile], columns: int = COLUMNS) -> Rack:
    """Each meld with a gap after it, and then the tiles that are left, which end on the lowest row."""
    rows: list[list[Tile | None]] = [[] for _ in range(slots_for(columns) // columns)]
    if columns < COLUMNS:
        # A run that is longer than a row is worth as much in two parts. Long melds need their rows first.
        parts = ((meld,) if len(meld) <= columns else (meld[:6], meld[6:]) for meld in melds)
        melds = sorted(chain(*parts), key=len, reverse=True)
    for meld in melds:
        next(row for row in rows if len(row) + len(meld) <= columns).extend([*meld, None])
    rooms = [max(0, columns - len(row)) for row in rows]
    # A place is kept for the next tile that is taken, if the upper rows can take the rest.
    rooms[-1] -= rooms[-1] > 0 and sum(rooms) > len(left)
    rest = list(left)
    for row, room in zip(rows[::-1], rooms[::-1], strict=True):
        cut = max(0, len(rest) - room)
        row.extend(rest[cut:])
        del rest[cut:]
    return Rack(tuple(chain(*(padded(Rack(tuple(row)), columns) for row in rows))))


def harmless_aim(rack: Rack, tile: Tile, rules: Wilds, columns: int = COLUMNS) -> Aim:
    """A free slot for a new tile, where it spoils no meld or pair, and if possible touches no tile."""
    slots, kept = padded(rack, slots_for(columns)), Arranged.of(rack.groups(columns), rules).tiles

    def harm(slot: int) -> tuple[int, bool, int]:
        groups = landed(rack, (tile,), Aim(slot), columns).groups(columns)
        return len(kept - Arranged.of(groups, rules).tiles), (tile,) not in groups, -slot

    return Aim(min((slot for slot, other in enumerate(slots) if other is None), key=harm))


def follow_steps(laying: Laying, steps: Sequence[Step], arranger: Arranger) -> None:
    """Take the laid tiles off the rack. An okey that is swapped lands where its tile lay."""
    slots = arranger.rack.slots
    for step in steps:
        laying = laying.then(step)
        freed = laying.rack[-1] if isinstance(step, Swap) else None
        slots = tuple(tile if tile in laying.rack or tile is None else freed for tile in slots)
    arranger.lay(Rack(slots), *steps)
