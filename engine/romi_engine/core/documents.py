"""JSON documents with a top-level `version`: the form of every file that Romi keeps."""

import codecs
import json
import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from .file_problems import FileError, FileProblem

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""Turns the plain JSON of one version into that of the next. A format's first migration leads to 2."""

_LONGEST_CAUSE = 200
_UNFINISHED_VALUE = re.compile(r'"(?:[^"\\]|\\.)*+\\?|[-+.\w\\]*')


class _Header(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)] = 0


class _Envelope(msgspec.Struct, Generic[T]):
    version: int
    value: T


class Document:
    """A file's text, brought up to today's version. Whatever is wrong with it raises `FileError`.

    A format whose versions only add to each other has no `migrations`, and names its `newest` instead.
    """

    def __init__(self, data: bytes, file: str, migrations: Sequence[Migration] = (), newest: int = 1) -> None:
        self._file = file
        self._text = self._text_of(data)
        version = self.read(_Header).version
        if not version:
            raise FileError.of(FileProblem.NOT_FROM_ROMI, file)
        if version > max(newest, len(migrations) + 1):
            raise FileError.of(FileProblem.FROM_NEWER_ROMI, file)
        if due := migrations[version - 1 :]:
            self._migrate(due)

    def read(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self._text, type=kind)
        except RecursionError:
            raise FileError.of(FileProblem.NESTED_TOO_DEEPLY, self._file) from None
        except msgspec.DecodeError as error:
            if not isinstance(error, msgspec.ValidationError) and _is_cut_short(self._text):
                raise FileError.of(FileProblem.CUT_SHORT, self._file) from None
            raise damaged(self._file, error) from None

    def _text_of(self, data: bytes) -> str:
        try:
            # An incremental decoder leaves out half a character at the end, so a cut file reads as cut.
            text = codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
        except UnicodeError:
            raise FileError.of(FileProblem.NOT_TEXT, self._file) from None
        # Editors stack byte order marks, and old ones end a file with Ctrl-Z.
        text = text.lstrip("\ufeff").rstrip("\x1a").strip()
        if not text:
            raise FileError.of(FileProblem.EMPTY_FILE, self._file)
        if not text.startswith("{"):
            raise FileError.of(FileProblem.NOT_FROM_ROMI, self._file)
        return text

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        content = self.read(object)
        try:
            for migrate in migrations:
                content = migrate(content)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A migration meets JSON that nothing has validated yet.
            raise damaged(self._file, repr(error)) from None
        self._text = json.dumps(content)


def _is_cut_short(text: str) -> bool:
    """msgspec tells a cut file from a damaged one only in words, but `json` says where it stopped."""
    try:
        json.JSONDecoder(parse_int=str).raw_decode(text)
    except json.JSONDecodeError as error:
        return bool(_UNFINISHED_VALUE.fullmatch(text, error.pos))
    except RecursionError:
        pass
    return False


def damaged(file: str, cause: object) -> FileError:
    return FileError.of(FileProblem.DAMAGED, file, cause=str(cause)[:_LONGEST_CAUSE])


def to_json(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        # Half an emoji in a name must not cost the whole file.
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")


def encode_value(value: object) -> bytes:
    """A document that holds one value of any type that msgspec knows.

    A type whose stored form has changed lists its `Migration`s in a class variable, `migrations`.
    """
    return to_json(_Envelope(len(_migrations_of(type(value))) + 1, value)) + b"\n"


def decode_value(data: bytes, kind: type[T], file: str) -> T:
    envelope: type[_Envelope[T]] = _Envelope[kind]  # type: ignore[valid-type]
    return Document(data, file, list(map(_on_value, _migrations_of(kind)))).read(envelope).value


def _migrations_of(kind: type) -> Sequence[Migration]:
    return getattr(kind, "migrations", ())


def _on_value(migrate: Migration) -> Migration:
    return lambda envelope: {**envelope, "value": migrate(envelope["value"])}
