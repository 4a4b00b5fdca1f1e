"""A Romi table as a screen shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from romi_engine.core.game_link import GameLink
from romi_engine.core.picture import Badge, Picture, SeatFacts
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile
from romi_engine.core.translation import Translator
from .editing.grid import Grid
from .view import Turn, View
from .words import level_names


class ShownRack(NamedTuple):
    rack: Rack
    name: str = ""


class GameFacts(NamedTuple):
    """The facts in the panel. `opening` is the points laid and needed, for a viewer who has yet to open."""

    pool: int = 1
    seconds: int | None = None
    opening: tuple[int, int] | None = None
    rules: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class RummyPicture(Picture):
    """A Romi table. The player's own rack is nameless and `playable`, and a demo names every seat's rack.

    `turns` are the last ones with their players' names, newest first.
    `by_number` says how Sort will order the rack.
    """

    grid: Grid = field(default_factory=Grid.empty)
    racks: Sequence[ShownRack] = (ShownRack(Rack()),)
    badges: Mapping[Tile, Badge] = field(default_factory=dict)
    playable: bool = False
    has_laid: bool = False
    by_number: bool = False
    is_over: bool = False
    seats: Sequence[SeatFacts] = ()
    facts: GameFacts = field(default_factory=GameFacts)
    turns: Sequence[tuple[str, Turn]] = ()


def seat_facts(tr: Translator, link: GameLink, view: View, totals: Sequence[int]) -> list[SeatFacts]:
    levels = level_names(tr)
    return [
        SeatFacts(
            name=player.name,
            glyph="computer" if player.is_computer else "person",
            level=levels.get(player.level or "", ""),
            status=tr("Opened") if view.opened[seat] else tr("Not opened"),
            is_ready=view.opened[seat],
            tiles=view.rack_sizes[seat],
            score=totals[seat] if totals else 0,
            has_turn=seat == (view.outcome.winner if view.outcome else view.turn),
            note=link.seat_note(seat),
        )
        for seat, player in enumerate(link.players)
    ]
