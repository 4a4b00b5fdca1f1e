"""Which melds some tiles can make by themselves, and whether those are enough to open."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, HIGHEST, JOKER, MIRROR, Face, Faces, Suit
from .melds import SHORTEST, SHORTEST_SIDE, readings, row_length


def find_opening(faces: Counter[Face], minimum: int, wrap: bool) -> tuple[int, tuple[Faces, ...]]:
    """Melds from the faces that reach the minimum, or else the best that there are, with their points.

    The faces open if those points reach `opening_goal(minimum)`.
    """
    return _found(tuple(sorted(faces.elements())), opening_goal(minimum), wrap)


def opening_goal(minimum: int) -> int:
    """The points that open. With no minimum any meld does, and every meld is worth 1 or more."""
    return max(minimum, 1)


_Found = tuple[int, tuple[Faces, ...]]


@lru_cache(maxsize=256)  # A half-made turn is judged after every gesture, and few of them change its tiles.
def _found(faces: Faces, goal: int, wrap: bool) -> _Found:
    return _best_melds(Counter(faces), goal, wrap, {})


def _best_melds(faces: Counter[Face], goal: int, wrap: bool, short: dict[Faces, _Found]) -> _Found:
    key = tuple(sorted(faces.elements()))
    if key in short:
        return short[key]
    best: _Found = (0, ())
    for meld in melds_from(faces, wrap):
        points, melds = readings(meld, wrap)[0].points, (meld,)
        rest: _Found = (0, ())
        if points < goal:
            rest = _best_melds(faces - Counter(meld), goal - points, wrap, short)
        if points + rest[0] > best[0]:
            best = points + rest[0], melds + rest[1]
            if best[0] >= goal:
                return best
    short[key] = best
    return best


def melds_from(faces: Counter[Face], wrap: bool) -> Iterator[Faces]:
    """Every valid meld that the faces can make, high numbers first. A group comes in one order only."""
    seen = set()
    for mirrored in (False, True) if faces[MIRROR] else (False,):
        lines = _Lines(faces, wrap, mirrored)
        for number in range(HIGHEST, 0, -1):
            for meld in lines.starting_at(number):
                if meld not in seen and readings(meld, wrap):
                    seen.add(meld)
                    yield meld


_Line = tuple[Faces, ...]


class _Lines:
    """Grows runs and groups from a stock, a piece at a time. In a mirror a piece is a facing pair."""

    def __init__(self, faces: Counter[Face], wrap: bool, mirrored: bool) -> None:
        self._stock = faces.copy()
        self._jokers = [joker for joker in (JOKER, DOUBLE, CHANGE) if faces[joker]]
        self._last_place = HIGHEST + wrap
        self._mirrored = mirrored
        self._shortest = SHORTEST_SIDE if mirrored else SHORTEST
        self._longest = (row_length(wrap) - 1) // 2 if mirrored else row_length(wrap)

    def starting_at(self, number: int) -> Iterator[Faces]:
        for colour in COLOURS:
            yield from self._runs((), number, colour)
        choices = *(Face(colour, number) for colour in COLOURS), JOKER, DOUBLE
        yield from self._groups((), [face for face in choices if face in self._stock])

    def _runs(self, line: _Line, place: int, colour: Suit) -> Iterator[Faces]:
        if place > self._last_place or len(line) == self._longest:
            return
        plain = Face(colour, (place - 1) % HIGHEST + 1)
        for face in [plain, *self._jokers] if plain in self._stock else self._jokers:
            for longer in self._grown(line, face):
                yield from self._finished(longer)
                for onward in [c for c in COLOURS if c != colour] if face == CHANGE and line else [colour]:
                    yield from self._runs(longer, place + 1 + (face == DOUBLE), onward)

    def _groups(self, line: _Line, choices: list[Face]) -> Iterator[Faces]:
        if len(line) < len(COLOURS):
            for index, face in enumerate(choices):
                for longer in self._grown(line, face):
                    yield from self._finished(longer)
                    yield from self._groups(longer, choices[index + (not face.is_joker) :])

    def _grown(self, line: _Line, face: Face) -> Iterator[_Line]:
        """The line with one more piece, which is out of the stock while the caller looks at it."""
        stock = self._stock
        if not stock[face]:
            return
        stock[face] -= 1
        if not self._mirrored:
            yield (*line, (face,))
        else:
            for facing in (face,) if face.is_joker else (face, JOKER):
                if stock[facing]:
                    stock[facing] -= 1
                    yield (*line, (face, facing))
                    stock[facing] += 1
        stock[face] += 1

    def _finished(self, line: _Line) -> Iterator[Faces]:
        if len(line) >= self._shortest:
            left = tuple(piece[0] for piece in line)
            yield (*left, MIRROR, *(piece[1] for piece in reversed(line))) if self._mirrored else left
