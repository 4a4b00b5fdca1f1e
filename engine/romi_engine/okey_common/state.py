"""What a hand of either Okey has at one moment, and the moves that take a tile."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from romi_engine.core.history import History
from romi_engine.core.model import MoveT
from romi_engine.core.tiles import Tile, Tiles
from .dealing import SEATS
from .moves import Draw, PastMove, Take
from .view import with_item

OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True, slots=True)
class OkeyState(Generic[OptionsT, MoveT]):
    options: OptionsT
    racks: tuple[Tiles, ...]
    deck: Tiles
    indicator: Tile
    first: int
    turn: int
    piles: tuple[Tiles, ...] = ((),) * SEATS
    history: History[PastMove[MoveT]] = field(default_factory=History)

    def _seen_from(self, seat: int) -> dict[str, Any]:
        """The fields that both games' views take from these."""
        return {
            "seat": seat,
            "rack": tuple(sorted(self.racks[seat])),
            "indicator": self.indicator,
            "piles": self.piles,
            "rack_sizes": tuple(map(len, self.racks)),
            "deck_size": len(self.deck),
            "first": self.first,
            "turn": self.turn,
            "history": self.history,
            "options": self.options,
        }

    @property
    def _rack(self) -> Tiles:
        return self.racks[self.turn]

    @property
    def _before(self) -> int:
        return (self.turn - 1) % SEATS

    def _piles_with(self, seat: int, tile: Tile) -> tuple[Tiles, ...]:
        return with_item(self.piles, seat, (*self.piles[seat], tile))

    def _draw(self, move: Draw, **changes: Any) -> Self:
        return self._after(move, None, (*self._rack, self.deck[0]), deck=self.deck[1:], **changes)

    def _take(self, **changes: Any) -> Self:
        *pile, tile = self.piles[self._before]
        piles = with_item(self.piles, self._before, tuple(pile))
        return self._after(Take(), tile, (*self._rack, tile), piles=piles, **changes)

    def _after(self, move: Any, seen: Tile | None, rack: Tiles, **changes: Any) -> Self:
        history = self.history.then(PastMove(self.turn, move, seen))
        return replace(self, racks=with_item(self.racks, self.turn, rack), history=history, **changes)
