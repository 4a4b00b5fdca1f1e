"""Opening a review. It shows every secret, so an unfinished game is first marked as hinted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from romi_engine.core.picture import Answer
from romi_engine.core.presenter import Mode
from romi_engine.record import Record
from romi_engine.storage import FileError, write_game
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.widgets.question import Question
from .review import Review


def review_table(shell: Shell, last: tuple[Record, Sequence[int]] | None) -> None:
    """Review the game that is on screen. If it is not over, the `last` one and its seats are offered too."""
    table = shell.table
    link = table.link

    def show() -> None:
        if record := link.record:
            review_finished(shell, record, link.people)

    def mark_and_show() -> None:
        if table is shell.table and link is table.link:
            if link.outcome is None:
                table.presenter.mark_hinted()
            show()

    if table.mode is Mode.RETRY and not link.outcome:
        table.next_game.trigger()  # At such a table it leads back to the review.
    elif link.outcome or table.presenter.is_open:
        show()
    elif link.is_remote:
        table.presenter.refuse(tr("A network game can be reviewed once it is over."))
    else:
        others = [Answer(tr("Review the last game"), partial(review_finished, shell, *last))] if last else []
        _warn(shell, mark_and_show, *others)


def review_file(shell: Shell, path: Path, record: Record) -> None:
    people = [seat for seat, player in enumerate(record.players) if not player.is_computer]

    def mark_and_show() -> None:
        _mark_kept_copies(shell, record)
        review_finished(shell, record, people)
        try:
            if not record.hinted:
                write_game(path, replace(record, hinted=True))
        except FileError as error:
            shell.report(error.notices[0])

    if record.replay().outcome or not people:
        review_finished(shell, record, people)
    else:
        _warn(shell, mark_and_show)


def review_finished(shell: Shell, record: Record, people: Sequence[int]) -> None:
    """Review the turns of those seats, or of all if there are none. The game must keep no more secrets."""
    shell.show_side_table(Review(shell, record, people or range(len(record.players))))


def _warn(shell: Shell, go_on: Callable[[], None], *others: Answer) -> None:
    text = tr(
        "A review shows every rack and every tile still to be drawn. The game will be marked as hinted."
    )
    answers = [Answer(tr("Cancel")), *others, Answer(tr("Review anyway"), go_on)]
    shell.open_dialog(Question(shell.widget, tr("This game is not finished"), text, answers))


def _mark_kept_copies(shell: Shell, record: Record) -> None:
    """The file may be a copy of the player's own game, or of their previous one."""
    previous = f"{record.game}-previous"
    if (kept := shell.home.load_game(previous)) and kept.id == record.id:
        shell.home.save_game(previous, replace(kept, hinted=True))
    if (kept := shell.home.load_game(record.game)) and kept.id == record.id:
        table = shell.choose_game(record.game)
        if table.link.outcome is None:
            table.presenter.mark_hinted()
