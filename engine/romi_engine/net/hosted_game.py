"""One game at a network table. It wraps the host that local games use, and holds no rule of its own."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.clock import Clock
from romi_engine.core.errors import IllegalMoveError, InputError, Problem
from romi_engine.core.game import Game
from romi_engine.core.model import Player, never
from romi_engine.core.notices import Notice
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.core.tiles import Tiles
from romi_engine.core.wire_parts import malformed
from romi_engine.games import find_game
from romi_engine.record import Mover, Record, Takeover, encode_record, store_moves
from . import wire
from .limits import LONGEST_NAME
from .messages import ClockNews, Missed, MoveRequest, PositionNews, Preview, SheetEntry, SheetRow


class BotJob(NamedTuple):
    """What a computer is to think about. It can be sent to another process."""

    number: int
    game: Game
    level: str
    view: Any
    chance: Chance

    def think(self) -> object:
        return self.game.think(self.level, self.view, self.chance, never)


class Tally(msgspec.Struct, frozen=True):
    """What the earlier games at a table came to. Positions are numbered on from one game to the next."""

    games: int = 0
    positions: int = 0
    scores: tuple[int, ...] = ()


class HostedGame:
    """A table's game. A computer's `answer` waits for the `pace`, so that people can follow it."""

    def __init__(self, record: Record, earlier: Tally, pace: float) -> None:
        self.game = find_game(record.game)
        self.host = record.replay()
        self.earlier = earlier
        self.pace = Clock(pace)
        self.preview: Preview | None = None
        self.answer: object | None = None
        self.number = earlier.positions + len(record.moves)
        self.dealt = record
        """The record without the later moves. It is another object once a seat has another player."""
        self._takeovers = list(record.takeovers)
        self._stored = len(record.moves), len(record.takeovers)
        self._gains = _gains_in(record) if record.takeovers else {}
        """What each move brought to a rack, by its index. It is noted only once a seat has a stand-in."""

    @property
    def record(self) -> Record:
        return replace(self.dealt, moves=self.host.moves, takeovers=tuple(self._takeovers))

    @property
    def totals(self) -> tuple[int, ...]:
        before = self.earlier.scores or (0,) * len(self.host.players)
        outcome = self.host.outcome
        return tuple(map(sum, zip(before, outcome.scores, strict=True))) if outcome else before

    @property
    def goes_on(self) -> bool:
        """Whether the game, or the match that it belongs to, is undecided."""
        return self.host.due is not None or self.game.match_goes_on(self.host.view(0))

    def tally(self) -> Tally:
        return Tally(self.earlier.games + 1, self.number + 1, self.totals)

    def take_unstored(self) -> list[Any]:
        """The moves and takeovers since the last call, as a saved game writes them."""
        (moves, takeovers), made = self._stored, self.host.moves
        self._stored = len(made), len(self._takeovers)
        return store_moves(self.dealt.game, made[moves:], self._takeovers[takeovers:], moves)

    def hand_over(self, seat: int, to: Mover) -> None:
        by = next((each.by for each in reversed(self._takeovers) if each.seat == seat), "person")
        if by != to and self.host.due is not None:
            self._takeovers.append(Takeover(len(self.host.moves), seat, to))

    def give_seat(self, seat: int, name: str, total: int) -> None:
        """A latecomer becomes the seat's player, for whom a computer has stood in since the deal."""
        players, totals = list(self.host.players), list(self.totals)
        players[seat], totals[seat] = Player(name), total
        self.host.players = tuple(players)
        self.dealt = replace(self.dealt, players=self.host.players)
        self.earlier = msgspec.structs.replace(self.earlier, scores=tuple(totals))
        self._takeovers.insert(0, Takeover(0, seat, "computer"))
        self._stored = self._stored[0], len(self._takeovers)  # The whole record is stored anew.

    def missed(self, seat: int, since: int) -> Missed:
        """The moves made for the seat since its player's last, and from the position with that number on."""
        changes = {each.moves: each.by for each in self._takeovers if each.seat == seat}
        by: Mover = "person"
        made: dict[Mover, list[int]] = {}
        for index, past in enumerate(self.host.view(seat).history if changes else ()):
            by = changes.get(index, by)
            if past.seat == seat and index >= since - self.earlier.positions:
                made = {} if by == "person" else made
                made.setdefault(by, []).append(index)
        by_host, by_computer = tuple(made.get("host", ())), tuple(made.get("computer", ()))
        gained = (tile for index in sorted(by_host + by_computer) for tile in self._gains.get(index, ()))
        return Missed(by_host, by_computer, write_tile_ids(dict.fromkeys(gained)))

    def sheet_row(self) -> SheetRow | None:
        """The finished game's row, unless it counts for nothing."""
        view = self.host.view(0)
        winners, seats = self.game.winners(view), zip(self.host.players, view.outcome.scores, strict=True)
        entries = (
            SheetEntry(player.name[:LONGEST_NAME], player.is_computer, score, seat in winners)
            for seat, (player, score) in enumerate(seats)
        )
        return None if self.game.is_void(view) else SheetRow(self.game.name, tuple(entries))

    def read(self, message: MoveRequest) -> object:
        form = self.game.saved_form
        try:
            move = form.restore(wire.decode(message.move, form.STORED_MOVE))
        except InputError as error:
            raise malformed(error) from None
        self.game.wire_form.require_move(move)
        return move

    def submit(self, seat: int, move: object, number: int) -> None:
        index, racks = number - self.earlier.positions, self.host.open_racks()
        self.host.submit(seat, move, index)
        if self._takeovers:
            self._gains[index] = _gain(racks, self.host.open_racks())
        self.number += 1
        self.preview = self.answer = None
        self.pace.reset()

    def show(self, seat: int, preview: Preview) -> Preview:
        if preview.number != self.number or self.host.due is None:
            raise IllegalMoveError(Notice(Problem.STALE_MOVE))
        if seat != self.host.due:
            raise IllegalMoveError(Notice(Problem.OUT_OF_TURN))
        # The steps are written anew, so that no key of a guest's own making reaches the others.
        checked = self.game.write_preview(self.game.read_preview(preview, self.host.view(seat)))
        self.preview = msgspec.structs.replace(preview, laying=checked.get("laying", msgspec.UNSET))
        return self.preview

    def time_out_move(self, seat: int) -> object | None:
        view, sent = self.host.view(seat), self.preview
        preview = sent and self.game.read_preview(sent, view)
        return self.game.time_out_move(view, preview, self.host.players, None)

    def bot_job(self, seat: int, level: str) -> BotJob:
        return BotJob(self.number, self.game, level, self.host.view(seat), self.host.chance())

    def clock_news(self, now: float) -> ClockNews | None:
        clock = self.host.clock
        return ClockNews(round(clock.left(now), 2), clock.running) if clock.limit else None

    @cached_property
    def _final_record(self) -> bytes:
        return encode_record(self.record)

    def position(self, seat: int | None, mover: int | None, now: float) -> PositionNews:
        """All that a guest ever learns of the tiles: a view, and the record once the game is over."""
        seen = self.game.public_view(self.host.view(0)) if seat is None else self.host.view(seat)
        sent = self.game.wire_form.write_view(seen, mover is None)
        view, clock = msgspec.Raw(msgspec.json.encode(sent)), self.clock_news(now)
        record = msgspec.Raw(self._final_record if self.host.due is None else b"null")
        return PositionNews(self.number, self.earlier.games, mover, view, clock, self.totals, record)


def _gains_in(record: Record) -> dict[int, Tiles]:
    racks = (host.open_racks() for host in record.steps())
    return {index: _gain(*pair) for index, pair in enumerate(pairwise(racks))}


def _gain(before: tuple[Tiles, ...], after: tuple[Tiles, ...]) -> Tiles:
    """The tiles that have come to a rack."""
    changed = ((old, new) for old, new in zip(before, after, strict=True) if old != new)
    return tuple(tile for old, new in changed for tile in new if tile not in old)
