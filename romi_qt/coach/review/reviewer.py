"""What a review must know of one game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from romi_engine.core.game import Stop
from romi_engine.core.tiles import Tiles
from romi_qt.coach.review.history import Moment


class Finding(NamedTuple):
    """A better move, which would have used these `tiles`. `verdict` words it for a name, or for "you".

    Unless it is `exact`, the search was cut short. It then has no tiles if it found no better move.
    """

    way_out: bool
    tiles: Tiles
    verdict: Callable[[str | None], str]
    exact: bool = True


class Reviewer(Protocol):
    def show(self, index: int, lit: Tiles) -> None:
        """Bring the table to that moment, to which its sitting has been wound."""

    def measure(self, moment: Moment) -> tuple[int, ...]:
        """Each seat's point on the chart. This and the next two run off the window's thread."""

    def find(self, moment: Moment, stop: Stop) -> Finding | None: ...

    def better_moves(self, moment: Moment, stop: Stop) -> Sequence[object]: ...

    def pool_size(self) -> int:
        """How many tiles were left to draw after the deal."""

    def chart_title(self) -> str: ...

    def place_text(self, index: int) -> str: ...

    def move_text(self, index: int) -> str: ...
