"""The revised simplex method, for the one kind of linear program that the prices come from.

No library's is used, since those are tens of megabytes, and may break ties differently on another machine.
Sums of floats go through `fsum`, because `sum` rounds them differently from Python 3.12 on.
"""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

_TOLERANCE, _NOISE = 1e-7, 1e-11


class Column(NamedTuple):
    """A variable from 0 to `most`. Each unit of it adds its `cost`, and 1 to each of the `rows` listed."""

    rows: tuple[int, ...]
    cost: float = 0
    most: float = inf


class Simplex:
    """A linear program: lower the cost while each row keeps its sum. `prices` are the dual values."""

    def __init__(self, basis: list[Column], amounts: Sequence[float], at_most: set[Column]) -> None:
        """`basis` has a unit column for each row. The columns in `at_most` start at their upper bounds."""
        size = len(basis)
        self._basis, self._at_most = basis, at_most
        # Slightly unequal amounts keep the method from going round in circles on ties.
        self._amounts = [amount - 1e-6 * (1 + row * 61 % 67 / 67) for row, amount in enumerate(amounts)]
        self._inverse = [[float(row == column) for row in range(size)] for column in range(size)]
        self.prices = [float(column.cost) for column in basis]

    def gainful(self, columns: Sequence[Column]) -> list[Column]:
        """The columns whose change would lower the cost, the most promising first."""
        price, at_most = self.prices.__getitem__, self._at_most
        gains = []
        for column in columns:
            rows, cost, most = column
            gain = fsum(map(price, rows)) - cost
            if most != inf and column in at_most:
                gain = -gain
            if gain > _TOLERANCE:
                gains.append((-gain / sqrt(len(rows)), column))
        return [column for _, column in sorted(gains)]

    def enter(self, column: Column) -> None:
        """Move the column away from its bound, until it or a column of the basis meets one."""
        rates = list(map(fsum, zip(*[self._inverse[row] for row in column.rows], strict=True)))
        sign = -1 if column in self._at_most else 1
        step, leaving = column.most, None
        for index, rate in enumerate(rates):
            if abs(rate) > _TOLERANCE:
                bound = 0 if rate * sign > 0 else self._basis[index].most
                if (room := (self._amounts[index] - bound) / rate * sign) < step:
                    step, leaving = room, index
        change = sign * step
        self._amounts = [amount - change * rate for amount, rate in zip(self._amounts, rates, strict=True)]
        if leaving is None:
            self._at_most ^= {column}
            return
        if rates[leaving] * sign < 0:
            self._at_most.add(self._basis[leaving])
        self._at_most.discard(column)
        self._basis[leaving], self._amounts[leaving] = column, step if sign > 0 else column.most - step
        self._pivot(leaving, rates, fsum(map(self.prices.__getitem__, column.rows)) - column.cost)

    def _pivot(self, leaving: int, rates: list[float], gain: float) -> None:
        others = [
            (index, rate) for index, rate in enumerate(rates) if abs(rate) > _NOISE and index != leaving
        ]
        for row, entries in enumerate(self._inverse):
            if abs(entries[leaving]) > _NOISE:
                share = entries[leaving] = entries[leaving] / rates[leaving]
                self.prices[row] -= gain * share
                for index, rate in others:
                    entries[index] -= rate * share
