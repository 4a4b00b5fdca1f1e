"""The two-row rack, as its player arranges it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from romi_engine.core.rack import Rack, Reach
from romi_engine.core.tiles import Tile, Tiles
from .hands import Rules
from .sliding import COLUMNS, ROWS, SLOTS, Aim, landed, padded

SMALL_COLUMNS = 10
"""The width of another seat's rack, when it is open."""
_STEPS_KEPT = 200


def by_runs(tiles: Iterable[Tile], rules: Rules) -> Rack:
    """By colour and number. A false joker lies where it counts, and okeys come last."""
    ordered = sorted(tiles, key=lambda tile: (rules.is_okey(tile), rules.face_of(tile), tile))
    colours = groupby(ordered, key=lambda tile: None if rules.is_okey(tile) else rules.face_of(tile).suit)
    return Rack.spaced((tuple(group) for _, group in colours), COLUMNS, SLOTS)


def by_pairs(tiles: Iterable[Tile], rules: Rules) -> Rack:
    """By number and then colour, with okeys last."""
    return Rack(tuple(sorted(tiles, key=lambda tile: (rules.is_okey(tile), rules.face_of(tile)[::-1], tile))))


def by_melds(tiles: Sequence[Tile], rules: Rules, columns: int = COLUMNS) -> Rack:
    """The best melds, or pairs, and then the tiles that are left over."""
    best = rules.arrange(tiles)
    return Rack.spaced([*best.melds, by_runs(best.left, rules).tiles], columns, ROWS * columns)


def in_pairs(tiles: Sequence[Tile], rules: Rules) -> Rack:
    """The pairs, each set apart, and then the single tiles."""
    best = rules.as_pairs(tiles)
    return Rack.spaced([*best.melds, by_pairs(best.left, rules).tiles], COLUMNS, SLOTS)


class Arranger:
    """One player's rack. Undo steps through how its tiles lay, and never changes which tiles it has."""

    def __init__(self, rack: Rack, face_down: Iterable[Tile] = ()) -> None:
        self.rack, self.face_down = rack, frozenset(face_down)
        self._before: list[Rack] = []
        self._after: list[Rack] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def tile_in(self, slot: int) -> Tile | None:
        return self.rack.slots[slot] if slot < len(self.rack.slots) else None

    def reached(self, tile: Tile, reach: Reach) -> Tiles:
        """The tiles that come along when one is grabbed."""
        group = next(group for group in self.rack.groups(COLUMNS) if tile in group)
        return {Reach.ONE: (tile,), Reach.RIGHTWARD: group[group.index(tile) :], Reach.MELD: group}[reach]

    def lay(self, rack: Rack) -> None:
        if rack != self.rack:
            self._before = [*self._before, self.rack][-_STEPS_KEPT:]
            self.rack, self._after = rack, []

    def undo(self) -> None:
        if self._before:
            self._after.append(self.rack)
            self.rack = self._before.pop()

    def redo(self) -> None:
        if self._after:
            self._before.append(self.rack)
            self.rack = self._after.pop()

    def hold(self, tiles: Tiles, aim: Aim | None = None) -> None:
        """Have just these tiles. A new one lands where it was aimed, or else clear of the melds."""
        for tile in tiles:
            if aim and tile not in self.rack:
                self.rack = landed(self.rack, (tile,), aim)
        self.rack, self.face_down = _holding(self.rack, tiles, None), self.face_down.intersection(tiles)
        new = [tile for tile in tiles if any(tile not in rack for rack in (*self._before, *self._after))]
        wish = self.rack.slot_of(new[0]) if new else None
        for steps in self._before, self._after:
            # An undo step that moved only a departed tile would now do nothing, so it is dropped.
            racks = [*(_holding(rack, tiles, wish) for rack in steps), self.rack]
            steps[:] = [rack for rack, _ in groupby(racks)][:-1]


def _holding(rack: Rack, tiles: Tiles, wish: int | None) -> Rack:
    slots = [tile if tile in tiles else None for tile in padded(rack)]

    def awkwardness(slot: int) -> tuple[int, int]:
        if wish is not None:
            return abs(slot // COLUMNS - wish // COLUMNS), abs(slot - wish)
        # Clear of the player's melds, and near the pile that it may go to.
        return any(slots[max(0, slot - 1) : slot + 2]), -slot

    for tile in tiles:
        if tile not in slots:
            slots[min((slot for slot in range(SLOTS) if slots[slot] is None), key=awkwardness)] = tile
    return Rack(tuple(slots))
