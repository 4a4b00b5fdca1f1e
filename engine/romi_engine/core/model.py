"""What every game is made of: players, deals, outcomes, and states that one host can run."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, Self, TypeVar

from .arguments import as_integer_in, as_tuple, require_type
from .chance import Chance, SystemChance
from .tiles import Tiles

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
_MoveT_contra = TypeVar("_MoveT_contra", contravariant=True)
_ViewT_co = TypeVar("_ViewT_co", covariant=True)

LAST_DEAL = 999_999_999
NO_SEAT = -1
"""The `seat` of a public view, which has no rack."""

Stop = Callable[[], bool]
"""Polled by every search, which raises `Cancelled` once it returns True."""

Bot = Callable[[ViewT, Chance, Stop], MoveT]
"""A view in, a move out. A bot keeps nothing between turns."""
# Unicode files these under letters and symbols, yet they are drawn as nothing.
_BLANKS = frozenset(
    "\N{HANGUL CHOSEONG FILLER}\N{HANGUL JUNGSEONG FILLER}\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}"
    "\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
    "\U00013441\U00013442"  # The two blank hieroglyphs, whose names Python 3.11 does not know.
)

# A keyboard may offer an emoji that is newer than Python's Unicode tables.
_EMOJI = range(0x1F300, 0x1FB00)


def never() -> bool:
    """The `Stop` of a search that nobody will cancel."""
    return False


def as_deal_number(number: object) -> int:
    return as_integer_in("deal", number, 0, LAST_DEAL)


def chance_of_deal(source: int | Chance) -> tuple[Chance, int | None]:
    """The chance that shuffles a deal, and the deal's number if it has one."""
    return (source, None) if isinstance(source, Chance) else (Chance(as_deal_number(source)), source)


@dataclass(frozen=True, slots=True)
class Player:
    """Who sits in a seat: a computer of some `level`, or else a person."""

    name: str
    level: str | None = None

    @property
    def is_computer(self) -> bool:
        return self.level is not None


def as_players(players: Iterable[Player]) -> tuple[Player, ...]:
    players = as_tuple("players", players, "a sequence of Player")
    for player in players:
        require_type("each player", player, Player)
    return players


@dataclass(frozen=True, slots=True)
class Deal:
    """All that chance decides: the order of the tiles and who starts. `number` is where they came from."""

    order: Tiles
    first: int
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A drawn game has no winner."""

    winner: int | None
    scores: tuple[int, ...]


class GameState(Protocol[_MoveT_contra, _ViewT_co]):
    """One moment of a game, secrets included. It never changes."""

    @property
    def turn(self) -> int:
        """The seat whose move is due."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def racks(self) -> tuple[Tiles, ...]: ...

    def apply(self, move: _MoveT_contra) -> Self:
        """The state after the move, or `IllegalMoveError`."""

    def view(self, seat: int) -> _ViewT_co:
        """What that seat may see."""


def random_deal() -> int:
    return 1 + SystemChance().below(LAST_DEAL)


def is_visible(name: str) -> bool:
    """Whether the name has a letter, a digit, a punctuation mark or a symbol that can be seen.

    Spaces, control and format characters, and accents with nothing to stand on do not count.
    """
    return any(
        char not in _BLANKS and (unicodedata.category(char)[0] in "LNPS" or ord(char) in _EMOJI)
        for char in name
    )
