"""The moves that a review marks though they missed no finish. Each is judged from the seat's view alone.

A move is marked if another would have made plain progress, such as one more meld, and is also worth
clearly more to a player who has counted the tiles.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from romi_engine.core.coaching import WINNING_WEIGHT
from romi_engine.core.notices import Code, for_players
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.wilds import without
from .bots.habits import plain_tiles
from .bots.outlook import Outlook
from .moves import Discard, Draw, Move, Take
from .view import View

# In units of `Outlook.worth`. A draw may help too, so a take that makes no new meld must gain more.
_CLEAR, _CLEAR_TAKE, _GREAT = 0.25, 1.0, 2.0
_OKEY_WEIGHT, _MOST_WEIGHT, _WEIGHT_A_UNIT = 3 * WINNING_WEIGHT // 5, WINNING_WEIGHT // 3, 4
_MOVES_REMEMBERED = 300
"""More than any real hand has. Without a limit, the review of an endless hand would grow ever slower."""


class Lapse(Code):
    """The kinds of oversight, as a summary counts them."""

    OKEY_THROWN = for_players("okey_thrown", "Okeys thrown away: {count}")
    SET_BACK = for_players("set_back", "Discards that set the hand back: {count}")
    TILE_LEFT = for_players("tile_left", "Useful tiles left on the pile: {count}")


class Verdict(Code):
    """What was wrong with discarding the `tile`, or with leaving it on the pile."""

    THREW_OKEY = for_players("threw_okey", "That threw away an okey, which stands for any tile.")
    GAVE_UP_WAIT = for_players("gave_up_wait", "The hand was one tile from finishing, and needed {tile}.")
    BROKE_MELD = for_players("broke_meld", "Discarding {tile} took it out of a meld.")
    BROKE_PAIR = for_players("broke_pair", "Discarding {tile} broke up a pair, with seven pairs in reach.")
    LOST_CHANCES = for_players("lost_chances", "Discarding {tile} left far fewer ways to complete the hand.")
    LEFT_OKEY = for_players("left_okey", "An okey lay on the pile, and could have been taken.")
    LEFT_WAIT = for_players("left_wait", "Taking {tile} would have left the hand one tile from finishing.")
    LEFT_MELD = for_players("left_meld", "Taking {tile} would have completed a meld.")
    LEFT_ADDITION = for_players("left_addition", "Taking {tile} would have put more tiles in melds.")
    LEFT_PAIR = for_players("left_pair", "Taking {tile} would have made one more of the seven pairs.")


class Oversight(NamedTuple):
    """The first of the `tiles` was thrown or left, and the others go with it. `spare` could have gone."""

    lapse: Lapse
    verdict: Verdict
    tiles: Tiles
    spare: Tile
    weight: int

    @property
    def better_moves(self) -> tuple[Move, ...]:
        return (Take(), Discard(self.spare)) if self.lapse is Lapse.TILE_LEFT else (Discard(self.spare),)


class _Hand(NamedTuple):
    """14 tiles, what they are worth, and what a player sees in them."""

    worth: float
    is_waiting: bool
    melds: tuple[Tiles, ...]
    in_pairs: bool
    pairs: int

    @classmethod
    def of(cls, view: View, outlook: Outlook, tiles: Tiles) -> "_Hand":
        rules, best = view.rules, view.rules.arrange(tiles)
        is_waiting, pairs = bool(outlook.waits(*rules.pack(tiles))), len(rules.as_pairs(tiles).melds)
        return cls(outlook.worth(tiles), is_waiting, best.melds, best.pairs, pairs)

    def is_ahead_of(self, other: "_Hand", tile: Tile) -> bool:
        """Whether the tile, which the other hand lacks, has brought this one plainly nearer to finishing."""
        if self.is_waiting != other.is_waiting:
            return self.is_waiting
        if not any(tile in meld for meld in self.melds):
            return False
        if self.in_pairs:
            return self.pairs > other.pairs
        return sum(map(len, self.melds)) > sum(map(len, other.melds))

    def meld_with(self, tile: Tile) -> Tiles:
        """The tile, and then the others of its meld or pair."""
        return tile, *next((without(meld, tile) for meld in self.melds if tile in meld), ())


def find_oversight(view: View, move: Move) -> Oversight | None:
    if not isinstance(move, Discard | Draw):
        return None
    # Only the tiles that have been seen matter, so a hand that goes round in circles is judged once.
    view = replace(view, history=tuple(dict.fromkeys(view.history[-_MOVES_REMEMBERED:])))
    return _in_discard(view, move.tile) if isinstance(move, Discard) else _in_draw(view)


@lru_cache(maxsize=64)
def _in_discard(view: View, tile: Tile) -> Oversight | None:
    outlook = Outlook(view)
    kept, others = _Hand.of(view, outlook, without(view.rack, tile)), _choices(view, outlook, view.rack)
    if view.rules.is_okey(tile):
        return Oversight(Lapse.OKEY_THROWN, Verdict.THREW_OKEY, (tile,), others[0][0], _OKEY_WEIGHT)
    for spare, hand in others:
        loss, tiles = hand.worth - kept.worth, hand.meld_with(tile)
        if loss >= _CLEAR and hand.is_ahead_of(kept, tile):
            verdict = Verdict.BROKE_PAIR if hand.in_pairs else Verdict.BROKE_MELD
            if hand.is_waiting and not kept.is_waiting:
                verdict = Verdict.GAVE_UP_WAIT
            return Oversight(Lapse.SET_BACK, verdict, tiles, spare, _weight(loss))
    spare, hand = others[0]
    # In a hand that has hardly begun, even a much worse discard costs next to nothing.
    if len(hand.melds) > 1 and (loss := hand.worth - kept.worth) >= _GREAT:
        return Oversight(Lapse.SET_BACK, Verdict.LOST_CHANCES, (tile,), spare, _weight(loss))
    return None


def _in_draw(view: View) -> Oversight | None:
    outlook, tile = Outlook(view), view.offered
    assert tile is not None
    held, others = _Hand.of(view, outlook, view.rack), _choices(view, outlook, (*view.rack, tile))
    if view.rules.is_okey(tile):
        return Oversight(Lapse.TILE_LEFT, Verdict.LEFT_OKEY, (tile,), others[0][0], _OKEY_WEIGHT)
    for spare, hand in others:
        gain, is_new = hand.worth - held.worth, not hand.in_pairs and len(hand.melds) > len(held.melds)
        if gain >= (_CLEAR if is_new else _CLEAR_TAKE) and hand.is_ahead_of(held, tile):
            verdict = Verdict.LEFT_MELD if is_new else Verdict.LEFT_ADDITION
            if hand.in_pairs:
                verdict = Verdict.LEFT_PAIR
            if hand.is_waiting and not held.is_waiting:
                verdict = Verdict.LEFT_WAIT
            return Oversight(Lapse.TILE_LEFT, verdict, hand.meld_with(tile), spare, _weight(gain))
    return None


def _choices(view: View, outlook: Outlook, rack: Tiles) -> list[tuple[Tile, _Hand]]:
    """Each of the seat's own tiles that could go from these 15, with the hand that it leaves, best first."""
    choices = [(tile, _Hand.of(view, outlook, without(rack, tile))) for tile in plain_tiles(view)]
    return sorted(choices, key=lambda choice: -choice[1].worth)


def _weight(worth: float) -> int:
    return max(1, min(_MOST_WEIGHT, round(_WEIGHT_A_UNIT * worth)))
