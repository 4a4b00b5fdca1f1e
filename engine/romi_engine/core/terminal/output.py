"""Writing to a terminal or a pipe: colour, and text that cannot upset either."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from ..notices import Notice, describe
from ..tiles import Suit, Tile, Tiles

BAD_INPUT = 2

# A tile has its own ivory ground, so that black shows on a dark terminal and yellow on a light one.
_IVORY = 230
_INKS = {Suit.RED: 160, Suit.YELLOW: 172, Suit.BLUE: 26, Suit.BLACK: 16}
_JOKER_INK = 90
_RESET = "\x1b[0m"


class CommandError(Exception):
    """Input that a command cannot use. The message names the cause."""


def prepare_streams() -> None:
    """Make printing safe when a stream is closed, or its encoding lacks a character."""
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(message: str) -> None:
    print("romi:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def warn_ignored(flag: str, reason: str) -> None:
    complain(f"warning: {flag} was ignored: {reason}")


def why_not(path: str | os.PathLike[str], error: OSError) -> str:
    """Why a file could not be opened, in the same words on every system."""
    if os.path.isdir(path):  # noqa: PTH112 (importing pathlib would slow every launch)
        return "it is a folder"
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    return (error.strerror or str(error)).lower()


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that a file cannot command the terminal.

    >>> print(printable("a\\x1b[2J"))
    a\\x1b[2J
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def who_wins(names: Sequence[str], seats: Sequence[int]) -> str:
    return " and ".join(names[seat] for seat in seats) + (" win" if len(seats) > 1 else " wins")


class Pen:
    """Writes tiles and verdicts, in colour or without."""

    def __init__(self, coloured: bool) -> None:
        self._coloured = coloured

    def tiles(self, tiles: Sequence[Tile]) -> str:
        return " ".join(
            self._paint(str(tile), f"1;38;5;{_INKS.get(tile.suit, _JOKER_INK)};48;5;{_IVORY}")
            for tile in tiles
        )

    def melds(self, melds: Iterable[Sequence[Tile]]) -> str:
        return " | ".join(map(self.tiles, melds))

    def good(self, text: str) -> str:
        return self._paint(text, "32")

    def bad(self, text: str) -> str:
        return self._paint(text, "31")

    def strong(self, text: str) -> str:
        return self._paint(text, "1")

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}{_RESET}" if self._coloured else text


class Reply(Protocol):
    """What a command has to say about one position."""

    def for_programs(self) -> Mapping[str, object]: ...

    def for_people(self, pen: Pen) -> Iterable[str]:
        """A verdict, and then any lines of detail."""


class Verdict(NamedTuple):
    """The `Reply` about a meld, or about a turn that lays `tiles`. Only a valid meld has `points`."""

    faults: tuple[Notice, ...]
    tiles: Tiles = ()
    points: int | None = None

    def for_programs(self) -> dict[str, object]:
        if self.faults:
            return {"valid": False, "reason": "; ".join(self._reasons(Pen(coloured=False)))}
        return {"valid": True} if self.points is None else {"valid": True, "points": self.points}

    def for_people(self, pen: Pen) -> Iterator[str]:
        if self.faults:
            yield pen.bad("Not valid.")
            yield from self._reasons(pen)
        elif self.points is None:
            yield f"{pen.good('Valid.')} The turn lays {pen.tiles(self.tiles)}."
        else:
            yield f"{pen.good('Valid.')} {pen.tiles(self.tiles)} is worth {self.points} points."

    def _reasons(self, pen: Pen) -> list[str]:
        return [describe(fault, pen.tiles) for fault in self.faults]


def wants_colour() -> bool:
    """Whether standard output takes colour, by the `NO_COLOR` and `FORCE_COLOR` conventions."""
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR", "") not in ("", "0"):
        return True
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return True
