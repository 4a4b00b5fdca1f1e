"""Why a position cannot exist, in the player's language."""

from enum import StrEnum

from romi_engine.core.errors import InputError, Problem
from romi_engine.games.rummy.coach.typed_position import Unreadable
from romi_engine.games.rummy.judge import judge_meld
from romi_qt.games.rummy.words import fault_text
from romi_qt.language import tr
from romi_qt.words import tile_names

# The names of a whole heap of tiles would push the advice out of the dialog's two lines.
_MOST_TILES_NAMED = 8


def problem_text(error: InputError, wrap: bool) -> str:
    """The cause, and then the first advice that comes with it, since the dialog has room for no more."""
    problem = error.notices[0]
    sentences = _sentences()
    texts = [
        sentences[notice.code].format(tiles=tile_names(notice.tiles), **notice.values)
        for notice in error.notices
        if notice.code is not Problem.INVALID_TABLE
    ]
    if problem.code is Problem.INVALID_TABLE and (fault := judge_meld(problem.tiles, wrap)):
        wrap_would_do = judge_meld(problem.tiles, wrap=True) is None
        is_short = len(problem.tiles) <= _MOST_TILES_NAMED
        cause = fault_text(fault) if is_short else tr("The marked tiles are not a meld.")
        return f"{cause} {tr('Tick 12-13-1 to allow it.') if wrap_would_do else texts[0]}"
    return " ".join(texts)


def _sentences() -> dict[StrEnum, str]:
    return {
        Problem.NOT_A_TILE: tr("“{text}” is not a tile."),
        Problem.NO_COLOUR: tr("“{text}” has no colour."),
        Problem.NO_NUMBER: tr("The colour “{text}” has no number of its own."),
        Problem.EITHER_COLOUR: tr("“{text}” could have the colour before it or the one after it."),
        Problem.UNCLEAR_RANGE: tr("“{text}” is not clearly a range, such as r3..6."),
        Problem.TILE_OR_COUNT: tr("In “{text}” the number could be a tile or a count."),
        Problem.HOW_TO_WRITE: tr(
            "The colours are red (r), yellow (y), blue (b) and black (k): write “r7 k13 J” or “red 7, joker”."
        ),
        Problem.HOW_TO_PART: tr("Commas part melds: r4 r5 r6, y9 b9 k9. For loose tiles, tick Heap."),
        Problem.RUNS_RISE: tr("Runs rise from left to right: y11 y12 J."),
        Problem.FROZEN_MELDS_STAY: tr("A meld with a frozen joker stays as typed."),
        Problem.HEAP_LEFT_OVER: tr(
            "The heap cannot be arranged into melds. At best this is left over: {tiles}."
        ),
        Problem.HEAP_TOO_HARD: tr(
            "The search was cut short before it had arranged the heap. Enter some of its melds: r4 r5 r6, …"
        ),
        Problem.FROZEN_IN_HEAP: tr(
            "A heap does not show what a frozen joker stands for. Part its meld with commas: r4 J r6, …"
        ),
        Problem.TOO_MANY_COPIES: tr("A set has only {limit} of this tile: {tiles}."),
        Problem.FOREIGN_TILE: tr("This tile belongs to Okey: {tiles}."),
        Problem.OUT_OF_RANGE: tr("An opening takes from {low} to {high} points, not {value}."),
        Unreadable.TOO_LONG: tr("That text is too long for a position: the limit is {limit} characters."),
        Unreadable.POSITION: tr("That text is not a position ({cause})."),
    }
