"""The errors that the engine raises. Each carries notices, so that any language can word it."""

from enum import StrEnum, auto

from romi_engine.core.notices import Notice


class Problem(StrEnum):
    """Why input or a move was refused, when no rule of a game is the reason."""

    NOT_A_TILE = auto()  # text
    TOO_MANY_COPIES = auto()  # tiles, limit
    FOREIGN_TILE = auto()  # tiles
    INVALID_TABLE = auto()  # tiles
    OUT_OF_RANGE = auto()  # name, value, low, high
    GAME_OVER = auto()
    OUT_OF_TURN = auto()
    STALE_MOVE = auto()
    UNSOUND_DRAFT = auto()
    BAD_ARGUMENT = auto()  # name, wanted, value
    NO_COLOUR = auto()  # text
    NO_NUMBER = auto()  # text
    EITHER_COLOUR = auto()  # text
    UNCLEAR_RANGE = auto()  # text
    TILE_OR_COUNT = auto()  # text
    HEAP_LEFT_OVER = auto()  # tiles
    HEAP_TOO_HARD = auto()
    FROZEN_IN_HEAP = auto()  # tiles
    # These follow another notice, and say how to put it right.
    HOW_TO_WRITE = auto()
    HOW_TO_PART = auto()
    RUNS_RISE = auto()
    FROZEN_MELDS_STAY = auto()


class RomiError(Exception):
    """The base of every error that the engine raises on purpose."""

    def __init__(self, *notices: Notice) -> None:
        super().__init__(*notices)
        self.notices = notices

    def __str__(self) -> str:
        from romi_engine.english import describe  # It knows every code, so it imports much.

        return "; ".join(describe(notice) for notice in self.notices)


class InputError(RomiError, ValueError):
    """Text that cannot be read, an option out of range, or a position that cannot exist."""


class IllegalMoveError(RomiError):
    """A move that the judge or the host refused. Nothing has changed."""


class Cancelled(Exception):
    """A search ended because its `stop` callback asked it to."""


def require_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        values: dict[str, int | str] = {"name": name, "value": value, "low": low, "high": high}
        raise InputError(Notice(Problem.OUT_OF_RANGE, values=values))
