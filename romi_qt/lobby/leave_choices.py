"""The ways to leave a network table, which differ for a guest and a host, and before and after the start."""

from functools import partial
from typing import Protocol

from romi_engine.core.picture import Answer
from romi_engine.net.messages import End, Leave, Pause, Request
from romi_qt.language import tr
from .table_connection import TableConnection


class LeaveTable(Protocol):
    def __call__(self, *requests: Request, keep: bool) -> None:
        """Send the requests and disconnect. With `keep` the player can return to the seat."""


def leave_choices(connection: TableConnection, go: LeaveTable, quitting: bool) -> tuple[str, list[Answer]]:
    """What leaving would mean, and the choices."""
    if not (connection.connected or connection.is_own):
        text = tr("The table cannot be reached. Keep your seat to try again later, from the Network menu.")
        keep = Answer(tr("Keep the seat"), partial(go, keep=True))
        return text, [keep, Answer(tr("Give it up"), partial(go, keep=False))]
    end = Answer(tr("End it for everyone"), partial(go, End(), keep=False))
    go_for_good = Answer(tr("Leave"), partial(go, Leave(), keep=False))
    if connection.news and not connection.news.started:
        if connection.is_own:
            return tr("The table closes, and your guests are told."), [end]
        text = (
            tr("The others go on without you.") if connection.seat is None else tr("Your seat becomes free.")
        )
        return text, [go_for_good]
    leave = Answer(tr("Leave"), partial(go, Leave(), keep=True))
    suspending = tr("A suspended game waits for your return, from the Network menu.")
    if quitting:
        suspending = tr("A suspended game is there again when you next start Romi.")
    if connection.is_own:
        return suspending, [Answer(tr("Suspend"), partial(go, keep=True)), end]
    leaving = tr("If you leave, the others play on. You can return to your seat from the Network menu.")
    if connection.is_host:
        suspend = Answer(tr("Suspend"), partial(go, Pause(True), keep=True))
        return f"{suspending} {leaving}", [suspend, leave, end]
    if connection.seat is None:
        return tr("The others go on without you."), [go_for_good]
    if quitting:
        text = tr("The others play on without you. Romi takes you back to your seat when you start it again.")
        return text, [leave._replace(text=tr("Quit"))]
    return leaving, [leave]
