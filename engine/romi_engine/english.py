"""Notices in English, for the terminal and for error messages. The window has its own, translated words."""

from collections.abc import Callable
from enum import StrEnum

from romi_engine.core.errors import Problem
from romi_engine.core.file_problems import FileProblem
from romi_engine.core.notation import write_tiles
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tiles
from romi_engine.games.okey.moves import Fault as OkeyFault
from romi_engine.games.rummy.judge import Fault

SENTENCES: dict[StrEnum, str] = {
    Problem.NOT_A_TILE: "{text!r} is not a tile",
    Problem.TOO_MANY_COPIES: "there are more than {limit} of {tiles}",
    Problem.FOREIGN_TILE: "{tiles} is not a tile of this game",
    Problem.INVALID_TABLE: "{tiles} is on the table, but is not a valid meld",
    Problem.OUT_OF_RANGE: "{name} must be from {low} to {high}, not {value}",
    Problem.GAME_OVER: "the game is over",
    Problem.OUT_OF_TURN: "it is not that seat's turn",
    Problem.STALE_MOVE: "the move was made for an earlier turn",
    Problem.UNSOUND_DRAFT: "the half-made turn is damaged, or belongs to another position",
    Problem.BAD_ARGUMENT: "{name} must be {wanted}, not {value}",
    Problem.NO_COLOUR: "{text!r} has no colour",
    Problem.NO_NUMBER: "the colour {text!r} has no number of its own",
    Problem.EITHER_COLOUR: "{text!r} could have the colour before it or the one after it",
    Problem.UNCLEAR_RANGE: '{text!r} is not clearly a range, which rises in one colour, as in "r3 to 6"',
    Problem.TILE_OR_COUNT: "in {text!r} the number could be a tile or a count, so write each tile out",
    Problem.HEAP_LEFT_OVER: "the heap cannot be arranged into melds: the best layout leaves {tiles} over",
    Problem.HEAP_TOO_HARD: "the search ran out of steps before it had arranged the heap: "
    'give some of its melds as the table, as in "r4 r5 r6, b1 y1 k1"',
    Problem.FROZEN_IN_HEAP: "a heap does not show what the frozen {tiles} stands for: "
    'give each meld that has a joker as the table, as in "r4 J r6", and the rest as the heap',
    Problem.HOW_TO_WRITE: "a tile is red (r), yellow (y), blue (b) or black (k), with a number from 1 to 13, "
    'as in "r7 k13 J" or "red 7, black 13, joker"',
    Problem.HOW_TO_PART: 'commas part melds, as in "r4 r5 r6, b1 y1 k1", '
    'and a table of loose tiles can be given as a heap (--heap, or the key "heap")',
    Problem.RUNS_RISE: 'runs rise from left to right, as in "y11 y12 J"',
    Problem.FROZEN_MELDS_STAY: "a meld with a frozen joker stays as typed, so type all of its tiles in it",
    Fault.TOO_SHORT: "{tiles} is too short: a meld has three tiles or more",
    Fault.TOO_LONG: "{tiles} is too long for a row of {limit} cells",
    Fault.ONLY_JOKERS: "{tiles} has only jokers",
    Fault.BAD_MIRROR: "{tiles} is not a run or group with M in the middle and its reflection after it",
    Fault.NOT_A_MELD: "{tiles} is neither a run nor a group",
    Fault.NOTHING_LAID: "no tile came from the rack",
    Fault.NOT_YOUR_TILE: "{tiles} came from neither the rack nor the table",
    Fault.TILE_MISSING: "{tiles} must stay on the table",
    Fault.JOKER_OWED: "{tiles} was taken from the table, and must be played in the same turn",
    Fault.OPENING_TOO_LOW: "the opening is worth {points}, and needs {minimum}",
    Fault.NO_OPENING_MELD: "an opening needs a meld made of rack tiles alone",
    Fault.MUST_WAIT: "{tiles} must stay as it is until the turn after the opening",
    Fault.JOKER_OFF_POST: "the frozen {tiles} left its post without being freed by a rack tile",
    OkeyFault.TAKE_FIRST: "a turn begins by taking a tile",
    OkeyFault.ALREADY_TAKEN: "the seat holds 15 tiles, and must part with one",
    OkeyFault.NOT_IN_HAND: "{tiles} is not on the seat's rack",
    OkeyFault.LEFT_OVER: "the best layout leaves {tiles} over",
    OkeyFault.NEEDS_WRAP: "the best layout leaves {tiles} over; the hand would win with 12-13-1 on",
    OkeyFault.CANNOT_SHOW: "only a seat dealt the indicator's twin may show it, as its first move in a match",
    OkeyFault.HAND_SIZE: "a hand has 14 tiles, or 15 before its discard, not {count}",
    OkeyFault.FALSE_INDICATOR: "the indicator is never a false joker",
    FileProblem.NO_FILE: "{file} does not exist",
    FileProblem.CANNOT_READ: "{file} cannot be read: {cause}",
    FileProblem.EMPTY_FILE: "{file} is empty",
    FileProblem.FILE_TOO_LARGE: "{file} is larger than the limit of {limit} MB",
    FileProblem.NOT_TEXT: "{file} is not text in UTF-8 or UTF-16",
    FileProblem.CUT_SHORT: "{file} is cut short",
    FileProblem.NESTED_TOO_DEEPLY: "{file} is nested too deeply",
    FileProblem.NOT_FROM_ROMI: "{file} is not a file that Romi saved",
    FileProblem.FROM_NEWER_ROMI: "{file} comes from a newer version of Romi; update Romi to open it",
    FileProblem.DAMAGED: "{file} is damaged: {cause}",
    FileProblem.FALSE_DEAL: "{file} is damaged: its deal does not match its options and deal number",
    FileProblem.ILLEGAL_MOVE: "{file} is damaged: move {number} is illegal",
    FileProblem.DAMAGED_SET_ASIDE: "{cause}; it was set aside as {kept}",
    FileProblem.NEWER_SET_ASIDE: "{file} comes from a newer version of Romi; it was set aside as {kept}",
    FileProblem.DISK_FULL: "{file} cannot be saved: the disk is full",
    FileProblem.READ_ONLY: "{file} cannot be saved: it is read-only, or its folder is",
    FileProblem.CANNOT_WRITE: "{file} cannot be saved: {cause}",
}


def describe(notice: Notice, write: Callable[[Tiles], str] = write_tiles) -> str:
    """The notice as a phrase, with its tiles written by `write`."""
    return SENTENCES[notice.code].format(tiles=write(notice.tiles) or "an empty meld", **notice.values)
