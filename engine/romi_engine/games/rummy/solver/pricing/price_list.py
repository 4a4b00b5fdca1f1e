"""One task's prices, in the forms that the counters of its states need."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, HIGHEST, JOKER, MIRROR, Face, Suit
from ...melds import Kind
from .. import state as s
from ..runs import open_runs
from ..task import Task
from .meld_graph import MeldGraph, Stock
from .prices import Prices

_HOPELESS = 1 << 40
"""The price, in parts, of a run that cannot be finished or a mirror that cannot be made."""

_PLACES = range(HIGHEST + 3)


class Memo(dict[int, int]):
    """A function's results, each worked out when it is first looked up."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, key: int) -> int:
        result = self[key] = self._function(key)
        return result


class PriceList:
    """One task's prices. `tiles` is the least waste that each place adds, by the colour that places it.

    Groups have no colour, and place 0 is the end. A state counts free jokers and due mirrors itself.
    """

    def __init__(self, task: Task, graph: MeldGraph, prices: Prices) -> None:
        self._graph, self._prices = graph, Counter(prices)
        self._in_order = [prices[stock.name] for stock in graph.stocks]
        self._ends = graph.dearest_ends(self._in_order)
        self._pad = max([prices[joker] for joker in (JOKER, DOUBLE, CHANGE) if joker in prices], default=0)
        self._free_mirror = [0 for _ in _PLACES]
        self._due_mirror = [self._free_mirror] * len(COLOURS)
        self._held_change = [0 for _ in _PLACES]
        self._own: dict[tuple[Suit, int, int], Memo] = {}
        self.shared = [Memo(partial(self._shared_price, place)) for place in _PLACES]
        """By place, and by a state's shared counters: its waste, and the price of the jokers left."""
        self.tiles: Counter[tuple[int, Suit | None]] = Counter()
        for stock in graph.stocks:
            self._enter(stock, task)

    def own(self, colour: Suit, next_place: int, place: int) -> Memo:
        """Maps a colour's counters to the price of its tiles set aside, less its runs' dearest ends."""
        key = colour, next_place, place
        return self._own.setdefault(key, Memo(partial(self._own_price, *key)))

    def _enter(self, stock: Stock, task: Task) -> None:
        name, least, most, value = stock
        price = self._prices[name]
        if isinstance(name, Face):
            # A tile that may stay on the rack adds its value, if that is less than its price.
            saving = min(0, value * s.PARTS - price) * (most - least)
            self.tiles[name.number, name.suit] += saving + (0 if name.is_joker else price * most)
            if name == MIRROR:
                ceiling = max(price, value * s.PARTS) if most > least else _HOPELESS
                self._free_mirror = [min(later, ceiling) for later in self._mirror_prices(stock)]
            return
        (joker, kind, duty), place = task.posts[name]
        if kind is Kind.GROUP or joker == CHANGE:
            self.tiles[place, None] += price * most
            if joker == CHANGE:
                self._held_change[place] = price
        elif isinstance(duty, int):
            self._due_mirror[duty] = self._mirror_prices(stock)
        else:
            self.tiles[place, duty[0].suit] += price * most

    def _mirror_prices(self, stock: Stock) -> list[int]:
        """What an unused M costs at each place. It costs more once the best places for a mirror are past."""
        melds = self._graph.dearest_mirrors(stock, self._in_order)
        later = ([price for start, price in melds if start >= place] for place in _PLACES)
        return [self._prices[stock.name] - max(prices, default=-_HOPELESS) for prices in later]

    def _shared_price(self, place: int, counters: int) -> int:
        left, prices = s.jokers_left(counters), self._prices
        # A joker that pads a short run is spent, but its kind is not chosen yet.
        pads = left.plain + left.double + left.change - (s.FULL - s.read(counters, s.SPENT))
        return (
            s.waste_of(counters) * s.PARTS
            + left.plain * prices[JOKER]
            + left.double * prices[DOUBLE]
            + left.change * prices[CHANGE]
            + left.mirror * self._free_mirror[place]
            - pads * self._pad
            - s.read(counters, s.CHANGES_HELD) * self._held_change[place]
        )

    def _own_price(self, colour: Suit, next_place: int, place: int, counters: int) -> int:
        nodes = [self._graph.nodes.get((next_place, colour, run)) for run in open_runs(counters & s.RUN_BITS)]
        return (
            s.read(counters, s.GROUPED) * self._prices[Face(colour, (place - 1) % HIGHEST + 1)]
            + s.read(counters, s.CARRIED) * self._prices[Face(colour, 1)]
            + s.read(counters, s.MIRRORS_DUE) * self._due_mirror[colour][place]
            + sum([-self._ends[node] if node else _HOPELESS for node in nodes])
        )
