"""What the engine tells a player: a code with arguments, which is put into words only to be shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from .tiles import Tiles, write_tiles


class Code(StrEnum):
    """The kind of a notice. Its value is sent to guests and shown to programs, so it must never change.

    `english` is a phrase for the terminal and for error messages. `sentence` is what a player reads, in
    their own language, and is empty if no player meets the code.
    """

    english: str
    sentence: str

    def __new__(cls, value: str, english: str = "", sentence: str = "") -> Self:
        code = str.__new__(cls, value)
        code._value_, code.english, code.sentence = value, english, sentence
        return code


def worded(value: str, english: str, sentence: str = "") -> tuple[str, str, str]:
    """A member of a `Code`. The call marks the sentence for translation."""
    return value, english, sentence


def for_players(value: str, sentence: str) -> tuple[str, str, str]:
    """A member of a `Code` that needs no other wording for the terminal."""
    return value, sentence, sentence


@dataclass(frozen=True, slots=True)
class Notice:
    """A `code`, the `tiles` that it is about, and the other `values` that its sentence needs."""

    code: Code
    tiles: Tiles = ()
    values: Mapping[str, int | str] = field(default_factory=dict, hash=False)


def describe(notice: Notice, write: Callable[[Tiles], str] = write_tiles) -> str:
    """The notice as a phrase in English, with its tiles written by `write`."""
    return notice.code.english.format(tiles=write(notice.tiles) or "an empty meld", **notice.values)
