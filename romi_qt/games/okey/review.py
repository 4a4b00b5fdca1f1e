"""A hand of Okey under review."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from romi_engine.core.game import Stop
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.okey.advice import missed_finish
from romi_engine.games.okey.dealing import HAND_SIZE
from romi_engine.games.okey.hands import Rules
from romi_engine.games.okey.moves import Discard, Finish
from romi_qt.coach.review.history import Moment
from romi_qt.coach.review.reviewer import Finding
from romi_qt.games.okey.table import OkeyTable
from romi_qt.games.okey.words import move_text
from romi_qt.language import tr
from romi_qt.words import face_name


class OkeyReviewer:
    """The hand is seen from the seat `near`."""

    def __init__(self, table: OkeyTable, moments: Sequence[Moment], near: int) -> None:
        self._table, self._moments, self._near = table, moments, near
        self._left_over = cache(partial(_left_over, moments[0].view.rules))

    def show(self, index: int, lit: Tiles) -> None:
        table = self._table
        table.near, table.leaving = self._near, None
        table.seen = table.own
        for seat in range(len(self._moments[index].racks)):
            table.follow_rack(seat)
        move = self._moments[index].move
        table.lit = frozenset(lit or ([move.tile] if isinstance(move, Discard | Finish) else []))
        table.redraw(source=table.scene.room.deck if table.scene.is_laid_out else None)

    def measure(self, moment: Moment) -> tuple[int, ...]:
        return tuple(map(self._left_over, moment.racks))

    def find(self, moment: Moment, stop: Stop) -> Finding | None:
        match missed_finish(moment.view, moment.move):
            case [Finish(tile)]:
                return Finding(True, (tile,), partial(_verdict, tile, False))
            case [_, _] if not self._wins_anyway(moment):
                return Finding(True, (moment.view.offered,), partial(_verdict, moment.view.offered, True))
        return None

    def better_moves(self, moment: Moment, stop: Stop) -> Sequence[object]:
        return missed_finish(moment.view, moment.move)

    def _wins_anyway(self, moment: Moment) -> bool:
        """Whether the next move finishes. Only the last move of a hand can."""
        last_moments = pairwise(self._moments[-3:])
        return any(now is moment and isinstance(after.move, Finish) for now, after in last_moments)

    def pool_size(self) -> int:
        return int(self._moments[0].view.deck_size)

    def chart_title(self) -> str:
        return tr("Tiles outside melds")

    def place_text(self, index: int) -> str:
        return tr("Move {number} of {count}").format(number=index + 1, count=len(self._moments) - 1)

    def move_text(self, index: int) -> str:
        now, after = self._moments[index : index + 2]
        return move_text(
            after.view.history[-1], self._table.name(now.seat), next(iter(now.gains(after)), None)
        )


def _left_over(rules: Rules, rack: Tiles) -> int:
    """The fifteenth tile is about to go, so it is not counted."""
    return max(0, len(rules.arrange(rack).left) - (len(rack) - HAND_SIZE))


def _verdict(tile: Tile, by_taking: bool, name: str | None) -> str:
    missed = tr("{name} missed a finish.").format(name=name) if name else tr("You missed a finish.")
    how = tr("Taking {tile} would have won.") if by_taking else tr("Putting out {tile} would have won.")
    return f"{missed} {how.format(tile=face_name(tile.face))}"
