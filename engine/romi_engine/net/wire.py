"""Messages as bytes, and the setup of a table. Whatever the other side sends is read here."""

from functools import reduce
from operator import getitem
from typing import Any, Protocol

import msgspec

from romi_engine.core.errors import RomiError
from romi_engine.core.json_depth import is_too_deep
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.core.versions import FIRST, written_options
from romi_engine.core.wire_parts import malformed, require
from romi_engine.games import GAMES, find_game
from .limits import DEEPEST_NESTING
from .messages import PROTOCOL, Create, Hello, Message, Number, RefusalNews, Return, Role, SentNotice, Setup


class Channel(Protocol):
    """A host's connection to one guest. Neither method waits, raises, or calls back before it returns."""

    @property
    def address(self) -> str:
        """What the limits for one address are counted by."""

    def send(self, data: bytes) -> None: ...

    def close(self, error: RomiError | None = None) -> None:
        """Say why, and hang up."""


class _Versioned(msgspec.Struct):
    protocol: Number | None = None


def encode(message: Message, protocol: int = PROTOCOL) -> bytes:
    """The message with only the keys that this protocol has."""
    if protocol >= PROTOCOL or not message.later_keys:
        return msgspec.json.encode(message)
    content = msgspec.to_builtins(message)
    for path, since in message.later_keys.items():
        *outer, key = path.split(".")
        if since > protocol:
            reduce(getitem, outer, content).pop(key, None)
    return msgspec.json.encode(content)


def decode(data: bytes | msgspec.Raw, kind: Any) -> Any:
    """A value of that type or union, or else `NetError`."""
    data = bytes(data)
    if is_too_deep(data, DEEPEST_NESTING):
        raise NetError.of(NetProblem.TOO_DEEP)
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise malformed(error) from None


def stated_protocol(data: bytes) -> int | None:
    """A message's protocol. It is read first, since another version's message may mean anything."""
    protocol: int | None = decode(data, _Versioned).protocol
    return protocol


def require_known_to_host(guest: int) -> None:
    """A host speaks every protocol up to its own. A newer guest is told which that is, and may try again."""
    if guest > PROTOCOL:
        raise NetError.of(NetProblem.HOST_TOO_OLD, host=PROTOCOL, guest=guest)
    require_guest_has(FIRST, guest)


def require_known_to_guest(host: int) -> None:
    if not FIRST <= host <= PROTOCOL:
        code = NetProblem.GUEST_TOO_OLD if host > PROTOCOL else NetProblem.HOST_TOO_OLD
        raise NetError.of(code, host=host, guest=PROTOCOL)


def require_guest_has(needed: int, guest: int) -> None:
    if guest < needed:
        raise NetError.of(NetProblem.GUEST_TOO_OLD, host=needed, guest=guest)


def for_older_host(hello: Hello, host: int) -> Hello:
    """The hello in an older protocol. That host would ignore an option that it lacks, so it is not asked."""
    if not isinstance(hello, Return) and hello.role is Role.WATCH:
        raise NetError.of(NetProblem.HOST_TOO_OLD, host=host, guest=PROTOCOL)
    if isinstance(hello, Create):
        setup = checked(hello.setup)
        if version_needed(setup) > host:
            raise NetError.of(NetProblem.TOO_NEW_FOR_HOST)
        hello = msgspec.structs.replace(hello, setup=setup)
    return msgspec.structs.replace(hello, protocol=host)


def refusal(error: RomiError, final: bool) -> bytes:
    reasons = (
        SentNotice(each.code.value, write_tile_ids(each.tiles), dict(each.values)) for each in error.notices
    )
    return encode(RefusalNews(tuple(reasons), final))


def options_of(setup: Setup) -> Any:
    game = find_game(setup.game)
    try:
        return msgspec.convert(game.wire_form.options_in_force(setup.options), game.options)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def checked(setup: Setup) -> Setup:
    """The setup as the oldest Romi that can play it would write it, or `NetError` if it cannot be played."""
    require(setup.game in GAMES, "there is no such game")
    game = find_game(setup.game)
    require(setup.seats in game.seats, "the game is not played with that many seats")
    require(setup.level in game.levels, "the game has no such level")
    options = msgspec.json.encode(written_options(options_of(setup)))
    level = game.oldest_name(setup.level)
    return msgspec.structs.replace(setup, level=level, options=msgspec.json.decode(options))


def version_needed(setup: Setup) -> int:
    """The oldest protocol that has all that a `checked` setup uses."""
    return find_game(setup.game).version_needed(options_of(setup), [setup.level])
