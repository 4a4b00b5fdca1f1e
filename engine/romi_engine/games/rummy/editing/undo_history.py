"""The steps of a turn, for undo and redo."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from .board import Board


class Snapshot(NamedTuple):
    board: Board
    rack: Rack


@dataclass(slots=True)
class UndoHistory:
    """Every snapshot from the turn's start on. Those after `at` wait for Redo."""

    snapshots: list[Snapshot]
    at: int = 0

    @property
    def now(self) -> Snapshot:
        return self.snapshots[self.at]

    @property
    def previous(self) -> Snapshot | None:
        return self.snapshots[self.at - 1] if self.at else None

    @property
    def next(self) -> Snapshot | None:
        return self.snapshots[self.at + 1] if self.at + 1 < len(self.snapshots) else None

    def record(self, snapshot: Snapshot) -> None:
        """Add a step. One that only arranges the rack does not discard the table moves that Redo has."""
        if snapshot == self.now:
            return
        waiting = self.snapshots[self.at + 1 :] if snapshot.board == self.now.board else []
        self.snapshots[self.at + 1 :] = [snapshot]
        here = self.at = self.at + 1
        for board, _ in waiting:
            if board != self.now.board:
                self.snapshots.append(Snapshot(board, self.rack_holding(board.on_rack)))
                self.at += 1
        self.at = here

    def rack_holding(self, tiles: Iterable[Tile]) -> Rack:
        """The present rack with just these tiles, each newcomer in its old slot if that is free."""
        rack, wanted = self.now.rack, tuple(tiles)
        # A joker that is taken back has no old slot, and gets that of the tile that took it.
        vacated = [slot for slot, tile in enumerate(rack.slots) if tile and tile not in wanted]
        wishes = {}
        for tile in set(wanted).difference(rack.slots):
            slot = next(chain(self._old_slots(tile, wanted), vacated), None)
            if slot is not None:
                wishes[tile] = slot
        return rack.holding(wanted, wishes)

    def _old_slots(self, tile: Tile, wanted: Tiles) -> Iterator[int]:
        """Where the tile lay, or the twin that it comes back for, the latest first."""
        for _, rack in self.snapshots[self.at :: -1]:
            for slot, old in enumerate(rack.slots):
                if old and old.face == tile.face and (old == tile or old not in wanted):
                    yield slot
