"""A hand of Okey at one moment, and the move that leads to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from romi_engine.core.arguments import require_type, wrong_type
from romi_engine.core.errors import IllegalMoveError
from romi_engine.core.host import Host
from romi_engine.core.model import Deal, Outcome, Player, as_deal_number, as_players
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.dealing import SEATS, hand_out, require_four, shuffle
from romi_engine.okey_common.state import OkeyState
from romi_engine.okey_common.wilds import without
from .hands import Rules
from .match import SHOW_POINTS, win_points
from .moves import Discard, Draw, Fault, Finish, Move, Show, Take
from .options import HAND_SIZE, Options
from .view import View, visible_tiles


@dataclass(frozen=True, slots=True)
class State(OkeyState[Options, Move]):
    """Its history has no longest length, because the seats may take each other's discards for ever."""

    put_out: Tile | None = None
    scores: tuple[int, ...] = (0,) * SEATS
    """What each seat has lost in this hand of a match, as 0 or less."""

    @classmethod
    def dealt(cls, deal: Deal, options: Options) -> Self:
        return cls(options, *hand_out(deal, HAND_SIZE), deal.first, turn=deal.first)

    @property
    def outcome(self) -> Outcome | None:
        if self.put_out:
            return Outcome(self.turn, self.scores)
        return Outcome(None, self.scores) if not self.deck and self._must_take else None

    def view(self, seat: int) -> View:
        return View(
            **self._seen_from(seat),
            points=tuple(map(sum, zip(self.options.points, self.scores, strict=True))),
            winning_hand=self._winning_hand,
            outcome=self.outcome,
        )

    def apply(self, move: Move) -> Self:
        match move:
            case Draw() | Take():
                _require(self._must_take, Fault.ALREADY_TAKEN)
                return self._draw(move) if isinstance(move, Draw) else self._take()
            case Discard(tile) | Finish(tile):
                _require(not self._must_take, Fault.TAKE_FIRST)
                _require(tile in self._rack, Fault.NOT_IN_HAND, tile)
                return self._discard(move) if isinstance(move, Discard) else self._finish(tile)
            case Show():
                twin = self.view(self.turn).twin_to_show
                _require(twin is not None, Fault.CANNOT_SHOW)
                return self._after(move, twin, self._rack)._charge_opponents(SHOW_POINTS)
        raise wrong_type("move", "a Draw, Take, Discard, Finish or Show", move)

    @property
    def _must_take(self) -> bool:
        return len(self._rack) == HAND_SIZE

    @property
    def _rules(self) -> Rules:
        return Rules.under(self.indicator.face, self.options.wrap)

    @property
    def _winning_hand(self) -> Tiles:
        return tuple(sorted(self._rack)) if self.put_out else ()

    def _charge_opponents(self, points: int) -> Self:
        side = self.options.side_of(self.turn)
        scores = (score if seat in side else score - points for seat, score in enumerate(self.scores))
        return replace(self, scores=tuple(scores)) if self.options.match else self

    def _discard(self, move: Discard) -> Self:
        tile = move.tile
        piles, turn = self._piles_with(self.turn, tile), (self.turn + 1) % SEATS
        return self._after(move, tile, without(self._rack, tile), piles=piles, turn=turn)

    def _finish(self, tile: Tile) -> Self:
        hand = without(self._rack, tile)
        if fault := self._rules.judge(hand):
            raise IllegalMoveError(fault)
        finished = replace(self._after(Finish(tile), tile, hand), put_out=tile)
        return finished._charge_opponents(win_points(tile, hand, self._rules))


def _require(allowed: bool, fault: Fault, *tiles: Tile) -> None:
    if not allowed:
        raise IllegalMoveError(Notice(fault, tiles))


def new_game(players: Sequence[Player], deal: Deal | int, options: Options | None = None) -> Host[Move, View]:
    """Seat four players and deal one hand, by default with every option off."""
    players, options = as_players(players), options or Options()
    require_four(players)
    require_type("options", options, Options)
    if not isinstance(deal, Deal):
        deal = shuffle(as_deal_number(deal))
    return Host(State.dealt(deal, options), players, options.seconds, visible_tiles, options.side_of)
