"""The search for the melds that a sequence of clicked tiles makes best."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from romi_engine.core.tiles import MIRROR, Face, Faces, Supply, Tile, Tiles, count_faces, faces_of
from romi_engine.games.rummy.editing.fitting import gathered
from romi_engine.games.rummy.melds import is_valid
from romi_engine.games.rummy.opening import melds_from

# Several jokers make thousands of melds. These bounds keep a click quick even then.
_MOST_JOKERS = 3
_MOST_MELDS = 400
_MOST_STATES = 200

_Bag = frozenset[tuple[Face, int]]
_Choice = tuple[tuple[int, int, int], tuple[Tiles, ...]]


def best_melds(own: list[Tiles], added: list[Tile], wrap: bool) -> tuple[Tiles, ...]:
    """Melds that leave out the fewest `own` tiles, then the fewest `added` ones, and change least."""
    loose = [tile for meld in own if not is_valid(meld, wrap) for tile in meld]
    settled = [tile for meld in own if is_valid(meld, wrap) for tile in meld]
    tiles = (*loose, *settled, *added)
    likely = [*own, *(gathered(some, wrap) for some in (loose, loose + added, tiles))]
    surplus = [tile for tile in tiles if tile.is_joker and tile.face != MIRROR][_MOST_JOKERS:]
    melds = chain(
        (faces_of(meld) for meld in likely if is_valid(meld, wrap)),
        islice(melds_from(count_faces(tiles) - count_faces(surplus), wrap), _MOST_MELDS),
    )
    return _Search(melds, own, added).best(tiles)[1]


def _bag(faces: Iterable[Face]) -> _Bag:
    """The faces as a set, which is much quicker to compare than a `Counter`."""
    return frozenset((face, nth) for face, count in Counter(faces).items() for nth in range(count))


class _Search:
    def __init__(self, melds: Iterable[Faces], own: list[Tiles], added: list[Tile]) -> None:
        self._own, self._guests = own, added
        self._melds: dict[_Bag, Faces] = {}
        for meld in melds:
            self._melds.setdefault(_bag(meld), meld)
        self._known: dict[Tiles, _Choice] = {(): ((0, 0, 0), ())}

    def best(self, tiles: Tiles) -> _Choice:
        if tiles not in self._known:
            self._known[tiles] = min(self._choices(tiles), key=lambda choice: choice[0])
        return self._known[tiles]

    def _choices(self, tiles: Tiles) -> Iterator[_Choice]:
        """The best that can be done with the first tile in each of its melds, and in none."""
        first, stock = (tiles[0].face, 0), _bag(faces_of(tiles))
        for bag, faces in self._melds.items():
            if first in bag and bag <= stock:
                meld = Supply(tiles).take(faces)
                (loose, added, new), melds = self.best(tuple(tile for tile in tiles if tile not in meld))
                yield (loose, added, new + (meld not in self._own)), (meld, *melds)
                if len(self._known) > _MOST_STATES:
                    return
        (loose, added, new), melds = self.best(tiles[1:])
        is_guest = tiles[0] in self._guests
        yield (loose + (not is_guest), added + is_guest, new), melds
