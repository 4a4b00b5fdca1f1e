"""The computer's characters: who they are, and which of them take the empty seats of a table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class Character(NamedTuple):
    """A computer player. `portrait` names a drawing, and only a game with a ladder gives a `rating`."""

    name: str
    portrait: str
    level: str
    rating: int | None = None


def nearest(cast: Sequence[Character], level: str, taken: Collection[str] = ()) -> list[Character]:
    """The characters whose names are not `taken`: those of that level first, and then their neighbours."""
    place = next((index for index, each in enumerate(cast) if each.level == level), 0)
    order = sorted(range(len(cast)), key=lambda index: abs(index - place))
    return [cast[index] for index in order if cast[index].name not in taken]
