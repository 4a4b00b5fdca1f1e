"""What can go wrong in a network game, and the error that tells of it."""

from typing import Self

from .errors import RomiError
from .notices import Code, Notice, for_players, worded


class NetProblem(Code):
    """What a host refuses, or a guest finds out."""

    # A host refuses a seat.
    GUEST_TOO_OLD = worded(
        "guest_too_old",
        "the guest must update Romi: it speaks protocol {guest}, and the host {host}",
        "The host has a newer Romi. Update yours to join.",
    )
    HOST_TOO_OLD = worded(
        "host_too_old",
        "the host must update Romi: it speaks protocol {host}, and the guest {guest}",
        "The host has an older Romi, and must update it.",
    )
    WRONG_CODE = worded(
        "wrong_code", "no table has that code", "No table there has that code. It may have ended."
    )
    WRONG_TOKEN = worded(
        "wrong_token", "no seat at that table has that token", "Your seat at that table is no longer kept."
    )
    TABLE_FULL = worded("table_full", "every seat is taken", "Every seat at that table is taken.")
    GAME_STARTED = worded("game_started", "the game has already started", "That game has already started.")
    NO_NAME = worded(
        "no_name", "a player needs a name", "A name needs at least one character that can be seen."
    )
    NO_NEW_TABLES = worded(
        "no_new_tables",
        "this host takes no new tables",
        "That is a player's window, not a server. It takes no new tables.",
    )
    FOREIGN_ORIGIN = worded(
        "foreign_origin",
        "the page's Origin is not this host",
        "This page is not the host's own. If the host is behind a proxy, that must pass on the Host header.",
    )
    # A limit is passed.
    NAME_TOO_LONG = worded(
        "name_too_long", "a name has at most {limit} characters", "A name has at most {limit} characters."
    )
    TOO_LARGE = worded("too_large", "a message is too large", "The host refused a message as too large.")
    TOO_DEEP = worded(
        "too_deep", "a message is nested too deeply", "The host refused a message as nested too deeply."
    )
    TOO_FAST = worded("too_fast", "messages come too fast", "The host got too many messages at once.")
    NO_HELLO = worded(
        "no_hello", "the guest did not say hello in time", "The connection was too slow for the host."
    )
    TOO_MANY_CONNECTIONS = worded(
        "too_many_connections",
        "there are too many connections",
        "The host has too many connections. Try again later.",
    )
    TOO_MANY_TABLES = worded(
        "too_many_tables", "there are too many tables", "The server has too many tables. Try again later."
    )
    TOO_MANY_WRONG_CODES = worded(
        "too_many_wrong_codes",
        "too many wrong codes were tried in the last minute",
        "Too many wrong codes were tried. Wait a minute.",
    )
    TOO_MANY_MOVES = worded(
        "too_many_moves",
        "the game has gone on for too many moves",
        "The game went on for too many moves, and the table has ended.",
    )
    TOO_MANY_WATCHERS = for_players("too_many_watchers", "There is no room for another watcher.")
    TOO_MANY_PHRASES = for_players("too_many_phrases", "Wait a moment before you say more.")
    # A host refuses a request.
    MALFORMED = worded(
        "malformed", "a message is malformed: {cause}", "The host could not read a message ({cause})."
    )
    HOST_ONLY = for_players("host_only", "Only the host may do that.")
    NOT_STARTED = for_players("not_started", "The game has not started.")
    TOO_FEW_PEOPLE = for_players("too_few_people", "A game needs two people or more.")
    SEATS_EMPTY = for_players("seats_empty", "The start waits for a full table.")
    PAUSED = for_players("paused", "The game has stopped until the host goes on.")
    MARKED_ABSENT = for_players("marked_absent", "You are marked as absent. Come back first.")
    NOT_A_GUEST = for_players("not_a_guest", "No other person sits in that seat.")
    NO_SUCH_PERSON = for_players("no_such_person", "That person is no longer at the table.")
    NOT_SEATED = for_players("not_seated", "You are watching, and have no seat.")
    NOT_ASKING = for_players("not_asking", "That person is not asking for a seat.")
    SEAT_DECLINED = for_players("seat_declined", "The host has not given you a seat. You can go on watching.")
    # A host takes a seat away.
    TABLE_ENDED = worded("table_ended", "the host has ended the table", "The host has ended the table.")
    REMOVED = worded("removed", "the host has freed the seat", "The host has removed you from the table.")
    SEATED_ELSEWHERE = worded(
        "seated_elsewhere",
        "the seat was taken up from another connection",
        "Your seat was taken up from another window.",
    )
    # A guest finds these out by itself.
    BAD_ADDRESS = for_players("bad_address", "“{address}” is not an address.")
    UNKNOWN_NAME = for_players("unknown_name", "No computer is called {address}.")
    NOBODY_THERE = for_players("nobody_there", "Nobody is hosting at {address}.")
    NO_ANSWER = for_players("no_answer", "{address} does not answer. A firewall may be in the way.")
    NOT_A_HOST = for_players("not_a_host", "{address} answers, but it is not a Romi host.")
    BAD_CERTIFICATE = for_players(
        "bad_certificate", "The certificate of {address} cannot be trusted ({cause})."
    )
    PROXY_FAILED = for_players(
        "proxy_failed", "This computer's proxy did not connect to {address} ({cause})."
    )
    NO_LOCAL_NETWORK = for_players(
        "no_local_network",
        "{address} cannot be reached. Check the address, and that Romi is allowed in System Settings "
        "→ Privacy & Security → Local Network.",
    )
    TOO_NEW_FOR_HOST = for_players(
        "too_new_for_host",
        "The server has an older Romi, which lacks this game, this level or one of these rules. "
        "Choose others, or have the server updated.",
    )
    CONNECTION_LOST = for_players("connection_lost", "The connection was lost.")
    BAD_HOST = for_players("bad_host", "The host sent something that makes no sense ({cause}).")
    # A host cannot begin.
    CANNOT_LISTEN = worded(
        "cannot_listen", "cannot listen on {address}: {cause}", "Romi cannot listen on {address} ({cause})."
    )


_LONGEST_VALUE = 200


class NetError(RomiError):
    """A refusal, or a failure to connect. Nothing has changed."""

    @classmethod
    def of(cls, code: NetProblem, **values: object) -> Self:
        brief = {
            name: value if isinstance(value, int) else str(value)[:_LONGEST_VALUE]
            for name, value in values.items()
        }
        return cls(Notice(code, values=brief))
