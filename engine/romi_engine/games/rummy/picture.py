"""A Romi table as a screen shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from romi_engine.core.countdown import whole_seconds
from romi_engine.core.game_link import GameLink
from romi_engine.core.model import Player
from romi_engine.core.picture import Badge, Picture, SeatFacts
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.core.translation import Translator
from romi_engine.games import find_game
from .editing.draft import Draft
from .editing.grid import Grid
from .options import Level
from .time_out import time_out_draw
from .view import Turn, View
from .words import Rule, rules_in_force

_NEARLY_OUT = 2


class ShownRack(NamedTuple):
    """A rack, which needs `room` for at least so many slots, so that it keeps its size through a turn."""

    rack: Rack
    name: str = ""
    room: int = 0


class GameFacts(NamedTuple):
    """The facts in the panel. `opening` is the points laid and needed, for a viewer who has yet to open."""

    pool: int = 1
    seconds: int | None = None
    opening: tuple[int, int] | None = None
    rules: Sequence[Rule] = ()
    is_timed: bool = False


@dataclass(frozen=True, kw_only=True)
class RummyPicture(Picture):
    """A Romi table. The player's own rack is nameless and `playable`, and a demo names every seat's rack.

    `turns` are the last ones with their players' names, newest first. The reader's own have no name.
    `by_number` says how Sort will order
    the rack. `advised` is the command that would end the turn without a question, if one would, and the
    `loose` strips are no melds.
    """

    grid: Grid = field(default_factory=Grid.empty)
    racks: Sequence[ShownRack] = (ShownRack(Rack()),)
    badges: Mapping[Tile, Badge] = field(default_factory=dict)
    playable: bool = False
    advised: str = ""
    loose: Sequence[Tiles] = ()
    by_number: bool = False
    is_over: bool = False
    seats: Sequence[SeatFacts] = ()
    facts: GameFacts = field(default_factory=GameFacts)
    turns: Sequence[tuple[str, Turn]] = ()


def seat_facts(
    tr: Translator, link: GameLink, view: View, totals: Sequence[int], turn: int | None, counts: Sequence[int]
) -> list[SeatFacts]:
    """`turn` is the seat to light up, and `counts` are the racks' sizes as the screen has them just now."""
    computers = [_about(link.game, tr.language, it) if it.level else ("", None, "") for it in link.players]
    return [
        SeatFacts(
            name=player.name,
            glyph="computer" if player.is_computer else "person",
            level=level,
            status=tr("Opened") if view.opened[seat] else tr("Not opened"),
            is_ready=view.opened[seat],
            tiles=counts[seat],
            score=totals[seat] if totals else 0,
            has_turn=seat == turn,
            note=link.seat_note(seat),
            is_nearly_out=0 < counts[seat] <= _NEARLY_OUT and not view.outcome,
            rating=rating,
            manner=manner,
        )
        for seat, (player, (level, rating, manner)) in enumerate(zip(link.players, computers, strict=True))
    ]


@lru_cache(maxsize=256)  # Every picture says this, and it never changes.
def _about(name: str, language: str, player: Player) -> tuple[str, int | None, str]:
    """A computer's level, rating and manner."""
    assert player.level
    game, tr, level = find_game(name), Translator(language), player.level
    return game.level_names(tr).get(level, ""), game.rating_of(level), game.about(tr, player.name, level)


def game_facts(tr: Translator, link: GameLink, view: View, draft: Draft | None, level: Level) -> GameFacts:
    """`level` is the Level setting as the game was dealt, which a time-out on this device depends on."""
    opening = None
    if draft and not draft.position.opened and not view.outcome:
        opening = draft.opening_points, view.options.opening
    penalty = time_out_draw(view.options, link.players, None if link.is_remote else level)
    options = replace(view.options, penalty=penalty > 0)
    if not any(player.is_computer for player in link.players):
        options = replace(options, frozen_computers=options.frozen_people)
    rules = rules_in_force(tr, options)
    seconds = None if view.outcome else whole_seconds(link)
    return GameFacts(view.pool_size, seconds, opening, rules, is_timed=view.options.seconds > 0)
