"""The small neural network that says what a choice is worth."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple


class Network(NamedTuple):
    """One layer of `units`. Each has a weight for each trait, and then the weight of its own output."""

    units: Sequence[Sequence[float]]

    def outputs(self, traits: Sequence[float]) -> list[float]:
        # `fsum` and a division round alike on every platform and Python, which `sum` and `tanh` do not.
        totals = [fsum(map(mul, unit, traits)) for unit in self.units]
        return [total / (1 + abs(total)) for total in totals]

    def worth(self, traits: Sequence[float]) -> float:
        return fsum(map(mul, [unit[-1] for unit in self.units], self.outputs(traits)))
