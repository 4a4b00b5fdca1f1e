"""The two-row rack, as its player arranges it."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from .hands import Rules

COLUMNS, ROWS = 14, 2
SLOTS = ROWS * COLUMNS
SMALL_COLUMNS = 10
"""The width of another seat's rack, when it is open."""
_STEPS_KEPT = 200


def spaced(groups: Iterable[Tiles], columns: int = COLUMNS) -> Rack:
    """Each group whole on one row, with a gap after it. If they do not fit so, there are no gaps."""
    groups = [group for group in groups if group]
    slots: list[Tile | None] = []
    for group in groups:
        room = -len(slots) % columns
        if room:
            slots += [None] * (1 if len(group) < room else room)
        slots += group
    return Rack(tuple(slots if len(slots) <= ROWS * columns else chain(*groups)))


def by_runs(tiles: Iterable[Tile], rules: Rules) -> Rack:
    """By colour and number. A false joker lies where it counts, and okeys come last."""
    ordered = sorted(tiles, key=lambda tile: (rules.is_okey(tile), rules.face_of(tile), tile))
    colours = groupby(ordered, key=lambda tile: None if rules.is_okey(tile) else rules.face_of(tile).suit)
    return spaced(tuple(group) for _, group in colours)


def by_pairs(tiles: Iterable[Tile], rules: Rules) -> Rack:
    """By number and then colour, with okeys last."""
    return Rack(tuple(sorted(tiles, key=lambda tile: (rules.is_okey(tile), rules.face_of(tile)[::-1], tile))))


def by_melds(tiles: Sequence[Tile], rules: Rules, columns: int = COLUMNS) -> Rack:
    """The best melds, or pairs, and then the tiles that are left over."""
    best = rules.arrange(tiles)
    return spaced([*best.melds, by_runs(best.left, rules).tiles], columns)


class Arranger:
    """One player's rack. Undo steps through how its tiles lay, and never changes which tiles it has."""

    def __init__(self, rack: Rack) -> None:
        self.rack = rack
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

    def move(self, tile: Tile, slot: int) -> None:
        """Put the tile in the slot. One that lies there changes places with it."""
        slots = _padded(self.rack)
        slots[self.rack.slot_of(tile)], slots[slot] = slots[slot], tile
        self.lay(Rack(tuple(slots)))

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

    def hold(self, tiles: Tiles, wish: int | None = None) -> None:
        """Have just these tiles. A new one takes the empty slot that is nearest to `wish`."""
        self.rack = _holding(self.rack, tiles, wish)
        new = [tile for tile in tiles if any(tile not in rack for rack in (*self._before, *self._after))]
        wish = self.rack.slot_of(new[0]) if new else None
        for steps in self._before, self._after:
            # An undo step that moved only a departed tile would now do nothing, so it is dropped.
            racks = [*(_holding(rack, tiles, wish) for rack in steps), self.rack]
            steps[:] = [rack for rack, _ in groupby(racks)][:-1]


def _padded(rack: Rack) -> list[Tile | None]:
    return [*rack.slots, *[None] * SLOTS][:SLOTS]


def _holding(rack: Rack, tiles: Tiles, wish: int | None) -> Rack:
    slots = [tile if tile in tiles else None for tile in _padded(rack)]

    def awkwardness(slot: int) -> tuple[int, int]:
        if wish is not None:
            return abs(slot // COLUMNS - wish // COLUMNS), abs(slot - wish)
        # Clear of the player's melds, and near the pile that it may go to.
        return any(slots[max(0, slot - 1) : slot + 2]), -slot

    for tile in tiles:
        if tile not in slots:
            slots[min((slot for slot in range(SLOTS) if slots[slot] is None), key=awkwardness)] = tile
    return Rack(tuple(slots))
