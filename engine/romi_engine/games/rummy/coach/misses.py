"""The plays that people missed, kept as puzzles of their own until they solve them."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from romi_engine.core.tiles import write_tiles
from ..position import Position

MOST_KEPT = 50
"""For each owner. The oldest make way for new ones."""
_GAMES_REMEMBERED = 500


class Miss(Struct, frozen=True):
    """A position in which the profile `owner` could have laid so many `tiles`, in a game of that `day`.

    `helped` is the last day on which it was solved with hints.
    """

    owner: str
    day: date
    rack: str
    table: tuple[str, ...]
    tiles: int
    opened: bool = True
    opening: int = 30
    wait: bool = False
    wrap: bool = False
    frozen: bool = False
    helped: date | None = None

    @classmethod
    def of(cls, owner: str, day: date, position: Position, tiles: int) -> Self:
        rack, table = write_tiles(sorted(position.rack)), tuple(sorted(map(write_tiles, position.table)))
        rules = position.opened, position.opening, position.wait, position.wrap, position.frozen
        return cls(owner, day, rack, table, tiles, *rules)

    @property
    def key(self) -> object:
        """Equal for two misses that are the same puzzle of the same owner."""
        return replace(self, day=date.min, helped=None)

    def position(self) -> Position:
        """Raises `InputError` if the file was changed to hold a position that cannot exist."""
        return Position.read(
            self.rack,
            self.table,
            opened=self.opened,
            opening=self.opening,
            wait=self.wait,
            wrap=self.wrap,
            frozen=self.frozen,
        )


class Misses(Struct, frozen=True):
    """The `unsolved` misses in the order in which they come up, and the ids of the last games `studied`."""

    unsolved: tuple[Miss, ...] = ()
    studied: tuple[str, ...] = ()

    def owned(self, owners: Collection[str]) -> list[Miss]:
        return [miss for miss in self.unsolved if miss.owner in owners]

    def waiting(self, owners: Collection[str], today: date) -> list[Miss]:
        """One that was solved with hints rests for that day, since its solution is still fresh in mind."""
        return [miss for miss in self.owned(owners) if miss.helped != today]

    def adding(self, game: str, misses: Sequence[Miss]) -> Self:
        """With the game's misses at the head. A game counts once, so that no solved miss comes back."""
        if game in self.studied:
            return self
        keys = {miss.key for miss in misses}
        unsolved = [*misses, *(miss for miss in self.unsolved if miss.key not in keys)]
        for owner in {miss.owner for miss in misses}:
            own = [miss for miss in unsolved if miss.owner == owner]
            for oldest in sorted(own, key=lambda miss: miss.day, reverse=True)[MOST_KEPT:]:
                unsolved.remove(oldest)
        return type(self)(tuple(unsolved), (*self.studied, game)[-_GAMES_REMEMBERED:])

    def without(self, miss: Miss) -> Self:
        return replace(self, unsolved=tuple(each for each in self.unsolved if each.key != miss.key))

    def postponing(self, miss: Miss, helped: date | None = None) -> Self:
        """With the miss behind all the others, unless it has been solved in the meantime."""
        others = self.without(miss).unsolved
        if others == self.unsolved:
            return self
        return replace(self, unsolved=(*others, replace(miss, helped=helped)))
