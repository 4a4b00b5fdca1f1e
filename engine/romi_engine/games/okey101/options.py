"""The house rules of a hand of 101 Okey."""

from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.arguments import as_integer, as_integer_in, require_switches, wrong_value
from romi_engine.core.clock import LONGEST_TURN
from romi_engine.core.versions import since
from romi_engine.okey_common.dealing import SEATS, as_seat_points
from romi_engine.okey_common.sides import side_of

HAND_SIZE = 21
MATCH_LENGTHS = (1, 3, 5, 7, 9, 11)
# No match comes near these, even with ties and every penalty.
_MOST_HANDS, _MOST_POINTS = 999, 10**8


class Level(StrEnum):
    """The computer's levels, weakest first."""

    EASY = auto()
    NORMAL = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The rules of a hand, in a match of so many `hands`.

    `played` hands of the match came before this one, and left each seat its `totals`.
    A turn may take so many `seconds`, or any time if they are 0.
    """

    hands: int = 5
    rising: bool = False
    partners: bool = False
    two_at_a_time: bool = False
    coffee_house: bool = False
    played: int = 0
    totals: tuple[int, ...] = (0,) * SEATS
    seconds: int = since(2, default=0)

    def __post_init__(self) -> None:
        if (hands := as_integer("hands", self.hands)) not in MATCH_LENGTHS:
            raise wrong_value("hands", "1, 3, 5, 7, 9 or 11", hands)
        require_switches(self, "rising", "partners", "two_at_a_time", "coffee_house")
        object.__setattr__(self, "seconds", as_integer_in("seconds", self.seconds, 0, LONGEST_TURN))
        object.__setattr__(self, "hands", hands)
        object.__setattr__(self, "played", as_integer_in("played", self.played, 0, _MOST_HANDS))
        object.__setattr__(self, "totals", as_seat_points("totals", self.totals, -_MOST_POINTS, _MOST_POINTS))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that add their scores with this one, itself included."""
        return side_of(seat, self.partners)
