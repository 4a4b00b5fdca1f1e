"""What `romi check` says about a meld or a turn, in any game."""

from collections.abc import Iterator
from typing import NamedTuple

from romi_engine.core.notices import Notice, describe
from romi_engine.core.terminal.output import Pen
from romi_engine.core.tiles import Tiles


class Verdict(NamedTuple):
    """`tiles` are the meld, or those that the turn lays. Only a valid meld has `points`."""

    faults: tuple[Notice, ...]
    tiles: Tiles = ()
    points: int | None = None

    def for_programs(self) -> dict[str, object]:
        if self.faults:
            return {"valid": False, "reason": "; ".join(self._reasons(Pen(coloured=False)))}
        return {"valid": True} if self.points is None else {"valid": True, "points": self.points}

    def for_people(self, pen: Pen) -> Iterator[str]:
        if self.faults:
            yield pen.bad("Not valid.")
            yield from self._reasons(pen)
        elif self.points is None:
            yield f"{pen.good('Valid.')} The turn lays {pen.tiles(self.tiles)}."
        else:
            yield f"{pen.good('Valid.')} {pen.tiles(self.tiles)} is worth {self.points} points."

    def _reasons(self, pen: Pen) -> list[str]:
        return [describe(fault, pen.tiles) for fault in self.faults]
