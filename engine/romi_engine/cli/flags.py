"""Flags and value types that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from romi_engine.core.model import LAST_DEAL
from romi_engine.games.rummy.options import HIGHEST_OPENING, Options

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


def add_game(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--game", type=str.lower, choices=["romi", "okey"], help=purpose)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write JSON, for programs")


def add_rules(parser: ArgumentParser) -> None:
    """Add `--opening`, `--wait`, `--wrap` and `--frozen`: the house rules that bind a turn.

    Each is None unless it is given, so that a command can warn of one that cannot apply.
    """
    rules = parser.add_argument_group("house rules")
    rules.add_argument(
        "--opening",
        type=number(int, 0, HIGHEST_OPENING),
        metavar="N",
        help=f"the points that an opening needs, 0 for no minimum (default: {Options().opening})",
    )
    rules.add_argument("--wait", action="store_true", help="an opening turn may not touch the table's melds")
    rules.add_argument("--wrap", action="store_true", help="a 1 may follow a 13, as in 12-13-1")
    rules.add_argument("--frozen", action="store_true", help="a table joker keeps its post until it is freed")
    parser.set_defaults(wait=None, wrap=None, frozen=None)
