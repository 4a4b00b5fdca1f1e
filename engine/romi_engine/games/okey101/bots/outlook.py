"""What Normal expects of a hand, from the tiles that it has seen. All figures are points or probabilities."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, combinations
from math import erf, exp, prod, sqrt

from romi_engine.core.tiles import COLOURS, FALSE_JOKER, NUMBER_FACES, NUMBERS, Face, Faces, Tile, Tiles
from romi_engine.okey_common.dealing import SEATS, tile_set
from romi_engine.okey_common.wilds import without
from ..laying import Laying
from ..melds import Kind
from ..moves import Discard
from ..scoring import NEVER_OPENED, TIMES_FOR_MELDS, TIMES_FOR_PAIRS
from ..solver.best import most_points, points_with_one_more
from ..solver.packing import OKEY, written
from ..view import View, visible_tiles

_FINISHES = (0.0, 0.39, 0.17, 0.11, 0.04, 0.016, 0.009)
"""How often an open seat with so many tiles finishes in its next turn."""
_FINISHES_OTHERWISE = 0.004
_TILES_A_TURN = 1.5
"""A turn brings a tile from the deck, and the offer of a discard."""
_LATE_MELDS, _LATE_PAIRS = 25, 100
"""What a seat scores if it opens later in the hand."""
_STAYS_A_TURN = 0.78
"""The share of an open rack's points that is still there a turn later."""
_OPENS_WITH_A_POINT, _OPENS_WITH_A_PAIR = 0.025, 0.08
"""How often a discard that makes a meld opens, for each point of its number, and one that makes a pair."""
_WORTH_OF_OPENING, _WORTH_OF_A_TILE, _WORTH_OF_FINISHING = 90, 10, 150
_STILL_WANTED, _NEAR_UNWANTED = 0.3, 0.6
"""How likely a seat is to hold a face that it has discarded, or one that goes with it, against any other."""


@cache
def companions(face: Face) -> tuple[Faces, ...]:
    """Each two faces that make a meld with this one."""
    colour, number = face
    runs = ([number + step for step in steps] for steps in ((-2, -1), (-1, 1), (1, 2)))
    in_runs = [tuple(Face(colour, it) for it in run) for run in runs if all(it in NUMBERS for it in run)]
    return (*in_runs, *combinations([Face(other, number) for other in COLOURS if other != colour], 2))


