"""Hints at the Romi table, which give a little more away at each press."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import TypeVar

from romi_engine.core.game_link import GameLink, JobRunner
from romi_engine.core.model import Stop
from romi_engine.core.translation import Translator, sentences
from ..editing.board import Board
from ..editing.draft import Draft
from ..presenter import RummyPresenter
from ..solver import Goal
from ..words import step_text
from .hints import HintPlan, Prospect, find_prospect, make_plan

T = TypeVar("T")

_MOST_MELDS_NAMED = 3
_PATIENCE_MS = 400


class HintStage(IntEnum):
    """What the next press gives away, once the number of tiles is known."""

    TILES = 1
    MELDS = 2
    STEPS = 3


def copier(draft: Draft) -> Callable[[], Draft]:
    """Makes, on any thread, a copy of the draft as it is now."""
    return partial(Draft.load, draft.position, draft.dump(), free_placement=draft.free_placement)


class RummyHints:
    def __init__(self, presenter: RummyPresenter, jobs: JobRunner) -> None:
        self._presenter, self._jobs = presenter, jobs
        self._patience = presenter.screen.new_timer(self._excuse_delay)
        self._asked: tuple[Draft, Board] | None = None
        self._link: GameLink | None = None
        self._board: Board | None = None
        self._prospect: Prospect | None = None
        self._plan: HintPlan | None = None
        self._stage = HintStage.TILES

    @property
    def _draft(self) -> Draft:
        assert self._presenter.draft is not None
        return self._presenter.draft

    def give(self) -> None:
        presenter, board, prospect, plan = self._presenter, self._draft.board, self._prospect, self._plan
        known = presenter.link is self._link and (board in plan.boards if plan else board == self._board)
        if not (known and prospect):
            self._look(best_only=presenter.exercise is not None)
        elif self._is_made(board) and prospect.most > prospect.tiles:
            self._look(best_only=True)
        elif self._is_made(board):
            presenter.give_hint(self._ending())
        elif plan is None:
            copy, is_puzzle = copier(self._draft), bool(presenter.exercise and presenter.exercise.is_puzzle)
            self._think(lambda stop: make_plan(copy(), prospect, stop, is_puzzle=is_puzzle), self._follow)
        else:
            self._follow(plan)

    def _think(self, job: Callable[[Stop], T], answer: Callable[[T], None]) -> None:
        self._asked = self._draft, self._draft.board
        self._jobs.ask(job, lambda result: answer(result) if self._is_awaited() else None)
        self._patience.start(_PATIENCE_MS)

    def _is_awaited(self) -> bool:
        """Whether the table is as it was when the hint was asked for. If not, the answer is dropped."""
        presenter = self._presenter
        return presenter.active and presenter.acting and self._asked == (self._draft, self._draft.board)

    def _excuse_delay(self) -> None:
        if self._jobs.busy and self._is_awaited():
            self._presenter.say(self._presenter.tr("Thinking…"))

    def _look(self, best_only: bool) -> None:
        presenter, board = self._presenter, self._draft.board

        def found(prospect: Prospect) -> None:
            self._link, self._board, self._prospect, self._plan = presenter.link, board, prospect, None
            self._stage = HintStage.TILES if prospect.tiles else HintStage.STEPS
            tr, is_made = presenter.tr, self._is_made(board)
            presenter.give_hint(self._ending() if is_made else _count(tr, prospect, board, best_only))

        goal = Goal.POINTS if presenter.exercise and presenter.exercise.counts_points else Goal.TILES
        self._think(lambda stop: find_prospect(board, goal=goal, best_only=best_only, stop=stop), found)

    def _is_made(self, board: Board) -> bool:
        """Whether nothing of the play is left to do."""
        if self._plan and board in self._plan.boards:
            return board == self._plan.boards[-1]
        assert self._prospect is not None
        if not self._prospect.tiles:
            return not board.table_changed
        return len(board.laid) == self._prospect.tiles and not (board.faults or self._prospect.starts_over)

    def _follow(self, plan: HintPlan) -> None:
        presenter, tr, board = self._presenter, self._presenter.tr, self._draft.board
        self._plan = plan
        if board != plan.boards[0]:
            self._stage = HintStage.STEPS
        if self._stage is HintStage.TILES and plan.from_rack:
            self._stage = HintStage.MELDS
            presenter.light(plan.from_rack)
            presenter.give_hint(tr("From your rack, lay {tiles}.").format(tiles=tr.tiles(plan.from_rack)))
        elif self._stage < HintStage.STEPS:
            self._stage = HintStage.STEPS
            presenter.light((*plan.from_rack, *(tile for meld in plan.melds for tile in meld)))
            presenter.give_hint(sentences(_melds(tr, plan), tr("The next hint makes the first step.")))
        elif steps := plan.steps_from(board):
            presenter.edit(steps[0].gesture)
            presenter.light(steps[0].tiles)
            text = tr("Step {number} of {count}: {step}.")
            number = len(plan.steps) - len(steps) + 1
            text = text.format(number=number, count=len(plan.steps), step=step_text(tr, steps[0]))
            presenter.give_hint(text if steps[1:] else sentences(text, self._ending()))

    def _ending(self) -> str:
        presenter, tr, prospect = self._presenter, self._presenter.tr, self._prospect
        assert prospect is not None
        if not prospect.tiles:
            none = tr("You have no play.") if prospect.exact else tr("No play was found.")
            return sentences(none, tr("Draw a tile.") if presenter.seen.pool_size else "")
        if not self._draft.rack.tiles:
            has_end = presenter.exercise is None or presenter.exercise.admit
            return tr("End your turn to win!") if has_end else tr("That is the whole play.")
        if prospect.most > prospect.tiles:
            return tr.plural(
                "You may end your turn. A fresh start could lay {count} tile: the next hint shows how.",
                "You may end your turn. A fresh start could lay {count} tiles: the next hint shows how.",
                prospect.most,
            )
        if not prospect.exact:
            return tr("You may end your turn. The search was cut short, so a better play may exist.")
        if prospect.goal is Goal.POINTS:
            return tr("Those are the most points that you can lay.")
        return tr("That is the most that you can lay.")


def _count(tr: Translator, prospect: Prospect, board: Board, best_only: bool) -> str:
    count, most = prospect.tiles, prospect.most
    if prospect.starts_over and not count:
        if prospect.exact:
            return tr("This turn cannot be finished, and you have no other play.")
        return tr("No way to finish this turn was found, and no other play.")
    if prospect.starts_over:
        fresh = tr.plural(
            "From its start, you can lay {count} tile.", "From its start, you can lay {count} tiles.", count
        )
        return sentences(_why_start_over(tr, prospect.exact_from_here, best_only), fresh)
    if not board.table_changed and count == len(board.position.rack):
        return tr.plural(
            "You can lay {count} tile, and go out!", "You can lay {count} tiles, and go out!", count
        )
    if not board.table_changed:
        return tr.plural("You can lay {count} tile.", "You can lay {count} tiles.", count)
    text = tr("You can finish from here.")
    if more := count - len(board.laid):
        text = tr.plural(
            "You can finish from here, and lay {count} tile more.",
            "You can finish from here, and lay {count} tiles more.",
            more,
        )
    fresh = tr.plural(
        "A fresh start could lay {count} tile in all.", "A fresh start could lay {count} tiles in all.", most
    )
    return sentences(text, fresh if most > count else "")


def _why_start_over(tr: Translator, is_proved: bool, best_only: bool) -> str:
    if best_only and is_proved:
        return tr("The best play does not go this way.")
    if best_only:
        return tr("The best play that was found does not go this way.")
    return tr("This turn cannot be finished.") if is_proved else tr("No way to finish this turn was found.")


def _melds(tr: Translator, plan: HintPlan) -> str:
    if not plan.melds:
        return tr("No meld on the table changes.")
    if len(plan.melds) > _MOST_MELDS_NAMED:
        return tr.plural(
            "The {count} meld that is lit will change.",
            "The {count} melds that are lit will change.",
            len(plan.melds),
        )
    return tr("On the table, this changes: {melds}.").format(melds="; ".join(map(tr.tiles, plan.melds)))
