"""Opening a review. It shows every secret, so an unfinished game is first marked as hinted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from romi_engine.record import Record
from romi_engine.storage import FileError, write_game
from romi_qt.coach.review.review import Review
from romi_qt.coach.review.try_from_here import TryFromHere
from romi_qt.language import tr
from romi_qt.widgets.question import Answer, Question

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow


def review_table(window: "MainWindow", last: tuple[Record, Sequence[int]] | None) -> None:
    """Review the game that is on screen. If it is not over, the `last` one and its seats are offered too."""
    table = window.table
    link = table.link

    def show() -> None:
        _show(window, link.record, link.people)

    def mark_and_show() -> None:
        if table is window.table and link is table.link:
            if link.outcome is None:
                link.mark_hinted()
                table.changed.emit()
            show()

    if isinstance(window.side_table, TryFromHere) and not link.outcome:
        window.side_table.back.trigger()
    elif link.outcome or table.is_open:
        show()
    elif link.is_remote:
        table.refuse(tr("A network game can be reviewed once it is over."))
    else:
        others = [Answer(tr("Review the last game"), partial(_show, window, *last))] if last else []
        _warn(window, mark_and_show, *others)


def review_file(window: "MainWindow", path: Path, record: Record) -> None:
    people = [seat for seat, player in enumerate(record.players) if not player.is_computer]

    def mark_and_show() -> None:
        _mark_kept_copies(window, record)
        _show(window, record, people)
        try:
            if not record.hinted:
                write_game(path, replace(record, hinted=True))
        except FileError as error:
            window.report(error.notices[0])

    if record.replay().outcome or not people:
        _show(window, record, people)
    else:
        _warn(window, mark_and_show)


def _show(window: "MainWindow", record: Record, people: Sequence[int]) -> None:
    window.show_side_table(Review(window, record, people or range(len(record.players))))


def _warn(window: "MainWindow", go_on: Callable[[], None], *others: Answer) -> None:
    text = tr(
        "A review shows every rack and every tile still to be drawn. The game will be marked as hinted."
    )
    answers = [Answer(tr("Cancel")), *others, Answer(tr("Review anyway"), go_on)]
    window.hold_clock_for(Question(window, tr("This game is not finished"), text, answers))


def _mark_kept_copies(window: "MainWindow", record: Record) -> None:
    """The file may be a copy of the player's own game, or of their previous one."""
    previous = f"{record.game}-previous"
    if (kept := window.home.load_game(previous)) and kept.id == record.id:
        window.home.save_game(previous, replace(kept, hinted=True))
    if (kept := window.home.load_game(record.game)) and kept.id == record.id:
        table = window.choose_game(record.game).table
        if table.link.outcome is None:
            table.link.mark_hinted()
            table.changed.emit()
