"""Flags and value types that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from ..model import LAST_DEAL

NumberT = TypeVar("NumberT", int, float)


def number(kind: type[NumberT], low: int, high: int) -> Callable[[str], NumberT]:
    """An argument type for an `int` or a `float` from `low` to `high`."""

    def read(text: str) -> NumberT:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise ArgumentTypeError(f"must be {what} from {low} to {high}, not {text!r}")

    return read


def add_deal(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--deal", type=number(int, 0, LAST_DEAL), metavar="N", help=purpose)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write JSON, for programs")