class Outlook:
    """The hand as one seat counts it, in the middle of its turn."""

    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.rules
        hidden = set(tile_set()).difference(visible_tiles(view))
        self.unseen = Counter([written(tile, self._rules) for tile in sorted(hidden)])
        self._hidden = len(hidden)
        self.turns = view.deck_size // SEATS
        """How many more turns the deck is sure to last for."""
        self._opponents = [seat for seat in range(SEATS) if seat not in view.options.side_of(view.seat)]
        self.rivalry = 1 if view.options.partners else 1 / len(self._opponents)
        """What a point of one opponent's is worth, against one's own."""

    @cached_property
    def danger(self) -> float:
        """The chance that this rack is counted before the seat's next turn. A partner's finish spares it."""
        if not self.turns:
            return 1.0
        view = self._view
        sizes = (view.rack_sizes[seat] for seat in self._opponents)
        return 1 - prod(1 - (_FINISHES[n] if n < len(_FINISHES) else _FINISHES_OTHERWISE) for n in sizes)

    def score_when_open(self, points: int, in_pairs: bool) -> float:
        """The score to expect with so many points on the rack."""
        return (1 + in_pairs) * points * (self.danger + (1 - self.danger) * _STAYS_A_TURN**self.turns)

    def scores_unopened(self, rack: Tiles, discards: Iterable[Tile]) -> dict[Tile, float]:
        """The score to expect after each discard, for a seat that goes on collecting melds and pairs."""
        view, rules = self._view, self._rules
        if not view.deck_size:
            return dict.fromkeys(discards, NEVER_OPENED)
        now, held = most_points(rack, rules), {written(tile, rules) for tile in rack}
        loose = Counter([written(tile, rules) for tile in now.left])
        distant = {face: self._distant_points(face, held) for face in loose if face != OKEY}
        helpful = {
            self._tile_of(face): copies
            for face, copies in self.unseen.items()
            if face == OKEY or any(_are_within_reach(two, held) for two in companions(face))
        }
        with_one_more = points_with_one_more(rack, rules, tuple(helpful))
        scores = {}
        for tile in discards:
            face, kept = written(tile, rules), without(rack, tile)
            points = now.worth if face in loose else most_points(kept, rules).worth
            gains = [
                (worth - points, helpful[more])
                for more, (worth, left) in with_one_more.items()
                if worth > points and face in left
            ]
            later = sum(distant.values()) - (distant.get(face, 0) if loose[face] == 1 else 0)
            melds = self._chance_of_gaining(view.needed(in_pairs=False) - points, gains, later)
            pairs = (1 - melds) * self._chance_of_pairs(kept)
            saved = melds * (NEVER_OPENED - _LATE_MELDS) + pairs * (NEVER_OPENED - _LATE_PAIRS)
            scores[tile] = NEVER_OPENED - saved * (1 - self.danger if self.turns else 1)
        return scores

    def chance_of_laying(self, laying: Laying, tile: Tile) -> float:
        """How likely an open seat is to lay that tile before the hand ends."""
        face = self._rules.face_of(tile)
        others = {written(other, self._rules) for other in without(laying.rack, tile)}
        outs = {face} if laying.may_lay_pairs else set()
        if laying.may_lay_melds:
            outs.update(out for two in companions(face) for one, out in (two, two[::-1]) if one in others)
        copies = sum(self.unseen[out] for out in outs)
        # Whoever holds the tile between this one and a run will lay it off, once that seat is open.
        copies += SEATS * sum(self.unseen[link] for link in _links(laying, face))
        return 1 - exp(-self._tiles_to_come * copies / self._hidden)

    def cost_of_feeding(self, tile: Tile) -> float:
        """What it is likely to cost that the next seat may take this discard."""
        view, face = self._view, self._rules.face_of(tile)
        if not view.deck_size:
            return 0
        holds = self._next_holds
        meld = 1 - prod(1 - holds[one] * holds[other] for one, other in companions(face))
        if opening := view.openings[view.after]:
            size, pairs_are_laid = (
                view.rack_sizes[view.after],
                any(it and it.in_pairs for it in view.openings),
            )
            by_meld = 0 if opening.in_pairs else meld * _worth_of_laying(2, size)
            return self.rivalry * (by_meld + pairs_are_laid * holds[face] * _worth_of_laying(1, size))
        with_melds, with_pairs = meld * _OPENS_WITH_A_POINT * face.number, holds[face] * _OPENS_WITH_A_PAIR
        fine = (
            view.options.coffee_house
            * face.number
            * (TIMES_FOR_MELDS * with_melds + TIMES_FOR_PAIRS * with_pairs)
        )
        return self.rivalry * _WORTH_OF_OPENING * (with_melds + with_pairs / 2) + fine

    def chance_of_swap(self, stands_for: Face, in_group: bool) -> float:
        """How likely an opponent is to swap an okey that is laid for that face."""
        view = self._view
        if not view.deck_size:
            return 0
        reach = sum(
            (view.rack_sizes[seat] + self.turns) * (1 if view.openings[seat] else 0.5)
            for seat in self._opponents
        )
        chance = 1 - (1 - min(1, reach / self._hidden)) ** self.unseen[stands_for]
        return chance * chance if in_group else chance

    @property
    def _tiles_to_come(self) -> float:
        """Each discard that is taken makes the deck last longer."""
        return _TILES_A_TURN * (self.turns + self._view.deck_size % SEATS / (2 * SEATS))

    @cached_property
    def _next_holds(self) -> dict[Face, float]:
        """How likely the next seat is to hold each face."""
        view = self._view
        share = min(1, view.rack_sizes[view.after] / self._hidden)
        thrown = {
            self._rules.face_of(past.move.tile)
            for past in view.history
            if past.seat == view.after and isinstance(past.move, Discard)
        }
        holds = {face: 1 - (1 - share) ** self.unseen[face] for face in NUMBER_FACES}
        for face in sorted(thrown):
            holds[face] *= _STILL_WANTED
            for other in set(chain(*companions(face))):
                holds[other] *= _NEAR_UNWANTED
        return holds

    def _distant_points(self, face: Face, held: set[Face]) -> float:
        """The points to expect from melds of this face with two tiles that are both still to come."""
        each = self.turns * (self.turns + 1) / self._hidden**2
        twos = (two for two in companions(face) if held.isdisjoint(two))
        return sum(
            each * self.unseen[a] * self.unseen[b] * (face.number + a.number + b.number) for a, b in twos
        )

    def _chance_of_pairs(self, rack: Sequence[Tile]) -> float:
        counts = Counter([written(tile, self._rules) for tile in rack])
        okeys = counts.pop(OKEY, 0)
        twins = self.unseen[OKEY] + sum(self.unseen[face] for face, count in counts.items() if count == 1)
        pairs = okeys + sum(count > 1 for count in counts.values())
        return self._chance_of_gaining(self._view.needed(in_pairs=True) - pairs, [(1, twins)])

    def _chance_of_gaining(self, lacking: float, gains: Sequence[tuple[int, int]], bonus: float = 0) -> float:
        """How likely the tiles to come are to bring what is lacking, given each gain and its unseen copies.

        The number of useful tiles is taken as Poisson's, and the sum of their gains as normal. The `bonus` is
        expected on top, but is never enough alone.
        """
        if lacking <= 0:
            return 1
        if not (useful := sum(copies for _, copies in gains)):
            return 0
        lacking = max(1, lacking - bonus)
        mean = sum(min(gain, lacking) * copies for gain, copies in gains) / useful
        variance = sum((min(gain, lacking) - mean) ** 2 * copies for gain, copies in gains) / useful
        expected = self._tiles_to_come * useful / self._hidden
        chance, at_least, exactly, before = 0.0, 1.0, exp(-expected), 0.0
        for count in range(1, self.turns + 2):
            at_least, exactly = at_least - exactly, exactly * expected / count
            enough = (1 + erf((count * mean - lacking + 0.5) / sqrt(2 * count * variance + 0.01))) / 2
            chance, before = chance + at_least * (enough - before), enough
        return chance

    def _tile_of(self, face: Face) -> Tile:
        """A third copy, which stands for the tile that may come."""
        shown = self._rules.okey if face == OKEY else FALSE_JOKER if face == self._rules.okey else face
        return Tile(shown, copy=2)


def _worth_of_laying(tiles: int, rack_size: int) -> float:
    """What it is worth to an open seat to lay a discard with so many of its own tiles."""
    kept = rack_size - tiles - 1
    return 0 if kept < 0 else _WORTH_OF_A_TILE * tiles + _WORTH_OF_FINISHING / (1 + kept) ** 1.5


def _are_within_reach(two: Faces, held: set[Face]) -> bool:
    return sum(face in held for face in two) + (OKEY in held) >= len(two)


def _links(laying: Laying, face: Face) -> Iterator[Face]:
    """The faces that alone lie between this one and a run on the table."""
    for meld in laying.melds:
        if meld.kind is Kind.RUN and meld.colour is face.suit:
            if face.number == meld.number - 2:
                yield Face(face.suit, face.number + 1)
            elif face.number == meld.number + len(meld.tiles) + 1:
                yield Face(face.suit, face.number - 1)
