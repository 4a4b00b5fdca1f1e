"""The values of one JSON object, read as tiles, melds and rules. A wrong type is named."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from ..notation import shortened
from .output import CommandError

LONGEST_TILE_TEXT = 10_000


class Fields:
    """The values of one JSON object. A null counts as a key left out, and `"Rack"` as `"rack"`."""

    # A tile that is spelt out, as in ["8 red", "blue 9"], must not lend its colour to the next.
    _between_tiles = ", "

    def __init__(self, values: Mapping[str, object]) -> None:
        given = {key: value for key, value in values.items() if value is not None}
        self._values = {key.strip().lower(): value for key, value in given.items()} | given

    def __contains__(self, key: str) -> bool:
        return key in self._values

    @property
    def id(self) -> object:
        return self._values.get("id")

    def with_defaults(self, defaults: Mapping[str, object]) -> Self:
        return type(self)({**defaults, **self._values})

    def tiles(self, key: str) -> str:
        """Tiles that must be there, given as one text or as a list of tiles."""
        if key not in self._values:
            raise CommandError(f"{key!r} is missing")
        text = self._joined(self._values[key], repr(key))
        _require_short([text], key)
        return text

    def melds(self, key: str) -> str | list[str]:
        """A list of melds, or one text with commas between them."""
        value = self._values.get(key, [])
        if isinstance(value, str):
            _require_short([value], key)
            return value
        if not isinstance(value, list):
            raise CommandError(f'{key!r} must be a list of melds, like ["r4 r5 r6"], not {kind_of(value)}')
        melds = [self._joined(meld, f"each meld of {key!r}") for meld in value]
        _require_short(melds, key)
        return melds

    def flag(self, key: str, default: bool = False) -> bool:
        value = self._values.get(key, default)
        if not isinstance(value, bool):
            raise CommandError(f"{key!r} must be true or false, not {kind_of(value)}")
        return value

    def word(self, key: str) -> str:
        """The value in lower case, or nothing if it is no text."""
        value = self._values.get(key)
        return value.strip().lower() if isinstance(value, str) else ""

    def choice(self, key: str, choices: Sequence[str]) -> str:
        """One of these words in any letter case, and the first if the key is left out."""
        if (word := self.word(key) if key in self else choices[0]) in choices:
            return word
        raise CommandError(f"{key!r} must be {' or '.join(choices)}, not {kind_of(self._values[key])}")

    def whole_number(self, key: str, default: int, highest: int) -> int:
        value = self._values.get(key, default)
        # Spreadsheets and data frames write 30 as 30.0, or as "30".
        if isinstance(value, str) and re.fullmatch("[0-9]{1,3}", value.strip()):
            value = int(value)
        if isinstance(value, int | float) and not isinstance(value, bool) and value in range(highest + 1):
            return int(value)
        raise CommandError(f"{key!r} must be a whole number from 0 to {highest}, not {kind_of(value)}")

    def _joined(self, value: object, subject: str) -> str:
        words: list[Any] = value if isinstance(value, list) else [value]
        for word in words:
            if not isinstance(word, str):
                found = kind_of(word) if word is value else f"a list that holds {kind_of(word)}"
                raise CommandError(f'{subject} must be tiles, like "r4 r5 r6", not {found}')
        return self._between_tiles.join(words)


def kind_of(value: object) -> str:
    """A JSON value in a few words.

    >>> kind_of("yes"), kind_of([1])
    ("the text 'yes'", 'a list')
    """
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f"the text {shortened(value)!r}"
        case int() | float():
            return f"the number {shortened(str(value))}"
    return "a list" if isinstance(value, list) else "an object"


def _require_short(texts: list[str], key: str) -> None:
    if sum(map(len, texts)) + len(texts) > LONGEST_TILE_TEXT + 1:
        raise CommandError(f"{key!r} is longer than {LONGEST_TILE_TEXT:,} characters")
