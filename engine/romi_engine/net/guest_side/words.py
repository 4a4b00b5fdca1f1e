"""The network's codes and news, in the player's language."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from romi_engine.core.game import Game
from romi_engine.core.model import is_visible
from romi_engine.core.net_problems import NetProblem
from romi_engine.core.notices import Notice, describe
from romi_engine.core.picture import SeatNote
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.core.tiles import Tile
from romi_engine.core.translation import Translator, clock_text, sentences
from romi_engine.games import find_game
from romi_engine.results.match_words import side_name
from ..client import Cause
from ..messages import Missed, PersonNews, Presence, Setup, TableNews
from ..wire import options_of
from .connection_state import ConnectionState
from .people import seated_players

_MOST_TILES_NAMED = 21


def problem_text(tr: Translator, notice: Notice) -> str:
    if notice.code.sentence:
        return tr.notice(notice)
    return tr("The host has refused that ({cause}).").format(cause=describe(notice))


def name_problem(tr: Translator, name: str) -> str:
    """Why a typed name cannot be used, or nothing. An empty field means the default name."""
    return problem_text(tr, Notice(NetProblem.NO_NAME)) if name.strip() and not is_visible(name) else ""


def seat_note(tr: Translator, connection: ConnectionState, seat: int) -> SeatNote | None:
    """The glyph and text for a seat's connection, or None if no person has the seat."""
    if not connection.connected:
        return SeatNote("unplugged", tr("No connection"), True) if seat == connection.seat else None
    match connection.presence(seat):
        case Presence.PRESENT if person := connection.person_in(seat):
            return person_note(tr, connection, person)
        case Presence.WAITING if (left := connection.wait_left(seat)) is not None:
            return SeatNote("unplugged", tr("Waiting {time}").format(time=clock_text(ceil(left))), True)
        case Presence.WAITING:
            return SeatNote("unplugged", tr("Not connected"), True)
        case Presence.ABSENT:
            return SeatNote("unplugged", tr("Absent"), True)
        case Presence.REPLACED:
            return SeatNote("computer", tr("Replaced"), True)
    return None


def person_note(tr: Translator, connection: ConnectionState, person: PersonNews) -> SeatNote:
    """The note of a watcher, or of a seated person who is present."""
    assert connection.news is not None
    is_own = person == connection.me
    if not person.connected:
        return SeatNote("unplugged", tr("Not connected"), True)
    if person.id == connection.news.controller:
        return SeatNote("crown", tr("You, the host") if is_own else tr("Host"), False)
    if person.seat is None:
        return SeatNote("eye", tr("Asks for a seat") if person.asking else tr("Watching"), False)
    if person.ready and not connection.is_playing:
        return SeatNote("tick", tr("Ready"), False)
    return SeatNote("person", tr("You"), False) if is_own else SeatNote("network", tr("Connected"), False)


def trouble_words(tr: Translator, connection: ConnectionState) -> tuple[str, str]:
    """Why a table is stalled: a title that says whose trouble it is, and a sentence more."""
    if connection.connected or connection.trouble is None:
        return tr("Waiting for the host…"), tr("The game waits too.") * connection.is_playing
    if connection.welcome is None:
        return tr("Waiting for the host…"), problem_text(tr, connection.trouble)
    return cause_words(tr, connection.cause)


def cause_words(tr: Translator, cause: Cause) -> tuple[str, str]:
    if cause is Cause.SERVER:
        return tr("Waiting for the server…"), tr("It has stopped. The table goes on when it is back.")
    if cause is Cause.HOST:
        return tr("Waiting for the host…"), tr("Their Romi has closed. The table goes on when it is back.")
    return tr("Your connection is lost."), tr("Romi keeps trying. The others may be playing on.")


def missed_texts(
    tr: Translator, game: Game, history: Sequence[Any], missed: Missed, was_taken_back: bool
) -> tuple[str, str]:
    """What was played for someone who was away: which turns, and with which tiles."""
    drawn, played = _turns(missed.by_host), _turns(missed.by_computer)
    moves = [history[place] for place in sorted(missed.by_host + missed.by_computer)]
    laid = [tile for past in moves for tile in game.laid_in(past)]
    discarded = [tile for past in moves for tile in game.discarded_in(past)]
    if discarded:
        by_host = tr.plural(
            "For {count} turn, your seat only drew and discarded.",
            "For {count} turns, your seat only drew and discarded.",
            drawn,
        )
    else:
        by_host = tr.plural(
            "For {count} turn, your seat only drew.", "For {count} turns, your seat only drew.", drawn
        )
    by_computer = tr.plural(
        "The computer played {count} turn for you.", "The computer played {count} turns for you.", played
    )
    turns = sentences(
        tr("The game went on while you were away."),
        tr("Your unfinished turn was taken back.") * was_taken_back,
        by_host * bool(drawn),
        by_computer * bool(played),
    )
    lists = (
        (tr("Taken: {tiles}."), read_tile_ids(missed.gained)),
        (tr("Laid: {tiles}."), laid),
        (tr("Discarded: {tiles}."), discarded),
    )
    return turns, sentences(*(text.format(tiles=_named(tr, tiles)) for text, tiles in lists if tiles))


def _named(tr: Translator, tiles: Sequence[Tile]) -> str:
    if len(tiles) > _MOST_TILES_NAMED:
        return tr.plural("{count} tile", "{count} tiles", len(tiles))
    return tr.tiles(sorted(tiles))


def _turns(places: Sequence[int]) -> int:
    """One seat's moves in a row are one turn."""
    return sum(place - 1 not in places for place in places)


def comings_and_goings(tr: Translator, before: TableNews, connection: ConnectionState) -> str:
    after, me = connection.news, connection.me
    assert after is not None
    texts = {
        Presence.PRESENT: tr("{name} is back."),
        Presence.WAITING: tr("{name} has lost the connection."),
        Presence.ABSENT: tr("{name} is absent, and only draws.")
        if connection.is_playing
        else tr("{name} has left."),
        Presence.REPLACED: tr("The computer now plays for {name}."),
    }
    told = []
    for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if old.presence is new.presence or seat == connection.seat:
            continue
        if old.presence in (Presence.COMPUTER, Presence.EMPTY) and new.presence in texts:
            told.append(tr("{name} has taken a seat.").format(name=new.name))
        elif new.presence in texts:
            told.append(texts[new.presence].format(name=new.name))
    known = {person.id for person in before.people}
    watchers = (it for it in after.people if it.seat is None and it.id not in known and it != me)
    return sentences(*told, *(tr("{name} is watching.").format(name=it.name) for it in watchers))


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
