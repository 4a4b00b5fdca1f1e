"""Bytes to lines of text. A file is decoded whole, and a pipe without ever waiting for the next line."""

import codecs
import json
import locale
import re
import sys
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from itertools import chain

LONGEST_LINE = 1_000_000
LARGEST_WHOLE_FILE = 32_000_000
_CHUNK = 1 << 16
# Other systems have no code page of their own, and get their "ANSI" files from Windows.
CODE_PAGE = locale.getencoding() if sys.platform == "win32" else "cp1252"
_CONTROL = re.compile("[\\0-\\x08\\x0e-\\x19\ufffd]")
_FEW_CONTROLS = 50  # Text has not one in this many characters, and random bytes have one in thirteen.
_SHORT_LINE = re.compile(rb"[^\0]+[\r\n]")
_OBJECT_LINE = re.compile(r'^[ \t]*\{\s*"\w+"', re.MULTILINE)


class NotTextError(Exception):
    """A file holds something other than text in an encoding that Romi reads."""


def is_file(stream: BufferedIOBase) -> bool:
    """Only a file may be read ahead. A pipe's writer may be waiting for the answer to its last line."""
    return stream.seekable() and not stream.isatty()


def read_lines(stream: BufferedIOBase) -> Iterator[str | None]:
    """Each line as soon as it ends, at LF, CRLF or CR. None stands for one that is too long to keep."""
    line: str | None = ""
    for text in _with_plain_line_ends(_file_texts(stream) if is_file(stream) else _pipe_texts(stream)):
        for index, piece in enumerate(text.split("\n")):
            if index:
                if line is not None:
                    yield line
                line = ""
            if line is not None:
                line += piece
                if len(line) > LONGEST_LINE:
                    yield (line := None)
    if line:
        yield line


def _file_texts(stream: BufferedIOBase) -> Iterator[str]:
    data = stream.read(LARGEST_WHOLE_FILE + 1)
    # Only a file that begins like plain UTF-8 could as well be in a code page.
    may_be_ansi = json.detect_encoding(data) == "utf-8" and len(data) <= LARGEST_WHOLE_FILE
    texts = _whole_text(data) if may_be_ansi else _pipe_texts(stream, data)
    first = next(texts, "")
    start = first[:_CHUNK]
    # A file with any line of JSON in it is worth answering, however damaged the rest is.
    if len(_CONTROL.findall(start)) * _FEW_CONTROLS > len(start) and not _OBJECT_LINE.search(start):
        raise NotTextError
    for text in chain([first], texts):
        yield from (text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK))


def _whole_text(data: bytes) -> Iterator[str]:
    from charset_normalizer import from_bytes  # Importing it would slow every launch.

    # The library scores text as prose, and so would take some positions in UTF-8 for another encoding. It
    # therefore scores only the start. Every byte must still fit its choice.
    # Latin-1 has a character for every byte, so that one damaged line does not cost the answers to the rest.
    best = from_bytes(data, cp_isolation=["utf_8", CODE_PAGE, "latin_1"], steps=1, chunk_size=4).best()
    if best is None:
        raise NotTextError
    yield str(best)


def _pipe_texts(stream: BufferedIOBase, start: bytes = b"") -> Iterator[str]:
    chunks = iter(lambda: stream.read1(_CHUNK), b"")
    # The codec is picked from four bytes, or from a shorter line, whose writer may be waiting.
    while len(start) < 4 and not _SHORT_LINE.match(start) and (chunk := next(chunks, None)):
        start += chunk
    return codecs.iterdecode(chain([start], chunks), json.detect_encoding(start), "replace")


def _with_plain_line_ends(texts: Iterable[str]) -> Iterator[str]:
    # Python's own translation holds a CR back until it sees what follows, which would stall a conversation.
    after_cr = False
    for text in texts:
        rest = text.removeprefix("\n") if after_cr else text
        after_cr = text.endswith("\r")
        yield rest.replace("\r\n", "\n").replace("\r", "\n") if "\r" in rest else rest
