"""What the editing layer tells a player about a gesture."""

from enum import StrEnum, auto

from romi_engine.core.errors import RomiError


class Remark(StrEnum):
    """Why a gesture was refused, or did something else than it might. The comments name tiles and values."""

    NOT_YOUR_TURN = auto()
    NOT_AT_HAND = auto()  # tiles that are neither on the rack nor on the table
    LOCKED = auto()  # the locked meld; points, minimum
    LOCKED_UNTIL_MELD = auto()  # the locked meld, with No minimum
    LOCKED_THIS_TURN = auto()  # the locked meld, under Wait a turn
    MISFIT = auto()  # the parked tiles, which do not fit what they were dropped on or beside
    NOT_ONE_MELD = auto()  # the carried tiles, which no one meld could hold
    NO_ROOM = auto()  # the tiles that the table has no room for
    JOKER_OWED = auto()  # the jokers now on the rack, which must be played in this turn
    JOKER_FROZEN = auto()  # the joker, which only a rack tile can free
    JOKER_OFF_POST = auto()  # the frozen jokers that this gesture took off their posts
    DOUBLE_NEEDS_BOTH = auto()  # the tiles that taking the D also needs, and the rack lacks
    MIRROR_NEEDS_SIDE = auto()  # the clicked M, which can only follow two clicked tiles
    NOT_LAID = auto()  # the tiles, which were on the table when the turn began
    FREED_A_JOKER = auto()  # the tiles, which return to the rack only by undo
    NOTHING_TO_REVERT = auto()


class Refused(RomiError):
    """Tiles may not be lifted, or a gesture may not be made. Nothing has changed."""

    def __str__(self) -> str:
        from romi_engine.games.rummy.editing.english import describe_remark  # It imports this module.

        return "; ".join(map(describe_remark, self.notices))
