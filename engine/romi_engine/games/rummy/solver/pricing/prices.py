"""The prices that give a task its highest bound.

They are the dual of the linear program in which melds may be laid in fractions. Melds join that program only
when the prices so far make them worth it, which is known as column generation.
"""

from math import floor

from romi_engine.core.tiles import Face
from ..budget import Budget
from ..flipping import OPPOSITES
from ..state import PARTS
from .meld_graph import MeldGraph, Stock
from .simplex import Column, Simplex

Prices = dict[Face | int, int]
"""A price for each stock, by its name, in `PARTS` of one unit of waste."""

_STEPS_A_PIVOT, _EDGES_A_STEP, _MOST_ROUNDS = 40, 12, 200

# What it costs the program to leave out a tile that must be used, in units of the dearest tile.
_MISSING = 20

# A joker that is not needed earns a little. Otherwise, where no tile need be wasted, all prices would be 0,
# and would not tell the sweep that it is spending a joker that a later number needs.
_SPARED = 0.05


def best_prices(graph: MeldGraph, budget: Budget) -> Prices:
    """Prices under which no meld costs more than 0. That holds exactly, however the floats were rounded."""
    simplex, leftovers = _start(graph.stocks)
    for _ in range(_MOST_ROUNDS):
        budget.spend(graph.size // _EDGES_A_STEP)
        melds = [Column(meld) for meld in graph.dear_melds(_in_parts(simplex.prices))]
        if not (columns := simplex.gainful(melds + leftovers)):
            break
        while columns:
            budget.spend(_STEPS_A_PIVOT)
            simplex.enter(columns[0])
            melds = [column for column in columns[1:] if column not in leftovers]
            columns = simplex.gainful(melds + leftovers)
    prices = _in_parts(simplex.prices)
    excess = max((sum(prices[stock] for stock in meld) for meld in graph.dear_melds(prices)), default=0)
    return {stock.name: price - excess for stock, price in zip(graph.stocks, prices, strict=True)}


def flipped_prices(prices: Prices, wrap: bool) -> Prices:
    """The same prices, for the task with its numbers in reverse."""
    opposite = OPPOSITES[wrap]
    return {
        name if isinstance(name, int) else opposite.get(name, name): price for name, price in prices.items()
    }


def _start(stocks: list[Stock]) -> tuple[Simplex, list[Column]]:
    """The program with no meld laid, and its columns for the tiles that are left over."""
    unit = max(stock.value for stock in stocks) or 1
    basis, amounts, leftovers, at_most = [], [], [], set()
    for row, (_, least, most, value) in enumerate(stocks):
        on_rack = Column((row,), value or -_SPARED, most - least)
        missing = Column((row,), _MISSING * unit)
        leftovers += [on_rack] * (most > least) + [missing] * (least > 0)
        basis.append(missing if least else on_rack)
        amounts.append(least or most)
        if most > least > 0:
            at_most.add(on_rack)
    return Simplex(basis, amounts, at_most), leftovers


def _in_parts(prices: list[float]) -> list[int]:
    return [floor(price * PARTS) for price in prices]
