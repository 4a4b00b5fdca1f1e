"""What the player is asked at Romi's table before a turn that is not ready ends."""

from collections.abc import Callable, Iterable

from romi_engine.core.picture import Answer, TurnQuestion
from romi_engine.core.tiles import Tile
from romi_engine.core.translation import Translator, sentences
from .editing.draft import Draft
from .words import fault_texts

Action = Callable[[], object]


def before_drawing(tr: Translator, draft: Draft, pool: int, draw: Action, end_turn: Action) -> TurnQuestion:
    text = tr("You have changed the table. Your changes will be taken back first.")
    answers = [_draw_anyway(tr, pool, draw), Answer(tr("Keep playing"))]
    if not draft.faults():
        text = sentences(text, tr("Your play is legal, so you could end your turn instead."))
        answers.insert(0, Answer(tr("End turn"), end_turn))
    return TurnQuestion(tr("Put the tiles back?"), text, answers, tuple(draft.laid))


def nothing_laid(tr: Translator, draft: Draft, pool: int, draw: Action, restore: Action) -> TurnQuestion:
    text = tr("To end your turn, lay a tile from your rack or draw one.")
    if not pool:
        text = tr("To end your turn, lay a tile from your rack or pass.")
    ways = [_draw_anyway(tr, pool, draw), *[_restore(tr, restore)] * draft.table_changed]
    answers = [*ways, Answer(tr("Keep playing"))]
    return TurnQuestion(tr("You have laid no tile"), text, answers, draft.rack.tiles)


def not_legal(
    tr: Translator, draft: Draft, faulty: Iterable[Tile], restore: Action, revert: Action
) -> TurnQuestion:
    answers = [Answer(tr("Modify"), effect=tr("Go on from the table as it is")), _restore(tr, restore)]
    if draft.can_revert_invalid:
        effect = tr("Take your new tiles out of the broken melds")
        answers.append(Answer(tr("Revert invalid"), revert, effect))
    lines = [f"•  {text}" for text in fault_texts(tr, draft.faults())]
    return TurnQuestion(tr("This turn is not legal yet"), "\n".join(lines), answers, tuple(faulty))


def _draw_anyway(tr: Translator, pool: int, draw: Action) -> Answer:
    return Answer(tr("Draw") if pool else tr("Pass"), draw)


def _restore(tr: Translator, restore: Action) -> Answer:
    return Answer(tr("Restore"), restore, tr("Take back the whole turn"))
