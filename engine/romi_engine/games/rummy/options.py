"""The house rules of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.arguments import as_choice, require_number, require_switches
from romi_engine.core.errors import require_range
from romi_engine.core.model import Player

FEWEST_SEATS, MOST_SEATS = 2, 4
OPENINGS = (25, 30, 50, 0)
HIGHEST_OPENING = 100
LONGEST_TURN = 300


class Jokers(StrEnum):
    NORMAL = auto()
    NONE = auto()
    ONE_EACH = "one-each"
    TWIST = auto()


class Level(StrEnum):
    """The computer's levels, weakest first."""

    BEGINNER = auto()
    INTERMEDIATE = auto()
    EXPERT = auto()
    MASTER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The house rules. `wrap` is 12-13-1, `wait` is Wait a turn, and 0 turns off `opening` or `seconds`."""

    wrap: bool = False
    jokers: Jokers = Jokers.NORMAL
    opening: int = 30
    wait: bool = False
    frozen_people: bool = False
    frozen_computers: bool = True
    seconds: int = 0
    penalty: bool = False
    winner_starts: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "jokers", as_choice("jokers", self.jokers, Jokers))
        require_switches(
            self, "wrap", "wait", "frozen_people", "frozen_computers", "penalty", "winner_starts"
        )
        require_number("opening", self.opening)
        require_number("seconds", self.seconds)
        require_range("opening", self.opening, 0, HIGHEST_OPENING)
        require_range("seconds", self.seconds, 0, LONGEST_TURN)

    def frozen_for(self, player: Player) -> bool:
        return self.frozen_computers if player.is_computer else self.frozen_people


def time_out_draw(options: Options, players: Sequence[Player], level: str | None) -> int:
    """How many tiles a time-out costs, or 0 if no penalty applies.

    On one device the strongest computer decides, or `level` if none is seated. A network table has no
    `level`, and there it costs one tile.
    """
    if not (options.penalty and options.seconds):
        return 0
    if level is None:
        return 1
    seated = [player.level for player in players if player.level is not None]
    strongest = max(map(Level, seated or [level]), key=list(Level).index)
    return {Level.BEGINNER: 0, Level.INTERMEDIATE: 1}.get(strongest, 2)
