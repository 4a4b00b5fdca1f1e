"""What `check` and `solve` share: take each position from a file, a pipe or the flags, and answer it."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BufferedIOBase
from typing import cast

from ..errors import InputError
from .fields import Fields
from .flags import add_json
from .json_lines import InputLine, read_entries
from .lines import CODE_PAGE, NotTextError
from .output import (
    BAD_INPUT,
    CommandError,
    Pen,
    Reply,
    complain,
    printable,
    wants_colour,
    warn_ignored,
    why_not,
)

_OVERRULED = "only to lines that leave out their own key"


def add_input_arguments(parser: ArgumentParser) -> None:
    purpose = "positions, one JSON object a line (default: standard input)"
    parser.add_argument("file", nargs="?", metavar="FILE", help=purpose)
    add_json(parser)


def answer_all(
    arguments: Namespace,
    tile_keys: Sequence[str],
    rule_keys: Sequence[str],
    answer: Callable[[Fields], Reply],
    why_idle: Callable[[str, Fields], str | None],
) -> int:
    """Answer each position before the next is read, and return the exit status.

    A flag that no answer used gets a warning, in which `why_idle` says what the flag applies to.
    """
    flags = _given(arguments, [*tile_keys, *rule_keys])
    idle: dict[str, str | None] = dict.fromkeys(flags)
    output = _JsonOutput() if arguments.json else _PlainOutput()
    status, question = 0, None
    for question in _questions(arguments, tile_keys):
        try:
            if question.trouble:
                raise CommandError(question.trouble)
            fields = question.fields.with_defaults(flags)
            output.answer(question, answer(fields))
            overruled = {key: _OVERRULED for key in idle if key in question.fields}
            idle = {key: why for key in idle if (why := why_idle(key, fields) or overruled.get(key))}
        except (CommandError, InputError) as error:
            output.error(question, f"line {question.line}: {error}" if question.line else str(error))
            status = BAD_INPUT
        sys.stdout.flush()
    if question is None and not arguments.json:
        complain("the input holds no positions")
    for key, why in idle.items():
        if why:
            warn_ignored(f"--un{key}" if flags[key] is False else f"--{key}", f"it applies {why}")
    return status


def _given(arguments: Namespace, keys: Iterable[str]) -> dict[str, object]:
    return {key: value for key in keys if (value := getattr(arguments, key, None)) is not None}


def _questions(arguments: Namespace, tile_keys: Sequence[str]) -> Iterator[InputLine]:
    if typed := _given(arguments, tile_keys):
        if arguments.file is not None:
            raise CommandError(
                f"give a file or --{next(iter(typed))}, not both. "
                f"If {arguments.file!r} is no file, put quotes round the tiles."
            )
        yield InputLine(None, Fields({}))
    elif arguments.file in (None, "-"):
        if sys.stdin is None:
            raise CommandError("standard input is closed, and no file was given")
        if sys.stdin.isatty():
            end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
            complain(f"type one JSON object a line, and {end} to end. See --help for an easier way.")
        yield from _text_entries(cast(BufferedIOBase, sys.stdin.buffer), "standard input")
    else:
        yield from _file_entries(arguments.file)


def _file_entries(name: str) -> Iterator[InputLine]:
    # Importing pathlib would slow every launch.
    path = os.path.expanduser(name)  # noqa: PTH111
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            yield from _text_entries(stream, name)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {why_not(path, error)}") from None


def _text_entries(stream: BufferedIOBase, name: str) -> Iterator[InputLine]:
    try:
        yield from read_entries(stream)
    except NotTextError:
        encodings = f"UTF-8, UTF-16, UTF-32 or {CODE_PAGE}"
        raise CommandError(f"cannot read {name}: it is not a text file in {encodings}") from None


class _JsonOutput:
    def answer(self, question: InputLine, reply: Reply) -> None:
        self._write(question, reply.for_programs())

    def error(self, question: InputLine, message: str) -> None:
        self._write(question, {"error": message})

    def _write(self, question: InputLine, values: Mapping[str, object]) -> None:
        label = {} if question.fields.id is None else {"id": question.fields.id}
        sys.stdout.write(json.dumps({**label, **values}) + "\n")


class _PlainOutput:
    def __init__(self) -> None:
        self._pen = Pen(wants_colour())

    def answer(self, question: InputLine, reply: Reply) -> None:
        verdict, *details = reply.for_people(self._pen)
        label = self._name(question) or (question.line and f"line {question.line}")
        print(f"{self._pen.strong(label)}: {verdict}" if label else verdict, *details, sep="\n  ")

    def error(self, question: InputLine, message: str) -> None:
        name = self._name(question)
        complain(f"{name}: {message}" if name else message)

    def _name(self, question: InputLine) -> str:
        name = question.fields.id
        if name is None:
            return ""
        return printable(name if isinstance(name, str) else json.dumps(name, ensure_ascii=False))
