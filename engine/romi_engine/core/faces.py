"""What the seats' faces show, and how long a computer seems to think. Both follow from public facts alone."""

from collections.abc import Callable, Mapping
from time import monotonic

from .chance import Chance
from .picture import Mood
from .script import Timer
from .sides import Side

REACTION_SECONDS = 2.4
Moods = Mapping[int, Mood]
"""By seat. A seat that is left out is calm."""


class Faces:
    """The passing moods of a table. `thinker` is the seat whose move is awaited, unless it is played here."""

    def __init__(self, new_timer: Callable[[Callable[[], None]], Timer], changed: Callable[[], None]) -> None:
        self.thinker: int | None = None
        self._thinking_since = 0.0
        self._reactions: Moods = {}
        self._timer, self._changed = new_timer(self._settle), changed

    @property
    def seconds_thought(self) -> float:
        return monotonic() - self._thinking_since

    def think(self, seat: int) -> None:
        self.thinker, self._thinking_since = seat, monotonic()

    def stop_thinking(self) -> None:
        self.thinker = None

    def react(self, moods: Moods) -> None:
        """Show these moods for a moment. With none, earlier ones run their course."""
        if moods:
            self._reactions = moods
            self._timer.start(round(1000 * REACTION_SECONDS))

    def clear(self) -> None:
        self.thinker, self._reactions = None, {}
        self._timer.stop()

    def moods(self, seats: int, victors: Side | None, lasting: Moods) -> list[Mood]:
        """The end outweighs a reaction, a reaction outweighs thought, and thought the `lasting` moods.

        There are no `victors` after a draw, and they are None until the end.
        """
        thought = {} if self.thinker is None else {self.thinker: Mood.THINKING}
        moods = {**lasting, **thought, **self._reactions}
        if victors is not None:
            moods = {
                seat: Mood.DELIGHTED if seat in victors else Mood.SAD for seat in range(seats) if victors
            }
        return [moods.get(seat, Mood.CALM) for seat in range(seats)]

    def _settle(self) -> None:
        self._reactions = {}
        self._changed()


def one_and_others(seats: int, seat: int, own: Mood, others: Mood) -> dict[int, Mood]:
    return dict.fromkeys(range(seats), others) | {seat: own}


def thinking_seconds(usual: float, move_number: int, computers: int) -> float:
    """The `usual` time of such a move, varied by its number. Each thinks less where there are several."""
    variety = 0.8 + Chance(move_number).below(41) / 100
    return usual * variety / (1 + 0.25 * (computers - 1))
