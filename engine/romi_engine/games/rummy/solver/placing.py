"""From melds of faces to a table of the position's own tiles, which stay with their old neighbours."""

from collections.abc import Sequence

from romi_engine.core.tiles import Face, Faces, Tile, Tiles, faces_of
from ..melds import Meld, Table, meld_key
from ..position import Position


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
