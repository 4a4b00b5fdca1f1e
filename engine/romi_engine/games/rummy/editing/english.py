"""Remarks and the steps of a play in English. The window has its own, translated words."""

from collections.abc import Callable
from enum import StrEnum

from romi_engine.core.notation import write_tiles
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.editing.remarks import Remark
from romi_engine.games.rummy.editing.step import Step, StepKind
from romi_engine.games.rummy.melds import SHORTEST

REMARKS: dict[StrEnum, str] = {
    Remark.NOT_YOUR_TURN: "it is not your turn",
    Remark.NOT_AT_HAND: "those tiles are not there to be moved",
    Remark.LOCKED: "{tiles} is locked until you open: you have {points} of {minimum}",
    Remark.LOCKED_UNTIL_MELD: "{tiles} is locked until you lay a meld of your own",
    Remark.LOCKED_THIS_TURN: "{tiles} is locked until the turn after your opening",
    Remark.MISFIT: "{tiles} does not fit there",
    Remark.NOT_ONE_MELD: "{tiles} cannot be part of one meld",
    Remark.NO_ROOM: "the table has no room for {tiles}",
    Remark.JOKER_OWED: "{tiles} must be played in this turn",
    Remark.JOKER_FROZEN: "{tiles} is frozen: only a tile from the rack frees it",
    Remark.JOKER_OFF_POST: "the frozen {tiles} is off its post",
    Remark.DOUBLE_NEEDS_BOTH: "taking that joker also needs {tiles} from the rack",
    Remark.MIRROR_NEEDS_SIDE: "click two tiles of a meld before {tiles}",
    Remark.NOT_LAID: "{tiles} was not laid in this turn, and stays on the table",
    Remark.FREED_A_JOKER: "{tiles} freed a joker, and comes back only by undo",
    Remark.NOTHING_TO_REVERT: "no broken meld has a tile that could go back to the rack",
}

STEPS = {
    StepKind.LAY: "lay {tiles}",
    StepKind.ADD: "add {tiles} to {onto}",
    StepKind.TAKE: "take {tiles} from {source} and add {them} to {onto}",
    StepKind.TAKE_AND_LAY: "take {tiles} from {source} and lay {them} with {onto}",
    StepKind.TAKE_OUT: "take {tiles} out of {source}",
    StepKind.JOIN: "join {tiles} to {onto}",
    StepKind.SHIFT: "move {tiles} within {source}",
    StepKind.SPLIT: "split {source} after {at}",
    StepKind.SPLIT_WITH: "split {onto} with {tiles}",
    StepKind.TAKE_JOKER: "take {at} back from {onto} with {tiles}",
    StepKind.MAKE_ROOM: "move {tiles} to where there is room",
    StepKind.RETURN: "take {tiles} back to the rack",
    StepKind.RESTORE: "restore the table",
}

_GROUP_NAMES = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves thirteens"


def describe_remark(notice: Notice, write: Callable[[Tiles], str] = write_tiles) -> str:
    return REMARKS[notice.code].format(tiles=write(notice.tiles), **notice.values)


def describe_step(step: Step, write: Callable[[Tiles], str] = write_tiles) -> str:
    """The step as a phrase, such as "split r3–r8 after r5", with its tiles written by `write`."""
    source, onto = _name(step.source, step, write), _name(step.onto, step, write)
    if step.kind is StepKind.TAKE_AND_LAY:
        onto = write(step.onto)
    tiles, them = write(step.tiles), "it" if len(step.tiles) == 1 else "them"
    phrase = STEPS[step.kind].format(tiles=tiles, them=them, source=source, onto=onto, at=write(step.at))
    borrows = step.source and step.kind in (StepKind.TAKE_JOKER, StepKind.SPLIT_WITH)
    return f"{phrase} from {source}" if borrows and step.source != step.tiles else phrase


def _name(meld: Tiles, step: Step, write: Callable[[Tiles], str]) -> str:
    """A long run by its ends and a group by its number, where nothing is lost by it."""
    if len(meld) >= SHORTEST and not any(tile.is_joker for tile in meld):
        suit, number = meld[0].face
        if number not in step.namesakes and all(tile.number == number for tile in meld):
            return f"the {_GROUP_NAMES.split()[number - 1]}"
        if len(meld) > SHORTEST and all(tile.face == (suit, number + at) for at, tile in enumerate(meld)):
            return f"{write(meld[:1])}–{write(meld[-1:])}"
    return write(meld)
