"""From a play's faces to a table of the position's own tiles, on which many melds stay as they were."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from romi_engine.core.model import Stop
from romi_engine.core.tiles import Face, Faces, Tile, Tiles, faces_of
from ..melds import Meld, Table, meld_key
from ..position import Position
from .budget import Budget, OutOfSteps
from .goal import Goal
from .search import Search

_FIRST_PASS_BUDGET, _LATER_PASSES_BUDGET = 100_000, 15_000


def match_melds(table: Table, melds: Sequence[Faces], wrap: bool) -> tuple[list[int], list[Faces]]:
    """The indexes of the table's melds that are among `melds` unchanged, and the rest of `melds`."""
    rest = list(melds)
    contents = [sorted(meld) for meld in rest]
    kept = []
    for index, meld in enumerate(table):
        faces = faces_of(meld)
        content = sorted(faces)
        if content in contents:
            at = rest.index(faces) if faces in rest else contents.index(content)
            # Only a joker can make the order of a meld matter.
            if rest[at] == faces or content[-1].number or meld_key(rest[at], wrap) == meld_key(faces, wrap):
                kept.append(index)
                del rest[at], contents[at]
    return kept, rest


def place_tiles(position: Position, melds: Sequence[Faces]) -> tuple[Table, Tiles]:
    """The table that shows these melds, and the rack tiles on it.

    A changed meld takes the place of the old one that it shares most with, and new melds come last.
    """
    kept, changed = match_melds(position.table, melds, position.wrap)
    table: list[tuple[int, Meld]] = [(index, position.table[index]) for index in kept]
    loose = {index: list(meld) for index, meld in enumerate(position.table) if index not in kept}
    wanted = [set(faces) for faces in changed]
    overlaps = [
        (-len(shared), old, new)
        for old, tiles in loose.items()
        for faces in [faces_of(tiles)]
        for new, wants in enumerate(wanted)
        if (shared := wants.intersection(faces))
    ]
    gaps: list[list[Face | None]] = [list(faces) for faces in changed]
    slots: list[dict[int, Tile]] = [{} for _ in changed]
    homes: dict[int, int] = {}
    for _, old, new in sorted(overlaps):
        homes.setdefault(new, old)
        loose[old] = _fill(gaps[new], slots[new], loose[old])
    rack = list(position.rack)
    for new, faces in enumerate(changed):
        if len(slots[new]) < len(faces):
            rack = _fill(gaps[new], slots[new], rack)
        meld = tuple([slots[new][at] for at in range(len(faces))])
        table.append((homes.get(new, len(position.table)), meld))
    table.sort(key=lambda entry: entry[0])
    staying = set(rack)
    return tuple([meld for _, meld in table]), tuple([tile for tile in position.rack if tile not in staying])


def _fill(gaps: list[Face | None], slots: dict[int, Tile], tiles: list[Tile]) -> list[Tile]:
    """Put the tiles into the gaps that want their faces, and return those that are left."""
    left = []
    for tile in tiles:
        if tile.face in gaps:
            at = gaps.index(tile.face)
            gaps[at], slots[at] = None, tile
        else:
            left.append(tile)
    return left


def tidied(position: Position, melds: list[Faces], goal: Goal, score: int, stop: Stop) -> list[Faces]:
    """A table that has the same `score` as `melds`, and keeps no fewer of the old melds."""
    tidier, indexes = _Tidier(position, melds, goal, score), range(len(position.table))
    with suppress(OutOfSteps):
        tidier.pin(indexes, Budget(_FIRST_PASS_BUDGET, stop))
        # A meld that was pinned early may have cost several others, so each broken one gets to go first.
        budget = Budget(_LATER_PASSES_BUDGET, stop)
        for index in indexes:
            if index not in tidier.kept and len(tidier.kept) < len(indexes) - 1:
                tidier.pin(dict.fromkeys([index, *reversed(indexes)]), budget)
    return tidier.melds


class _Tidier:
    """A search for a tidier table. `melds` is the best so far, and `kept` indexes the old melds on it."""

    def __init__(self, position: Position, melds: list[Faces], goal: Goal, score: int) -> None:
        self._position, self._goal, self._score = position, goal, score
        self.melds, self.kept = melds, self._kept_in(melds)
        self._hopeless: list[set[int]] = []

    def pin(self, order: Iterable[int], budget: Budget) -> None:
        """Pin each meld in turn, unless that would lower the score, as long as a tidier table may come."""
        pinned: set[int] = set()
        kept, at_best = self.kept, len(self._position.table)
        for index in order:
            trial = pinned | {index}
            if trial <= kept:
                pinned = trial
            elif (melds := self._table_around(trial, budget)) is not None:
                pinned, kept = trial, self._kept_in(melds)
                if len(kept) > len(self.kept):
                    self.melds, self.kept = melds, kept
            else:
                at_best -= 1
                if at_best <= len(self.kept):
                    return

    def _table_around(self, pinned: set[int], budget: Budget) -> list[Faces] | None:
        if any(hopeless <= pinned for hopeless in self._hopeless):
            return None
        table = self._position.table
        rest = tuple(meld for index, meld in enumerate(table) if index not in pinned)
        search = Search(replace(self._position, table=rest), budget, self._score, self._score, self._goal)
        search.run()
        if search.melds is None:
            self._hopeless.append(pinned)
            return None
        return [faces_of(table[index]) for index in sorted(pinned)] + search.melds

    def _kept_in(self, melds: list[Faces]) -> set[int]:
        return set(match_melds(self._position.table, melds, self._position.wrap)[0])
