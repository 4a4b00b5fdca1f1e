"""Every meld that a task allows, as the paths of a graph. There are far too many melds to list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from romi_engine.core.tiles import (
    CHANGE,
    COLOURS,
    DOUBLE,
    HIGHEST,
    JOKER,
    MIRROR,
    NUMBER_FACES,
    NUMBERS,
    Face,
    Suit,
)
from ...melds import Kind
from ..groups import group_post, group_shapes
from ..runs import Phase, Piece, Run, run_choices
from ..state import JokerCounters
from ..task import Task

Uses = tuple[int, ...]
"""The stocks that a meld or a part of one takes from, by their indexes, once for each tile."""

_Edge = tuple[int, int]
"""The index of what a meld takes next, and the node that this leads to."""

_END = 0
_JOKERS = (JOKER, DOUBLE, CHANGE, MIRROR)


class Stock(NamedTuple):
    """Like tiles, of which `least` to `most` are used, and each other one wastes its `value`.

    `name` is their face or, for frozen jokers, the first index of their post in the task.
    """

    name: Face | int
    least: int
    most: int
    value: int


class MeldGraph:
    """A graph whose nodes are open runs, and whose edges are what they take next. A group is one edge.

    A short run may end by taking jokers as pads, as in the sweep. A path does not count the jokers that it
    has taken, so it may take more than there are. That makes the bound a little lower, and never wrong.
    """

    def __init__(self, task: Task) -> None:
        self._task = task
        self.stocks = list(_stocks(task))
        self._index = {stock.name: index for index, stock in enumerate(self.stocks)}
        self._uses: dict[Uses, int] = {}
        self._pieces: dict[tuple[int, Suit, Piece, bool], list[int]] = {}
        self.nodes: dict[tuple[int, Suit, Run], int | None] = {}
        """Each open run's node, or None if it can never be finished."""
        self._edges: list[list[_Edge]] = [[]]
        places = range(1, HIGHEST + task.wrap + 1)
        starts = [(place, self._run_edges(place, colour, None)) for place in places for colour in COLOURS]
        starts += [(number, self._group_edges(number)) for number in NUMBERS]
        self._starts = [(place, edges) for place, edges in starts if edges]
        self.size = sum(map(len, self._edges)) + sum(len(edges) for _, edges in starts)

    def dearest_ends(self, prices: Sequence[int]) -> list[int]:
        """For each node, the highest price of the tiles that could finish its run."""
        return self._dearest_ends(self._priced_uses(prices))

    def dearest_mirrors(self, stock: Stock, prices: Sequence[int]) -> list[tuple[int, int]]:
        """For each way to begin a mirror with one of these Ms, its place and its highest possible price."""
        taken, index = self._priced_uses(prices), self._index[stock.name]
        ends, with_mirror = self._dearest_ends(taken), [index in uses for uses in self._uses]
        starts = ((place, use, node) for place, edges in self._starts for use, node in edges)
        return [(place, taken[use] + ends[node]) for place, use, node in starts if with_mirror[use]]

    def dear_melds(self, prices: Sequence[int]) -> list[Uses]:
        """The dearest meld from each start, where its price is above 0."""
        taken, uses = self._priced_uses(prices), list(self._uses)
        ends = self._dearest_ends(taken)

        def dearest_path(edges: list[_Edge]) -> Uses:
            _, use, node = max([(taken[use] + ends[node], use, node) for use, node in edges])
            return uses[use] + (dearest_path(self._edges[node]) if node else ())

        return [
            dearest_path(edges)
            for _, edges in self._starts
            if max([taken[use] + ends[node] for use, node in edges]) > 0
        ]

    def _priced_uses(self, prices: Sequence[int]) -> list[int]:
        price = prices.__getitem__
        return [sum(map(price, uses)) for uses in self._uses]

    def _dearest_ends(self, taken: list[int]) -> list[int]:
        ends = [0]
        # A node is numbered after all those that it leads to.
        for edges in self._edges[1:]:
            ends.append(max([taken[use] + ends[node] for use, node in edges]))
        return ends

    def _node(self, place: int, colour: Suit, run: Run) -> int | None:
        key = place, colour, run
        if key not in self.nodes:
            edges = self._run_edges(place, colour, run)
            self.nodes[key] = len(self._edges) if edges else None
            if edges:
                self._edges.append(edges)
        return self.nodes[key]

    def _run_edges(self, place: int, colour: Suit, run: Run | None) -> list[_Edge]:
        edges: list[_Edge] = []
        if run and run.phase is Phase.TURNING:
            turned = run._replace(phase=Phase.OPEN)
            nodes = [self._node(place, other, turned) for other in COLOURS if other != colour]
            return [(use, node) for use in self._ways([]) for node in nodes if node]
        room = min(HIGHEST + self._task.wrap + 1 - place, 2)
        for _, (before, piece, after) in run_choices(run, room, lavish=True, pads=True):
            if after is None:
                edges += [(use, _END) for use in self._pads(before.need if before else 0)]
            elif (ways := self._piece(place, colour, piece, after.mirror and not before)) and (
                node := self._node(place + 1, colour, after)
            ):
                edges += [(use, node) for use in ways]
                if not (after.need or after.mirror or None in piece):
                    # The sweep has this run too, since it mostly wants a tile after a joker.
                    self._node(place + 1, colour, after._replace(need=1))
        return edges

    def _piece(self, place: int, colour: Suit, piece: Piece, begins_mirror: bool) -> list[int]:
        key = place, colour, piece, begins_mirror
        if key not in self._pieces:
            tile = Face(colour, (place - 1) % HIGHEST + 1)
            choices = [self._in_run(joker, place, colour) if joker else [tile] for joker in piece]
            self._pieces[key] = self._ways(
                [*choices, self._in_run(MIRROR, 0, colour)] if begins_mirror else choices
            )
        return self._pieces[key]

    def _in_run(self, joker: Face, place: int, colour: Suit) -> list[Face | int]:
        """The free joker, and each frozen one that would hold its post there."""
        names: list[Face | int] = [joker]
        for index, ((frozen, kind, duty), at) in enumerate(self._task.posts):
            if (frozen, kind, at) == (joker, Kind.RUN, place) and (
                joker == CHANGE or colour == (duty if isinstance(duty, int) else duty[0].suit)
            ):
                names.append(index)
        return names

    def _pads(self, count: int) -> list[int]:
        pads = combinations_with_replacement((JOKER, DOUBLE, CHANGE), count)
        return [use for jokers in pads for use in self._ways([[joker] for joker in jokers])]

    def _group_edges(self, number: int) -> list[_Edge]:
        task = self._task
        posts = {
            index: group_post(post)
            for index, (post, place) in enumerate(task.posts)
            if post.kind is Kind.GROUP and place == number
        }
        frozen = [joker for joker, _ in posts.values()]
        usable = task.jokers._replace(change=0).plus(JokerCounters(*map(frozen.count, _JOKERS)))
        red, yellow, blue, black = (row[number] for row in task.most[: len(COLOURS)])
        uses: list[int] = []
        for _, tiles, _, jobs in group_shapes(usable, tuple(posts.values())):
            if tiles[0] <= red and tiles[1] <= yellow and tiles[2] <= blue and tiles[3] <= black:
                faces = [[Face(colour, number)] for colour in COLOURS for _ in range(tiles[colour])]
                jokers: list[list[Face | int]] = [
                    [job[0], *(index for index in posts if posts[index] == job)] for job in jobs
                ]
                uses += self._ways([*faces, *jokers])
        return [(use, _END) for use in dict.fromkeys(uses)]

    def _ways(self, choices: Iterable[Sequence[Face | int]]) -> list[int]:
        """Each way to take one tile for every choice from the stocks that it names."""
        index, stocks = self._index, self.stocks
        return [
            self._uses.setdefault(tuple(sorted(uses)), len(self._uses))
            for uses in product(*[[index[name] for name in names if name in index] for names in choices])
            if all(uses.count(stock) <= stocks[stock].most for stock in uses)
        ]


def _stocks(task: Task) -> Iterator[Stock]:
    for face in *NUMBER_FACES, *_JOKERS:
        suit, number = face
        if most := task.most[suit][number]:
            # The sweep trusts that a J, D or C that it has left over will fit somewhere.
            may_be_spare = face.is_joker and face != MIRROR
            yield (
                Stock(face, 0, most, 0)
                if may_be_spare
                else Stock(face, task.least[suit][number], most, task.values[number])
            )
    for post, count in Counter(task.posts).items():
        yield Stock(task.posts.index(post), count, count, 0)
