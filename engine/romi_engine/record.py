"""A saved game: the options, the players, the order of the tiles and the moves."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import islice
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.documents import Document, damaged, to_json
from romi_engine.core.errors import RomiError, require_range
from romi_engine.core.file_problems import FileError, FileProblem
from romi_engine.core.host import Host
from romi_engine.core.model import Deal, Player
from romi_engine.core.tile_ids import TileIds, read_tile_ids, write_tile_ids
from romi_engine.core.versions import NEWEST, written_options
from romi_engine.games import GAMES, find_game

OptionsT = TypeVar("OptionsT")
StoredT = TypeVar("StoredT")

Mover = Literal["person", "host", "computer"]


class Takeover(NamedTuple):
    """A change of player in a network game, after that many `moves`. Played `by` the host, it only draws."""

    moves: int
    seat: int
    by: Mover


@dataclass(frozen=True)
class Record:
    """One game, finished or not. `id` stays the same as moves are added, so nothing counts it twice."""

    game: str
    id: str
    options: Any
    players: tuple[Player, ...]
    deal: Deal
    moves: tuple[Any, ...] = ()
    _: KW_ONLY
    replayed: bool = False
    hinted: bool = False
    takeovers: tuple[Takeover, ...] = ()
    """A file lists them among the moves. They stand apart here, since no rule of a game reads them."""
    _judged: Host[Any, Any] | None = field(default=None, init=False, repr=False, compare=False)
    """A host that has made these moves, if they were judged as the record was read."""

    @classmethod
    def new(
        cls, game: str, options: Any, players: Iterable[Player], deal: Deal, *, replayed: bool = False
    ) -> Self:
        """A game with no moves. Each level gets its oldest name, so that an older Romi can open the file."""
        oldest = find_game(game).oldest_name
        seated = tuple(replace(each, level=each.level and oldest(each.level)) for each in players)
        return cls(game, os.urandom(12).hex(), options, seated, deal, replayed=replayed)

    @classmethod
    def dealt(
        cls,
        game: str,
        options: Any,
        players: Sequence[Player],
        source: int | Chance,
        last: Host[Any, Any] | None = None,
        winner: int | None = None,
    ) -> Self:
        """The game that follows `last`, as `Game.next_deal` deals it. An open match keeps its players."""
        rules, view = find_game(game), last and last.view(0)
        if last and rules.match_goes_on(view):
            players = last.players
        options, deal = rules.next_deal(options, len(players), source, view, winner)
        return cls.new(game, options, players, deal)

    def with_moves(self, moves: Iterable[Any]) -> Self:
        """The same game, with these as all its moves."""
        return replace(self, moves=tuple(moves))

    @property
    def person_has_moved(self) -> bool:
        movers = (host.due for _, host in zip(self.moves, self.steps(), strict=False))
        return any(seat is not None and not self.players[seat].is_computer for seat in movers)

    def replay(self) -> Host[Any, Any]:
        """A fresh host with every move judged and made. An illegal one raises `IllegalMoveError`."""
        if self._judged:
            return self._judged.fork()
        *_, host = self.steps()
        return host

    def steps(self) -> Iterator[Host[Any, Any]]:
        """One fresh host, yielded as dealt and again after each move."""
        host = find_game(self.game).new_host(self.players, self.deal, self.options)
        yield host
        for move in self.moves:
            host.submit(host.due or 0, move)
            yield host


class _Named(msgspec.Struct):
    game: str


class _StoredDeal(msgspec.Struct, kw_only=True):
    number: int | None = None
    first: int
    order: TileIds


class _StoredTakeover(msgspec.Struct, tag="takeover", tag_field="move"):
    seat: int
    by: Mover


class _Stored(msgspec.Struct, Generic[OptionsT, StoredT], kw_only=True):
    version: int
    game: str
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    replayed: bool = False
    hinted: bool = False
    options: OptionsT
    players: tuple[Player, ...]
    deal: _StoredDeal
    moves: tuple[StoredT, ...]


def store_moves(game: str, moves: Iterable[Any], takeovers: Sequence[Takeover], done: int = 0) -> list[Any]:
    """Moves and takeovers in the order in which they happened, after the `done` moves that came before."""
    to_come = map(find_game(game).saved_form.store, moves)
    stored: list[Any] = []
    for takeover in takeovers:
        stored += islice(to_come, takeover.moves - done)
        stored.append(_StoredTakeover(takeover.seat, takeover.by))
        done = takeover.moves
    return [*stored, *to_come]


def encode_record(record: Record) -> bytes:
    """The record as one JSON document, with a line for each move, in the oldest version that holds it."""
    deal = record.deal
    stored = _Stored(
        version=find_game(record.game).version_needed(
            record.options, (each.level for each in record.players)
        ),
        game=record.game,
        id=record.id,
        replayed=record.replayed,
        hinted=record.hinted,
        options=written_options(record.options),
        players=record.players,
        deal=_StoredDeal(number=deal.number, first=deal.first, order=write_tile_ids(deal.order)),
        moves=tuple(store_moves(record.game, record.moves, record.takeovers)),
    )
    fields = msgspec.structs.asdict(stored).items()
    return b"{\n%s\n}\n" % b",\n".join(b'  "%s": %s' % (key.encode(), _lines(value)) for key, value in fields)


def _lines(value: object) -> bytes:
    if isinstance(value, tuple) and value:
        return b"[\n    %s\n  ]" % b",\n    ".join(map(_lines, value))
    return msgspec.json.format(to_json(value), indent=0)


def decode_record(data: bytes, file: str = "the game") -> Record:
    """The record, with its deal checked and its moves judged, or else a `FileError` that names `file`."""
    document = Document(data, file, newest=NEWEST)
    name = document.read(_Named).game
    if name not in GAMES:
        raise damaged(file, f"this Romi has no game called {name!r}")
    game = find_game(name)
    form = game.saved_form
    stored = document.read(_Stored[game.options, form.STORED_MOVE | _StoredTakeover])  # type: ignore[name-defined]
    try:
        require_range("seats", seats := len(stored.players), game.seats[0], game.seats[-1])
        for level in {player.level for player in stored.players} - {None, *game.levels}:
            raise ValueError(f"{level!r} is not a valid Level")
        deal = Deal(read_tile_ids(stored.deal.order), stored.deal.first, stored.deal.number)
        if deal.first not in range(seats) or not form.is_fair(deal, stored.options, seats):
            raise FileError.of(FileProblem.FALSE_DEAL, file)
    except ValueError as error:
        raise damaged(file, error) from None
    host = game.new_host(stored.players, deal, stored.options)
    takeovers: list[Takeover] = []
    for number, move in enumerate(stored.moves, start=1):
        if isinstance(move, _StoredTakeover):
            if move.seat not in range(seats):
                raise damaged(file, f"move {number} takes over a seat that is not at the table")
            takeovers.append(Takeover(number - 1 - len(takeovers), move.seat, move.by))
            continue
        try:
            host.submit(host.due or 0, form.restore(move))
        except RomiError as error:
            raise FileError.of(FileProblem.ILLEGAL_MOVE, file, *error.notices, number=number) from None
    flags: dict[str, Any] = {"replayed": stored.replayed, "hinted": stored.hinted}
    flags["takeovers"] = tuple(takeovers)
    record = Record(name, stored.id, stored.options, stored.players, deal, host.moves, **flags)
    object.__setattr__(record, "_judged", host)
    return record
