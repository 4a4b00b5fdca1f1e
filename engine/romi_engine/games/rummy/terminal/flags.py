"""The flags that give a position of Romi, and its rules."""

from argparse import ArgumentParser

from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.flags import number
from ..options import HIGHEST_OPENING, Options

POSITION_KEYS = ("rack", "table", "heap")
RULE_KEYS = ("opened", "opening", "wait", "wrap", "frozen")


def add_position_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rack", metavar="TILES", help='the rack, such as "r7 k2 J", in place of a file')
    parser.add_argument("--table", metavar="MELDS", help='the table, such as "r4 r5 r6, b1 y1 k1"')
    parser.add_argument("--heap", metavar="TILES", help="the table as loose tiles, which Romi arranges")
    purpose = "the player has yet to open, so --opening and --wait apply"
    parser.add_argument(
        "--unopened", "--no-opened", dest="opened", action="store_false", default=None, help=purpose
    )
    add_rules(parser)


def add_rules(parser: ArgumentParser) -> None:
    """Add `--opening`, `--wait`, `--wrap` and `--frozen`: the house rules that bind a turn.

    Each is None unless it is given, so that a command can warn of one that cannot apply.
    """
    rules = parser.add_argument_group("house rules")
    purpose = f"the points that an opening needs, 0 for no minimum (default: {Options().opening})"
    rules.add_argument("--opening", type=number(int, 0, HIGHEST_OPENING), metavar="N", help=purpose)
    rules.add_argument("--wait", action="store_true", help="an opening turn may not touch the table's melds")
    rules.add_argument("--wrap", action="store_true", help="a 1 may follow a 13, as in 12-13-1")
    rules.add_argument("--frozen", action="store_true", help="a table joker keeps its post until it is freed")
    parser.set_defaults(wait=None, wrap=None, frozen=None)


def why_idle_in_turn(key: str, fields: Fields) -> str | None:
    is_idle = key in ("opening", "wait") and fields.flag("opened", default=True)
    return "only to the turn of a player who has yet to open (--unopened)" if is_idle else None
