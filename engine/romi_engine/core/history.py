"""The moves of a game so far, in a form that stays cheap however long the game is."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Self, TypeVar, overload

T = TypeVar("T")


class History(Sequence[T]):
    """A sequence that never changes and compares like a tuple, but grows without copying its items.

    Adding to a tuple copies it, so a game of n moves would cost n² steps. A longer history instead shares
    one list with the shorter ones, each of which reads only its own first items.

    >>> start = History("ab")
    >>> start.then("c"), start.then("d"), start
    (('a', 'b', 'c'), ('a', 'b', 'd'), ('a', 'b'))
    """

    __slots__ = ("_items", "_length")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = list(items)
        self._length = len(self._items)

    def then(self, item: T) -> Self:
        """This history with one more item."""
        if len(self._items) == self._length:
            self._items.append(item)
        longer = type(self)()
        # Another history, perhaps on another thread, may have gone on from here with a different item.
        longer._items = self._items if self._items[self._length] is item else [*self, item]
        longer._length = self._length + 1
        return longer

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...

    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        places = range(self._length)
        if isinstance(index, slice):
            return tuple([self._items[place] for place in places[index]])
        return self._items[places[index]]

    def __add__(self, more: tuple[T, ...]) -> tuple[T, ...]:
        return (*self, *more)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, History | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[T, ...]]]:
        """A copy for another process must not carry the items that came later."""
        return type(self), (tuple(self),)
