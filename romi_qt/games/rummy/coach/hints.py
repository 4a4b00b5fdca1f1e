"""Hints at the Romi table, which give a little more away at each press."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QTimer

from romi_engine.core.game import Stop
from romi_engine.core.tiles import Tile
from romi_engine.games.rummy.coach.hints import HintPlan, Prospect, find_prospect, make_plan
from romi_engine.games.rummy.editing import Draft
from romi_engine.games.rummy.editing.board import Board
from romi_engine.games.rummy.solver import Goal
from romi_qt.bot_thread import BotThread
from romi_qt.games.rummy.coach.practice import PracticeTable
from romi_qt.games.rummy.table import RummyTable
from romi_qt.games.rummy.words import step_text
from romi_qt.language import tr
from romi_qt.play.game_link import GameLink
from romi_qt.play.message_line import Tone
from romi_qt.play.table import TableUi
from romi_qt.words import tile_count, tile_names

T = TypeVar("T")

_MOST_MELDS_NAMED = 3
_PATIENCE_MS = 400


class HintStage(IntEnum):
    """What the next press gives away, once the number of tiles is known."""

    TILES = 1
    MELDS = 2
    STEPS = 3


def may_hint(table: TableUi) -> bool:
    """Whether a hint can be given now. If not, the table says why."""
    table.catch_up()
    if not table.link.hints_allowed:
        table.refuse(tr("There are no hints at this table."))
    elif table.paused or (table.viewer is None and table.link.due in table.link.people):
        table.refuse(tr("Uncover your tiles first."))
    elif not table.acting:
        table.refuse(table.why_not_now())
    else:
        return True
    return False


def tell(table: TableUi, text: str) -> None:
    """Give a hint, and mark the game."""
    table.link.mark_hinted()
    table.changed.emit()
    table.say(text, Tone.GLAD)


def copier(draft: Draft) -> Callable[[], Draft]:
    """Makes, on any thread, a copy of the draft as it is now."""
    return partial(Draft.load, draft.position, draft.dump(), free_placement=draft.free_placement)


def light(table: RummyTable, tiles: Iterable[Tile]) -> None:
    table.lit = frozenset(tiles)
    table.redraw()
    if table.lit and table.scene.is_playable:
        table.scene.reveal(table.scene.place_of(min(table.lit)))


class RomiHints:
    def __init__(self, thread: BotThread) -> None:
        self._thread = thread
        self._link: GameLink | None = None
        self._board: Board | None = None
        self._prospect: Prospect | None = None
        self._plan: HintPlan | None = None
        self._stage = HintStage.TILES

    def give(self, table: RummyTable) -> None:
        assert table.draft is not None
        board, prospect, plan = table.draft.board, self._prospect, self._plan
        known = table.link is self._link and (board in plan.boards if plan else board == self._board)
        if not (known and prospect):
            self._look(table, best_only=isinstance(table, PracticeTable))
        elif self._is_made(board) and prospect.most > prospect.tiles:
            self._look(table, best_only=True)
        elif self._is_made(board):
            tell(table, self._ending(table))
        elif plan is None:
            copy, is_puzzle = copier(table.draft), isinstance(table, PracticeTable) and table.is_puzzle
            follow = partial(self._follow, table)
            self._think(table, lambda stop: make_plan(copy(), prospect, stop, is_puzzle=is_puzzle), follow)
        else:
            self._follow(table, plan)

    def _think(self, table: RummyTable, job: Callable[[Stop], T], answer: Callable[[T], None]) -> None:
        """An answer that comes after the table has changed is dropped."""
        draft = table.draft
        board = draft and draft.board

        def is_awaited() -> bool:
            return bool(
                table.active and table.acting and draft and table.draft is draft and draft.board == board
            )

        def excuse() -> None:
            if self._thread.busy and is_awaited():
                table.say(tr("Thinking…"))

        self._thread.ask(job, lambda result: answer(result) if is_awaited() else None)
        QTimer.singleShot(_PATIENCE_MS, table, excuse)

    def _look(self, table: RummyTable, best_only: bool) -> None:
        assert table.draft is not None
        board = table.draft.board

        def found(prospect: Prospect) -> None:
            self._link, self._board, self._prospect, self._plan = table.link, board, prospect, None
            self._stage = HintStage.TILES if prospect.tiles else HintStage.STEPS
            tell(table, self._ending(table) if self._is_made(board) else _count(prospect, board, best_only))

        goal = table.goal if isinstance(table, PracticeTable) else Goal.TILES
        self._think(
            table, lambda stop: find_prospect(board, goal=goal, best_only=best_only, stop=stop), found
        )

    def _is_made(self, board: Board) -> bool:
        """Whether nothing of the play is left to do."""
        if self._plan and board in self._plan.boards:
            return board == self._plan.boards[-1]
        assert self._prospect is not None
        if not self._prospect.tiles:
            return not board.table_changed
        return len(board.laid) == self._prospect.tiles and not (board.faults or self._prospect.starts_over)

    def _follow(self, table: RummyTable, plan: HintPlan) -> None:
        assert table.draft is not None
        self._plan, board = plan, table.draft.board
        if board != plan.boards[0]:
            self._stage = HintStage.STEPS
        if self._stage is HintStage.TILES and plan.from_rack:
            self._stage = HintStage.MELDS
            light(table, plan.from_rack)
            tell(table, tr("From your rack, lay {tiles}.").format(tiles=tile_names(plan.from_rack)))
        elif self._stage < HintStage.STEPS:
            self._stage = HintStage.STEPS
            light(table, (*plan.from_rack, *(tile for meld in plan.melds for tile in meld)))
            tell(table, f"{_melds(plan)} {tr('The next hint makes the first step.')}")
        elif steps := plan.steps_from(board):
            table.edit(steps[0].gesture)
            light(table, steps[0].tiles)
            text = tr("Step {number} of {count}: {step}.")
            number = len(plan.steps) - len(steps) + 1
            text = text.format(number=number, count=len(plan.steps), step=step_text(steps[0]))
            tell(table, text if steps[1:] else f"{text} {self._ending(table)}")

    def _ending(self, table: RummyTable) -> str:
        prospect, draft = self._prospect, table.draft
        assert prospect is not None
        assert draft is not None
        if not prospect.tiles:
            none = tr("You have no play.") if prospect.exact else tr("No play was found.")
            return f"{none} {tr('Draw a tile.') if table.pool_has_tiles else ''}".strip()
        if not draft.rack.tiles:
            return (
                tr("End your turn to win!")
                if table.controls.end_turn.isVisible()
                else tr("That is the whole play.")
            )
        if prospect.most > prospect.tiles:
            text = tr("You may end your turn. A fresh start could lay {tiles}: the next hint shows how.")
            return text.format(tiles=tile_count(prospect.most))
        if not prospect.exact:
            return tr("You may end your turn. The search was cut short, so a better play may exist.")
        if prospect.goal is Goal.POINTS:
            return tr("Those are the most points that you can lay.")
        return tr("That is the most that you can lay.")


def _count(prospect: Prospect, board: Board, best_only: bool) -> str:
    tiles, goes_out = tile_count(prospect.tiles), prospect.tiles == len(board.position.rack)
    if prospect.starts_over and not prospect.tiles:
        if prospect.exact:
            return tr("This turn cannot be finished, and you have no other play.")
        return tr("No way to finish this turn was found, and no other play.")
    if prospect.starts_over:
        why = _why_start_over(prospect.exact_from_here, best_only)
        return f"{why} {tr('From its start, you can lay {tiles}.').format(tiles=tiles)}"
    if not board.table_changed:
        text = tr("You can lay {tiles}, and go out!") if goes_out else tr("You can lay {tiles}.")
        return text.format(tiles=tiles)
    more = prospect.tiles - len(board.laid)
    text = tr("You can finish from here, and lay {tiles} more.") if more else tr("You can finish from here.")
    text = text.format(tiles=tile_count(more))
    if prospect.most > prospect.tiles:
        text += " " + tr("A fresh start could lay {tiles} in all.").format(tiles=tile_count(prospect.most))
    return text


def _why_start_over(is_proved: bool, best_only: bool) -> str:
    if best_only:
        return (
            tr("The best play does not go this way.")
            if is_proved
            else tr("The best play that was found does not go this way.")
        )
    return tr("This turn cannot be finished.") if is_proved else tr("No way to finish this turn was found.")


def _melds(plan: HintPlan) -> str:
    if not plan.melds:
        return tr("No meld on the table changes.")
    if len(plan.melds) > _MOST_MELDS_NAMED:
        return tr("The {count} melds that are lit will change.").format(count=len(plan.melds))
    return tr("On the table, this changes: {melds}.").format(melds="; ".join(map(tile_names, plan.melds)))
