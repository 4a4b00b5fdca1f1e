"""A document of the player's folder that is also kept in memory."""

from collections.abc import Callable
from typing import Generic, TypeVar

from .home import Home

T = TypeVar("T")


class Cached(Generic[T]):
    """The `value` of the document of that name. A change is made here at once, and in the file soon after."""

    def __init__(self, home: Home, name: str, kind: type[T]) -> None:
        self._home, self._name, self._kind = home, name, kind
        self.value = kind()
        self.read_again()

    @property
    def is_held(self) -> bool:
        """Whether another program has kept the file from being read."""
        return self._home.is_unread(self._name)

    def read_again(self) -> None:
        self.value = self._home.load(self._name, self._kind) or self.value

    def change(self, change: Callable[[T], T]) -> None:
        self._home.update(self._name, self._kind, change, self.value)
        self.value = change(self.value)
