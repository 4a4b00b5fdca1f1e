"""What a game may add to `romi check`, `romi solve`, `romi arena` and `romi replay`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model import Bot, Player
from ..tiles import Tiles
from .fields import Fields
from .output import Pen, Reply

if TYPE_CHECKING:  # `romi check` starts faster without these.
    from ..game import Game
    from ..host import Host

ArenaSetup = tuple[list[Bot[Any, Any]], Callable[[Sequence[Player], int], "Host[Any, Any]"]]


def _never_idle(key: str, fields: Fields) -> None:
    return None


class Solver(NamedTuple):
    """One game's side of `romi solve`. Its keys and `why_idle` are as a `Terminal` has them for `check`."""

    add_arguments: Callable[[ArgumentParser], None]
    answer: Callable[[Fields, Namespace], Reply]
    tile_keys: Sequence[str]
    rule_keys: Sequence[str] = ()
    why_idle: Callable[[str, Fields], str | None] = _never_idle
    examples: Sequence[str] = ()


class Terminal:
    """One game's side of the commands. The defaults suit any game, and only they load the whole `Game`."""

    must_be_named = False
    """Whether it answers just the lines that name it as their `game`. Others are known by a line's keys."""
    questions: tuple[str, ...] = ()
    """The keys by which a line asks `check` to judge something."""
    tile_keys: tuple[str, ...] = ()
    """The flags of `check` that give tiles, in place of a file."""
    rule_keys: tuple[str, ...] = ()
    """The flags of `check` that are defaults for every line of a file."""
    arena_rules: Mapping[str, object] = {}
    """The flags that `set_up_arena` reads, with their usual values. Each must be None unless it is given."""
    arena_switches: Mapping[str, str] = {}
    """Those of the flags that take no value, with their help. Several games may have the same one."""

    def __init__(self, load_game: Callable[[], "Game"]) -> None:
        self._load_game = load_game

    @property
    def levels(self) -> Sequence[str]:
        return self._load_game().levels

    @property
    def seats(self) -> range:
        return self._load_game().seats

    def add_check_arguments(self, parser: ArgumentParser) -> None: ...

    def check(self, question: str, fields: Fields) -> Reply | None:
        """The verdict, or None if the line is about an earlier game that has the same question."""

    def why_idle(self, key: str, fields: Fields) -> str | None:
        """What one of this game's flags applies to, if `check` has no use for it on this line."""

    def solver(self) -> Solver | None: ...

    def add_arena_arguments(self, parser: ArgumentParser) -> None: ...

    def set_up_arena(self, arguments: Namespace) -> ArenaSetup:
        """By default, each of the `arena_rules` is the option of the same name."""
        game = self._load_game()
        given = {key: value for key in self.arena_rules if (value := getattr(arguments, key)) is not None}
        return list(map(game.bot_for, arguments.levels)), partial(
            game.new_host, options=game.options(**given)
        )

    def tell_rules(self, view: Any, pen: Pen) -> list[str]:
        return []

    def tell_move(self, move: Any, view: Any, before: Tiles, after: Tiles, pen: Pen) -> str:
        """What follows the player's name in a replay. `before` and `after` are that player's rack."""
        return f"plays {move}"

    def tell_end(self, host: "Host[Any, Any]", names: Sequence[str], pen: Pen) -> Iterator[str]:
        if (outcome := host.outcome) is None:
            yield f"The game is not finished: {names[host.due or 0]} is to move."
            return
        yield pen.good("The game is drawn." if outcome.winner is None else f"{names[outcome.winner]} wins.")
        for name, score, rack in zip(names, outcome.scores, host.open_racks(), strict=True):
            yield f"{score:+5} {name}" + (f", left with {pen.tiles(sorted(rack))}" if rack else "")
