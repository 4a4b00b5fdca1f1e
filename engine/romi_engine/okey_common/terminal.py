"""What both Okeys share in the commands."""

from argparse import ArgumentParser
from typing import Any

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notices import Code, Notice, describe, worded
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.hooks import Terminal
from romi_engine.core.terminal.output import CommandError, Pen, Verdict
from romi_engine.core.tiles import Face, Supply, Tile, Tiles

HAND_KEYS = ("hand", "indicator")
PARTNERS = {"partners": "in either Okey, opposite seats play together, and a win counts for both"}
_COPIES = "the indicator counts as a tile too"
_HOW_TO_WRITE = (
    "a tile is red (r), yellow (y), blue (b) or black (k), with a number from 1 to 13; "
    'the okey is written by its face, and F is the false joker, as in "k1 y9 k3 F"'
)


class _MeldFault(Code):
    TOO_SHORT = worded("too_short", "{tiles} is too short: a meld has three tiles or more")
    NOT_A_MELD = worded("not_a_meld", "{tiles} is neither a run nor a group")


class SharedTerminal(Terminal):
    seats = range(4, 5)
    questions = ("meld", "hand")
    tile_keys = HAND_KEYS

    def why_idle(self, key: str, fields: Fields) -> str | None:
        return None if any(each in fields for each in self.questions) else "only to an Okey meld or hand"

    def tell_rules(self, view: Any, pen: Pen) -> list[str]:
        return [f"indicator: {pen.tiles([view.indicator])}", f"okey: {pen.tiles([Tile(view.rules.okey)])}"]


def tell_clock(options: Any) -> list[str]:
    return [f"{options.seconds} s a turn"] * bool(options.seconds)


def tell_time_out(move: object) -> str:
    from .moves import is_timed_out

    return "is out of time and " * is_timed_out(move)


def add_hand_arguments(parser: ArgumentParser, hand: str, indicator: str) -> None:
    parser.add_argument("--hand", metavar="TILES", help=hand)
    parser.add_argument("--indicator", metavar="TILE", help=indicator)


def read_with_indicator(fields: Fields, key: str) -> tuple[Face, Tiles]:
    """The indicator, and the tiles under this key."""
    from .wilds import require_possible

    supply = Supply()
    try:
        tiles = supply.take(read_tiles(fields.tiles(key)))
        indicator = supply.take(read_tiles(fields.tiles("indicator")))
        if len(indicator) != 1:
            raise CommandError(f"'indicator' must be one tile, not {len(indicator)}")
        require_possible(indicator[0], tiles)
    except InputError as error:
        # The reader's own example has a joker, which Okey would refuse.
        cause = error.notices[0]
        advice = _COPIES if cause.code is Problem.TOO_MANY_COPIES else _HOW_TO_WRITE
        raise CommandError(f"{describe(cause)}; {advice}") from None
    return indicator[0].face, tiles


def no_meld(tiles: Tiles) -> Verdict:
    return Verdict((Notice(_MeldFault.TOO_SHORT if len(tiles) < 3 else _MeldFault.NOT_A_MELD, tiles),))
