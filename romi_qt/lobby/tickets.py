"""The seats that the player holds at network tables, kept so that a restart finds them again."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from romi_engine.storage import Home

_NAME = "tickets"
_MOST = 10


class Ticket(Struct, frozen=True):
    """What a player needs to return to a seat.

    `port` is set for a table that this window hosts. With `by_itself`, Romi returns there at its next start.
    """

    code: str
    token: str
    game: str
    address: str
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    by_itself: bool = True


class _Stored(Struct, frozen=True):
    tickets: tuple[Ticket, ...] = ()


class Tickets:
    """The player's tickets, kept in their folder."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._stored = home.load(_NAME, _Stored) or _Stored()

    @property
    def held(self) -> tuple[Ticket, ...]:
        """The newest first."""
        if self._home.is_unread(_NAME):
            self._stored = self._home.load(_NAME, _Stored) or self._stored
        return self._stored.tickets

    def keep(self, ticket: Ticket) -> None:
        def keeping(old: _Stored) -> _Stored:
            others = (replace(other, by_itself=False) for other in old.tickets if other.token != ticket.token)
            return _Stored((ticket, *others)[:_MOST])

        self._change(keeping)

    def forget(self, ticket: Ticket) -> None:
        self._change(lambda old: _Stored(tuple(each for each in old.tickets if each.token != ticket.token)))

    def _change(self, change: Callable[[_Stored], _Stored]) -> None:
        self._home.update(_NAME, _Stored, change, self._stored)
        self._stored = change(self._stored)
