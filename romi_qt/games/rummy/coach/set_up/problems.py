"""Why a position cannot exist, in the player's language."""

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notices import Notice
from romi_engine.core.translation import sentences
from romi_engine.games.rummy.judge import judge_meld
from romi_qt.language import tr

# The names of a whole heap of tiles would push the advice out of the dialog's two lines.
_MOST_TILES_NAMED = 8


def problem_text(error: InputError, wrap: bool) -> str:
    """The cause, and then the first advice that comes with it, since the dialog has room for no more."""
    problem = error.notices[0]
    texts = [_sentence(notice) for notice in error.notices if notice.code is not Problem.INVALID_TABLE]
    if problem.code is Problem.INVALID_TABLE and (fault := judge_meld(problem.tiles, wrap)):
        wrap_would_do = judge_meld(problem.tiles, wrap=True) is None
        is_short = len(problem.tiles) <= _MOST_TILES_NAMED
        cause = tr.notice(fault) if is_short else tr("The marked tiles are not a meld.")
        return sentences(cause, tr("Tick 12-13-1 to allow it.") if wrap_would_do else texts[0])
    return " ".join(texts)


def _sentence(notice: Notice) -> str:
    """Two general codes have just one cause in this dialog, so they can be put more plainly."""
    if notice.code is Problem.FOREIGN_TILE:
        return tr("This tile belongs to Okey: {tiles}.").format(tiles=tr.tiles(notice.tiles))
    if notice.code is Problem.OUT_OF_RANGE:
        return tr("An opening takes from {low} to {high} points, not {value}.").format(**notice.values)
    return tr.notice(notice)
