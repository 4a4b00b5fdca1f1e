"""The network's codes and news, in the player's language."""

from enum import StrEnum
from itertools import count
from math import ceil

from romi_engine.core.file_problems import FileProblem
from romi_engine.core.names import is_visible
from romi_engine.core.notices import Notice
from romi_engine.games.rummy.judge import Fault
from romi_engine.net.messages import Presence, Setup, TableNews
from romi_engine.net.problems import NetProblem, describe
from romi_engine.net.rules import options_of
from romi_qt.games.rummy.words import fault_text, rule_names
from romi_qt.language import tr
from romi_qt.lobby.table_connection import TableConnection
from romi_qt.play.files import trouble_text
from romi_qt.play.game_link import SeatNote
from romi_qt.words import clock_text, level_name


def problem_text(notice: Notice) -> str:
    if isinstance(notice.code, FileProblem):
        return trouble_text(notice)
    if isinstance(notice.code, Fault):
        return fault_text(notice)
    if sentence := _sentences().get(notice.code):
        return sentence.format(**notice.values)
    return tr("The host has refused that ({cause}).").format(cause=describe(notice))


def name_problem(name: str) -> str:
    """Why a typed name cannot be used, or nothing. An empty field stands for the name that it suggests."""
    return problem_text(Notice(NetProblem.NO_NAME)) if name.strip() and not is_visible(name) else ""


def seat_names(news: TableNews) -> list[str]:
    """The host names its computers in English."""
    numbers = count(1)
    return [
        tr("Computer {number}").format(number=next(numbers))
        if seat.presence is Presence.COMPUTER
        else seat.name
        for seat in news.seats
    ]


def seat_note(connection: TableConnection, seat: int) -> SeatNote | None:
    """None for a seat that no person has."""
    assert connection.news is not None
    if not connection.connected:
        return SeatNote("unplugged", tr("No connection"), True) if seat == connection.seat else None
    match connection.presence(seat):
        case Presence.PRESENT if seat == connection.seat:
            glyph, text = ("crown", tr("You, the host")) if connection.is_host else ("person", tr("You"))
            return SeatNote(glyph, text, False)
        case Presence.PRESENT if seat == connection.news.host:
            return SeatNote("crown", tr("Host"), False)
        case Presence.PRESENT:
            return SeatNote("network", tr("Connected"), False)
        case Presence.WAITING:
            left = clock_text(ceil(connection.wait_left(seat)))
            return SeatNote("unplugged", tr("Waiting {time}").format(time=left), True)
        case Presence.ABSENT:
            return SeatNote("unplugged", tr("Absent"), True)
        case Presence.REPLACED:
            return SeatNote("computer", tr("Replaced"), True)
    return None


def comings_and_goings(before: TableNews, after: TableNews, own: int, is_finished: bool) -> str:
    sentences = {
        Presence.PRESENT: tr("{name} is back."),
        Presence.WAITING: tr("{name} has lost the connection."),
        Presence.ABSENT: tr("{name} has left.") if is_finished else tr("{name} is absent, and only draws."),
        Presence.REPLACED: tr("The computer now plays for {name}."),
    }
    return " ".join(
        sentences[new.presence].format(name=new.name)
        for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True))
        if old.presence is not new.presence and new.presence in sentences and seat != own
    )


def rule_names_of(setup: Setup) -> list[str]:
    options = options_of(setup)
    if setup.game == "okey":
        return [tr("Match") if options.match else tr("Single hands"), *["12-13-1"] * options.wrap]
    clock = tr("{time} a turn").format(time=clock_text(options.seconds))
    return [*rule_names(options), clock] if options.seconds else rule_names(options)


def setup_text(setup: Setup) -> str:
    names = [*rule_names_of(setup), tr("Hints allowed") if setup.hints else tr("No hints")]
    return "  ·  ".join([*names, tr("Computers: {level}").format(level=level_name(setup.level))])


def _sentences() -> dict[StrEnum, str]:
    return {
        NetProblem.GUEST_TOO_OLD: tr("The host has a newer Romi. Update yours to join."),
        NetProblem.HOST_TOO_OLD: tr("The host has an older Romi, and must update it."),
        NetProblem.WRONG_CODE: tr("No table there has that code. It may have ended."),
        NetProblem.WRONG_TOKEN: tr("Your seat at that table is no longer kept."),
        NetProblem.TABLE_FULL: tr("Every seat at that table is taken."),
        NetProblem.GAME_STARTED: tr("That game has already started."),
        NetProblem.NO_NAME: tr("A name needs at least one character that can be seen."),
        NetProblem.NO_NEW_TABLES: tr("That is a player's window, not a server. It takes no new tables."),
        NetProblem.NAME_TOO_LONG: tr("A name has at most {limit} characters."),
        NetProblem.TOO_LARGE: tr("The host refused a message as too large."),
        NetProblem.TOO_DEEP: tr("The host refused a message as nested too deeply."),
        NetProblem.TOO_FAST: tr("The host got too many messages at once."),
        NetProblem.NO_HELLO: tr("The connection was too slow for the host."),
        NetProblem.TOO_MANY_CONNECTIONS: tr("The host has too many connections. Try again later."),
        NetProblem.TOO_MANY_TABLES: tr("The server has too many tables. Try again later."),
        NetProblem.TOO_MANY_WRONG_CODES: tr("Too many wrong codes were tried. Wait a minute."),
        NetProblem.MALFORMED: tr("The host could not read a message ({cause})."),
        NetProblem.HOST_ONLY: tr("Only the host may do that."),
        NetProblem.NOT_STARTED: tr("The game has not started."),
        NetProblem.TOO_FEW_PEOPLE: tr("A game needs two people or more."),
        NetProblem.SEATS_EMPTY: tr("The start waits for a full table."),
        NetProblem.PAUSED: tr("The game has stopped until the host goes on."),
        NetProblem.MARKED_ABSENT: tr("You are marked as absent. Come back first."),
        NetProblem.NOT_A_GUEST: tr("No other person sits in that seat."),
        NetProblem.TABLE_ENDED: tr("The host has ended the table."),
        NetProblem.TOO_MANY_MOVES: tr("The game went on for too many moves, and the table has ended."),
        NetProblem.REMOVED: tr("The host has freed your seat."),
        NetProblem.SEATED_ELSEWHERE: tr("Your seat was taken up from another window."),
        NetProblem.BAD_ADDRESS: tr("“{address}” is not an address."),
        NetProblem.UNKNOWN_NAME: tr("No computer is called {address}."),
        NetProblem.NOBODY_THERE: tr("Nobody is hosting at {address}."),
        NetProblem.NO_ANSWER: tr("{address} does not answer. A firewall may be in the way."),
        NetProblem.NOT_A_HOST: tr("{address} answers, but it is not a Romi host."),
        NetProblem.BAD_CERTIFICATE: tr("The certificate of {address} cannot be trusted ({cause})."),
        NetProblem.PROXY_FAILED: tr("This computer's proxy did not connect to {address} ({cause})."),
        NetProblem.NO_LOCAL_NETWORK: tr(
            "{address} cannot be reached. Check the address, and that Romi is allowed in "
            "System Settings → Privacy & Security → Local Network."
        ),
        NetProblem.CONNECTION_LOST: tr("The connection was lost."),
        NetProblem.BAD_HOST: tr("The host sent something that makes no sense ({cause})."),
        NetProblem.CANNOT_LISTEN: tr("Romi cannot listen on {address} ({cause})."),
    }
