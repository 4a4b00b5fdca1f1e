"""What a network table must know of a game, beyond its saved form."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Protocol

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.game import Bot, Deal
from romi_engine.core.host import Host
from romi_engine.games.okey.wire_form import OkeyRules
from romi_engine.games.rummy.wire_form import RomiRules
from romi_engine.net.messages import Preview, Setup
from romi_engine.net.wire import malformed, require
from romi_engine.record import format_of


class Rules(Protocol):
    """Each `require` method raises `NetError`."""

    sent_view: type
    seats: range
    levels: Sequence[str]
    faults: type[StrEnum]

    def options_in_force(self, asked: dict[str, Any]) -> dict[str, Any]:
        """A setup's options, without whatever was given for those that the protocol ignores."""

    def deal(self, options: Any, seats: int, chance: Chance, last: Host[Any, Any] | None) -> tuple[Any, Deal]:
        """The options and the deal of the game that follows `last`."""

    def match_goes_on(self, view: Any) -> bool:
        """Whether a game that is over leaves a match undecided."""

    def bot_for(self, level: str) -> Bot[Any, Any]: ...

    def absent_move(self, view: Any) -> object: ...

    def late_move(self, view: Any, preview: Preview | None) -> object | None:
        """What the host does for a seat whose time is up, if anything."""

    def require_move(self, move: Any) -> None:
        """That a guest may send such a move. Whether it is legal is for the judge."""

    def require_preview(self, preview: Preview, view: Any) -> None:
        """That it can be shown, as far as the seat with that view can tell."""

    def write_view(self, view: Any, whole: bool) -> object:
        """The view as a `sent_view`. Unless it is `whole`, its history is only the last move."""

    def read_view(self, sent: Any, seat: int, seats: int, before: Any | None) -> Any:
        """The view, one move on from `before` if that is given. An impossible one raises `NetError`."""


RULES: Mapping[str, Rules] = {"romi": RomiRules(), "okey": OkeyRules()}


def options_of(setup: Setup) -> Any:
    try:
        return msgspec.convert(
            RULES[setup.game].options_in_force(setup.options), format_of(setup.game).options
        )
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def checked(setup: Setup) -> Setup:
    """The setup with every option spelt out and nothing else, or `NetError` if it cannot be played."""
    require(setup.game in RULES, "there is no such game")
    rules = RULES[setup.game]
    require(setup.seats in rules.seats, "the game is not played with that many seats")
    require(setup.level in rules.levels, "the game has no such level")
    return msgspec.structs.replace(setup, options=msgspec.json.decode(msgspec.json.encode(options_of(setup))))
