"""A position from the keys of a JSON object, as the commands and Set up a position read it."""

from typing import Any

from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.terminal.fields import Fields
from .options import HIGHEST_OPENING, Options
from .position import Position


def read_rules(fields: Fields) -> dict[str, Any]:
    return {
        "opened": fields.flag("opened", default=True),
        "opening": fields.whole_number("opening", Options().opening, HIGHEST_OPENING),
        **{rule: fields.flag(rule) for rule in ("wait", "wrap", "frozen")},
    }


def read_position(fields: Fields) -> Position:
    """The position that the keys describe. One that cannot exist raises `InputError`."""
    position = Position.read(fields.tiles("rack"), fields.melds("table"), **read_rules(fields))
    if "heap" not in fields:
        return position
    from .heap import with_heap  # The solver would slow the launch of `romi check`.

    return with_heap(position, read_tiles(fields.tiles("heap")))
