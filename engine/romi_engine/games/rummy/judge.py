"""The one judge of a turn, for people, computers, saved games and the command line alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from romi_engine.core.notices import Code, Notice, worded
from romi_engine.core.tiles import MIRROR, Face, Tile, Tiles, count_faces, faces_of
from .jokers import strayed_jokers
from .melds import SHORTEST, Table, is_valid, meld_key, meld_points, row_length
from .opening import find_opening, opening_goal
from .position import Position


class Fault(Code):
    """What can be wrong with a turn."""

    TOO_SHORT = worded(
        "too_short",
        "{tiles} is too short: a meld has three tiles or more",
        "A meld needs three tiles or more: {tiles}.",
    )
    TOO_LONG = worded(
        "too_long",
        "{tiles} is too long for a row of {limit} cells",
        "A meld must fit a row of {limit} cells: {tiles}.",
    )
    ONLY_JOKERS = worded(
        "only_jokers", "{tiles} has only jokers", "A meld needs at least one number tile: {tiles}."
    )
    BAD_MIRROR = worded(
        "bad_mirror",
        "{tiles} is not a run or group with M in the middle and its reflection after it",
        "A mirror joker stands between two sides that reflect each other: {tiles}.",
    )
    NOT_A_MELD = worded(
        "not_a_meld", "{tiles} is neither a run nor a group", "This is neither a run nor a group: {tiles}."
    )
    NOTHING_LAID = worded(
        "nothing_laid", "no tile came from the rack", "At least one tile must come from your rack."
    )
    NOT_YOUR_TILE = worded(
        "not_your_tile",
        "{tiles} came from neither the rack nor the table",
        "This came from neither the rack nor the table: {tiles}.",
    )
    TILE_MISSING = worded(
        "tile_missing", "{tiles} must stay on the table", "This must stay on the table: {tiles}."
    )
    JOKER_OWED = worded(
        "joker_owed",
        "{tiles} was taken from the table, and must be played in the same turn",
        "A joker that you take must be played in the same turn: {tiles}.",
    )
    OPENING_TOO_LOW = worded(
        "opening_too_low",
        "the opening is worth {points}, and needs {minimum}",
        "Your opening is worth {points} points, and needs {minimum}.",
    )
    NO_OPENING_MELD = worded(
        "no_opening_meld",
        "an opening needs a meld made of rack tiles alone",
        "To open, lay a meld made only of your own tiles.",
    )
    MUST_WAIT = worded(
        "must_wait",
        "{tiles} must stay as it is until the turn after the opening",
        "In your opening turn this meld must stay as it was: {tiles}.",
    )
    JOKER_OFF_POST = worded(
        "joker_off_post",
        "the frozen {tiles} left its post without being freed by a rack tile",
        "A frozen joker must go on standing for the same tile, until that tile comes from your rack.",
    )


def judge_meld(meld: Sequence[Tile], wrap: bool = False) -> Notice | None:
    """Why the tiles are no meld, or None if they are one."""
    tiles = tuple(meld)
    if is_valid(tiles, wrap):
        return None
    if len(tiles) < SHORTEST:
        return Notice(Fault.TOO_SHORT, tiles)
    if len(tiles) > row_length(wrap):
        return Notice(Fault.TOO_LONG, tiles, {"limit": row_length(wrap)})
    if all(tile.is_joker for tile in tiles):
        return Notice(Fault.ONLY_JOKERS, tiles)
    return Notice(Fault.BAD_MIRROR if MIRROR in faces_of(tiles) else Fault.NOT_A_MELD, tiles)


def judge(position: Position, after: Table) -> tuple[Notice, ...]:
    """Every fault of the turn that ends with the table `after`. A legal turn has none.

    >>> position = Position.read("r7 k2", "r4 r5 r6")
    >>> judge(position, position.read_table("r4 r5 r6 r7"))
    ()
    """
    return tuple(_faults(position, after))


def laid_tiles(position: Position, after: Table) -> Tiles:
    """The tiles of `after` beyond those that the table had. Twins count as the same."""
    return _surplus([tile for meld in after for tile in meld], position.table_tiles)


def opening_points(position: Position, after: Table) -> int:
    """What the tiles laid are worth as an opening. Counting stops once they are enough."""
    laid = count_faces(laid_tiles(position, after))
    unused, as_they_lie = laid.copy(), 0
    for meld in after:
        if count_faces(meld) <= unused:
            unused -= count_faces(meld)
            as_they_lie += meld_points(meld, position.wrap) or 0
    if as_they_lie >= opening_goal(position.opening):
        return as_they_lie
    return find_opening(laid, position.opening, position.wrap)[0]


def _faults(position: Position, after: Table) -> Iterator[Notice]:
    yield from filter(None, (judge_meld(meld, position.wrap) for meld in after))
    on_table = [tile for meld in after for tile in meld]
    if strangers := _surplus(on_table, position.table_tiles + position.rack):
        # The other rules make no sense for tiles from nowhere, and their searches would have no bound.
        yield Notice(Fault.NOT_YOUR_TILE, strangers)
        return
    missing = _surplus(position.table_tiles, on_table)
    if owed := tuple(tile for tile in missing if tile.is_joker):
        yield Notice(Fault.JOKER_OWED, owed)
    if lost := tuple(tile for tile in missing if not tile.is_joker):
        yield Notice(Fault.TILE_MISSING, lost)
    laid = laid_tiles(position, after)
    if not laid:
        yield Notice(Fault.NOTHING_LAID)
    elif not position.opened:
        yield from _opening_faults(position, after, laid)
    if position.frozen:
        strayed = strayed_jokers(position.table, after, count_faces(laid), position.wrap)
        if off_post := tuple(joker for joker in strayed if joker not in owed):
            yield Notice(Fault.JOKER_OFF_POST, off_post)


def _opening_faults(position: Position, after: Table, laid: Tiles) -> Iterator[Notice]:
    points = opening_points(position, after)
    if points < position.opening:
        yield Notice(Fault.OPENING_TOO_LOW, laid, {"points": points, "minimum": position.opening})
    elif not points:
        yield Notice(Fault.NO_OPENING_MELD, laid)
    if position.wait:
        kept = Counter(meld_key(faces_of(meld), position.wrap) for meld in after)
        for meld in position.table:
            key = meld_key(faces_of(meld), position.wrap)
            kept[key] -= 1
            if kept[key] < 0:
                yield Notice(Fault.MUST_WAIT, meld)


def _surplus(tiles: Sequence[Tile], others: Iterable[Tile]) -> Tiles:
    """The tiles whose faces `others` cannot match. Of twins, one not among `others` goes first."""
    known = set(others := list(others))
    extra: Counter[Face] = count_faces(tiles) - count_faces(others)
    surplus = []
    for tile in sorted(tiles, key=known.__contains__):
        if extra[tile.face] > 0:
            extra[tile.face] -= 1
            surplus.append(tile)
    return tuple(surplus)
