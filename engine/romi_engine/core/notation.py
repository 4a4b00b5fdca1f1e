"""Plain notation: `r7`, `k13`, `J`. Saved games and the wire take no other; `spelling` reads typed text."""

import re
import unicodedata
from collections.abc import Iterable

from .errors import InputError, Problem
from .notices import Notice
from .tiles import HIGHEST, LETTERS, NUMBER_FACES, Face, Faces, Suit

_LONGEST_QUOTE = 20
_BETWEEN_TILES = re.compile(r"[\s,;|\u200b\ufeff]+")
_BETWEEN_MELDS = re.compile(r"[,;|\n]")


def _spellings() -> dict[str, Face]:
    spellings = {LETTERS[suit].lower(): Face(suit) for suit in Suit if suit >= Suit.JOKER}
    for face in NUMBER_FACES:
        for letter in "yo" if face.suit is Suit.YELLOW else LETTERS[face.suit]:
            for number in {f"{face.number}", f"{face.number:02}"}:
                spellings[letter + number] = spellings[number + letter] = face
    return spellings


_SPELLINGS = _spellings()


def read_faces(text: str) -> Faces:
    """Read tiles in the order given.

    >>> read_faces("R7, 8o  j")
    (r7, y8, J)
    """
    words = _BETWEEN_TILES.split(unicodedata.normalize("NFKC", text))
    return tuple([_read_face(word) for word in words if word])


def _read_face(word: str) -> Face:
    face = _SPELLINGS.get(word.lower())
    if face is None:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": shortened(word)}))
    return face


def shortened(text: str) -> str:
    """As much of a text as a message should quote."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def read_meld(text: str) -> Faces:
    """Read one meld. Without jokers its order says nothing, so it is sorted.

    >>> read_meld("r1 r13 r12")
    (r12, r13, r1)
    """
    return in_meld_order(read_faces(text))


def in_meld_order(faces: Faces) -> Faces:
    """The faces sorted as a meld lies. With a joker they stay as they are, as its place gives its meaning."""
    if any(face.is_joker for face in faces):
        return faces
    ordered = sorted(faces, key=lambda face: (face.number, face.suit))
    numbers = [face.number for face in ordered]
    if HIGHEST in numbers and numbers[0] == 1 and numbers[1] != 2:
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def read_melds(melds: str | Iterable[str]) -> tuple[Faces, ...]:
    """Read a list of melds, or one text with commas, semicolons or bars between them."""
    texts = _BETWEEN_MELDS.split(unicodedata.normalize("NFKC", melds)) if isinstance(melds, str) else melds
    return tuple(meld for meld in map(read_meld, texts) if meld)
