"""The network's codes and news, in the player's language."""

from math import ceil

from romi_engine.core.model import Player, is_visible
from romi_engine.core.net_problems import NetProblem
from romi_engine.core.notices import Notice, describe
from romi_engine.core.picture import SeatNote
from romi_engine.core.translation import Translator, clock_text
from romi_engine.games import find_game
from romi_engine.results.match_words import side_name
from ..messages import Presence, Setup, TableNews
from ..seats import with_characters
from ..wire import options_of
from .connection_state import ConnectionState


def problem_text(tr: Translator, notice: Notice) -> str:
    if notice.code.sentence:
        return tr.notice(notice)
    return tr("The host has refused that ({cause}).").format(cause=describe(notice))


def name_problem(tr: Translator, name: str) -> str:
    """Why a typed name cannot be used, or nothing. An empty field means the default name."""
    return problem_text(tr, Notice(NetProblem.NO_NAME)) if name.strip() and not is_visible(name) else ""


def seated_players(news: TableNews) -> tuple[Player, ...]:
    """Who has each seat, or will take it if it stays empty. An older host only numbers its computers."""
    game, level = find_game(news.setup.game), news.setup.level
    cast = {each.name for each in game.cast}
    levels = [level if seat.presence in (Presence.COMPUTER, Presence.EMPTY) else None for seat in news.seats]
    known = (s.name if s.name in cast or s.presence is not Presence.COMPUTER else "" for s in news.seats)
    return tuple(map(Player, with_characters(known, game, level), levels))


def seat_note(tr: Translator, connection: ConnectionState, seat: int) -> SeatNote | None:
    """The glyph and text for a seat's connection, or None if no person has the seat."""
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


def comings_and_goings(
    tr: Translator, before: TableNews, after: TableNews, own: int, is_finished: bool
) -> str:
    texts = {
        Presence.PRESENT: tr("{name} is back."),
        Presence.WAITING: tr("{name} has lost the connection."),
        Presence.ABSENT: tr("{name} has left.") if is_finished else tr("{name} is absent, and only draws."),
        Presence.REPLACED: tr("The computer now plays for {name}."),
    }
    return " ".join(
        texts[new.presence].format(name=new.name)
        for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True))
        if old.presence is not new.presence and new.presence in texts and seat != own
    )


def rule_names_of(tr: Translator, setup: Setup) -> list[str]:
    return find_game(setup.game).rule_names(tr, options_of(setup))


def setup_text(tr: Translator, setup: Setup) -> str:
    names = [*rule_names_of(tr, setup), tr("Hints allowed") if setup.hints else tr("No hints")]
    level = find_game(setup.game).level_names(tr)[setup.level]
    return "  ·  ".join([*names, tr("Computers: {level}").format(level=level)])


def sides_text(tr: Translator, news: TableNews) -> str:
    """Who plays with whom, at a table that has partners."""
    names = [player.name for player in seated_players(news)]
    sides = find_game(news.setup.game).sides(options_of(news.setup), len(names))
    if len(sides) != 2 or len(names) == 2:
        return ""
    one, other = (side_name(tr, [names[seat] for seat in side]) for side in sides)
    return tr("{side} play against {others}.").format(side=one, others=other)
