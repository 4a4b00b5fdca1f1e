"""Lines to JSON objects. A line that holds none gives the reason instead, and the reading goes on."""

import json
import math
import re
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import chain
from typing import NamedTuple

from ..json_depth import is_too_deep
from .fields import Fields, kind_of
from .lines import LONGEST_LINE, is_file, read_lines
from .output import CommandError

DEEPEST = 32
_LONGEST_NUMBER = 600  # Python can be set to refuse whole numbers of over 640 digits.
# Files that were joined keep their BOMs, and DOS ends a file with Ctrl-Z.
_PADDING = " \t\f\v\x1a\xa0\u200b\u3000\ufeff"
_ONE_A_LINE = "each line must hold one whole JSON object"


class InputLine(NamedTuple):
    """One line of input: its number, and its object or the `trouble` with it."""

    line: int | None
    fields: Fields
    trouble: str | None = None


def read_entries(stream: BufferedIOBase) -> Iterator[InputLine]:
    """An entry for each line that is not blank."""
    lines = (line and line.strip(_PADDING) for line in read_lines(stream))
    ahead: list[str | None] = []
    if is_file(stream) and (entries := _read_as_document(lines, ahead)):
        yield from entries
        return
    for number, line in enumerate(chain(ahead, lines), start=1):
        if line != "":
            try:
                yield InputLine(number, _read_line(line))
            except CommandError as error:
                yield InputLine(number, Fields({}), str(error))


def _read_line(line: str | None) -> Fields:
    if line is None:
        raise CommandError(f"the line is longer than {LONGEST_LINE:,} characters")
    if is_too_deep(line.encode(), DEEPEST):
        raise CommandError(f"lists and objects are nested more than {DEEPEST} deep")
    try:
        value = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise CommandError(_why_not_json(line, error)) from None
    if not isinstance(value, dict):
        raise CommandError(f"{_ONE_A_LINE}, and this is {kind_of(value)}")
    return Fields(value)


def _why_not_json(line: str, error: json.JSONDecodeError) -> str:
    if "\0" in line:
        return "this is not text, or its encoding changes midway"
    if line.startswith(("#", "//", "/*"), error.pos):
        return "JSON has no comments: put a note under a key of its own"
    if not line.startswith("{"):
        return f'{_ONE_A_LINE}, such as {{"rack": "r7 k2", "table": ["r4 r5 r6"]}}'
    if error.pos == len(line) or error.msg.startswith("Unterminated"):
        return f"the object is not closed: {_ONE_A_LINE}"
    if error.msg == "Extra data":
        return f"more follows the object, at column {error.colno}: {_ONE_A_LINE}"
    if line[error.pos] in "'‘’“”„":
        return f'not JSON at column {error.colno}: quotes must be straight and double, like "this"'
    if line[error.pos] in ",]}" and line[: error.pos + 1].rstrip("]} ").endswith(","):
        return f"not JSON at column {error.colno}: there is a comma too many"
    return f"not JSON at column {error.colno}: {error.msg[0].lower()}{error.msg[1:]}"


def _read_as_document(lines: Iterator[str | None], ahead: list[str | None]) -> list[InputLine]:
    """The entries of a file that is one list of objects, or objects that span lines. Otherwise none.

    The lines that were taken to find this out are left in `ahead`.
    """
    size, started = 0, False
    for line in lines:
        ahead.append(line)
        if line is None or (size := size + len(line) + 1) > LONGEST_LINE:
            return []
        if line and not started:
            started = True
            if line[0] not in "[{" or line[0] + line[-1] == "{}":
                return []
    text = "\n".join(line or "" for line in ahead)
    try:
        return [] if is_too_deep(text.encode(), DEEPEST) else list(_objects_in(text))
    except ValueError:
        return []


def _objects_in(text: str) -> Iterator[InputLine]:
    is_list = text.lstrip().startswith("[")
    if is_list and not all(isinstance(item, dict) for item in _DECODER.decode(text)):
        raise ValueError("not a list of objects")
    gap = re.compile(r"[\s,\[\]]*" if is_list else r"\s*")
    line, counted, end = 1, 0, 0
    while (found := gap.match(text, end)) and (start := found.end()) < len(text):
        value, end = _DECODER.raw_decode(text, start)
        if not isinstance(value, dict):
            raise ValueError("not an object")
        line, counted = line + text.count("\n", counted, start), start
        yield InputLine(line, Fields(value))


def _whole_number(text: str) -> int | str:
    return int(text) if len(text) <= _LONGEST_NUMBER else text


def _fraction(text: str) -> float | str:
    return value if math.isfinite(value := float(text)) else text


# NaN, and numbers too large to hold, are kept as text: an id must come back as valid JSON.
_DECODER = json.JSONDecoder(parse_int=_whole_number, parse_float=_fraction, parse_constant=str, strict=False)
