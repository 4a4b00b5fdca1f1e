"""What a review has found so far, and its summary."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .coaching import Consequence, Finding, Moment, Plays, Reviewer, is_much_the_same
from .model import Stop

MOST_HIGHLIGHTS = 3


class Examined(NamedTuple):
    """All that there is to say of one turn."""

    is_play: bool
    finding: Finding | None
    consequence: Consequence | None


def examine(reviewer: Reviewer, moments: Sequence[Moment], index: int, stop: Stop) -> Examined:
    moment = moments[index]
    return Examined(reviewer.is_play(moment), reviewer.find(moment, stop), reviewer.consequence(index, stop))


class Examination:
    """The results for the turns of a game, by their moments. The `unproved` could not be checked in full."""

    def __init__(self, moments: Sequence[Moment], turns: Sequence[int]) -> None:
        self._moments, self.waiting = moments, list(turns)
        self.findings: dict[int, Finding] = {}
        self.consequences: dict[int, Consequence] = {}
        self.unproved: set[int] = set()
        self._made: set[int] = set()

    @property
    def marks(self) -> set[int]:
        return {*self.findings, *self.consequences}

    @property
    def ways_out(self) -> int:
        """How many were missed."""
        return sum(finding.way_out for finding in self.findings.values())

    def add(self, results: Mapping[int, Examined]) -> None:
        """Take in the results for the first of the `waiting` turns."""
        del self.waiting[: len(results)]
        for index, (is_play, finding, consequence) in results.items():
            if is_play:
                self._made.add(index)
            if finding and not finding.exact:
                self.unproved.add(index)
            if finding and (finding.exact or finding.tiles):
                self.findings[index] = finding
            if consequence:
                self.consequences[index] = consequence

    def plays(self, seat: int) -> Plays:
        own = {index for index in (*self._made, *self.findings) if self._moments[index].seat == seat}
        missed = {at: found.tiles for at, found in self.findings.items() if found.is_miss and at in own}
        return Plays.of(own & self._made, missed)

    def highlights(self) -> list[tuple[int, Finding | Consequence]]:
        """The turns most worth a look, the weightiest first. A play that stayed on offer counts once."""
        remarks: list[tuple[int, Finding | Consequence]] = [
            *self.findings.items(),
            *self.consequences.items(),
        ]
        chosen: dict[int, Finding | Consequence] = {}
        for index, remark in sorted(remarks, key=lambda each: (-each[1].weight, each[0])):
            if len(chosen) == MOST_HIGHLIGHTS or not remark.weight:
                break
            alike = (it for it in chosen.values() if type(it) is type(remark))
            if index not in chosen and not any(is_much_the_same(remark.tiles, it.tiles) for it in alike):
                chosen[index] = remark
        return list(chosen.items())
