"""One step of a play: a gesture, and what a person would say of it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.editing.gestures import Gesture


class StepKind(StrEnum):
    """The comments say each as a sentence, with the step's fields in braces."""

    LAY = auto()  # lay {tiles}
    ADD = auto()  # add {tiles} to {onto}
    TAKE = auto()  # take {tiles} from {source} and add them to {onto}
    TAKE_AND_LAY = auto()  # take {tiles} from {source} and lay them with {onto}, from the rack
    TAKE_OUT = auto()  # take {tiles} out of {source}
    JOIN = auto()  # join {tiles} to {onto}
    SHIFT = auto()  # move {tiles} within {source}
    SPLIT = auto()  # split {source} after {at}; {tiles} is the part that moves
    SPLIT_WITH = auto()  # split {onto} with {tiles}, the twin of {at}
    TAKE_JOKER = auto()  # take the joker {at} back from {onto} with {tiles}
    MAKE_ROOM = auto()  # move {tiles} to where there is room
    RETURN = auto()  # take {tiles} back to the rack
    RESTORE = auto()  # take the whole turn back


@dataclass(frozen=True, slots=True)
class Step:
    """`source` and `onto` are melds as they lie before the step. Tiles with no `source` are from the rack.

    The gesture may carry more than `tiles`: a meld that has no room to grow goes along with them.
    `namesakes` are the numbers that have two groups on the table, so that "the nines" would not be clear.
    """

    kind: StepKind
    gesture: Gesture
    tiles: Tiles = ()
    source: Tiles = ()
    onto: Tiles = ()
    at: Tiles = ()
    namesakes: frozenset[int] = frozenset()

    @property
    def notice(self) -> Notice:
        return Notice(self.kind, self.tiles)
