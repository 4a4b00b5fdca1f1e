"""101 Okey's side of the commands. Its rules are imported late, so that Romi's questions start faster."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.hooks import Solver
from romi_engine.core.terminal.output import CommandError, Pen, Reply, who_wins
from romi_engine.core.tiles import Tiles
from romi_engine.okey_common.terminal import (
    HAND_KEYS,
    PARTNERS,
    SharedTerminal,
    add_hand_arguments,
    tell_clock,
    tell_time_out,
)

if TYPE_CHECKING:
    from romi_engine.core.host import Host
    from ..moves import Move
    from ..view import View

_SWITCHES = {
    **PARTNERS,
    "rising": "in 101 Okey, an opening must beat the highest of its kind",
    "two_at_a_time": "in 101 Okey, every seat may add only two tiles to a run in a turn",
    "coffee_house": "in 101 Okey, play with coffee-house penalties",
}
_RULE_NAMES = {
    "rising": "rising opening",
    "partners": "partners",
    "two_at_a_time": "two at a time",
    "coffee_house": "coffee-house penalties",
}


class Okey101Terminal(SharedTerminal):
    must_be_named = True
    arena_switches = _SWITCHES
    arena_rules: Mapping[str, object] = dict.fromkeys(_SWITCHES, False)

    @property
    def levels(self) -> Sequence[str]:
        from ..options import Level

        return tuple(Level)

    def check(self, question: str, fields: Fields) -> Reply:
        from .answers import check_hand, check_meld

        if question not in self.questions:
            raise CommandError("101 Okey has no table to rearrange: give 'meld' or 'hand', and 'indicator'")
        return check_meld(fields) if question == "meld" else check_hand(fields)

    def solver(self) -> Solver:
        hand = "a rack of 101 Okey, to find its most points and its most pairs"
        add_arguments = partial(add_hand_arguments, hand=hand, indicator="the indicator, for --hand")
        example = 'romi solve --game okey101 --indicator y8 --hand "k11 k12 k13 r10 b10 y9 r4 r4"'
        return Solver(add_arguments, _solve, HAND_KEYS, examples=[example])

    def tell_rules(self, view: "View", pen: Pen) -> list[str]:
        options, hand = view.options, view.options.played + 1
        place = f"hand {hand} of {options.hands}" if hand <= options.hands else f"hand {hand}, after a tie"
        names = (name for key, name in _RULE_NAMES.items() if getattr(options, key))
        return [*super().tell_rules(view, pen), place, *names, *tell_clock(options)]

    def tell_move(self, move: "Move", view: "View", before: Tiles, after: Tiles, pen: Pen) -> str:
        from .story import tell_move

        return tell_time_out(move) + tell_move(move, view, after, pen)

    def tell_end(self, host: "Host[Move, View]", names: Sequence[str], pen: Pen) -> Iterator[str]:
        from ..match import champions
        from .story import tell_scores, tell_table

        view = host.view(0)
        yield from tell_table(view, names, pen)
        if view.outcome is None:
            yield f"The hand is not finished: {names[view.turn]} is to move."
        elif view.is_void:
            yield pen.good("All four opened with pairs, so the hand is void.")
        else:
            yield from tell_scores(view, host.open_racks(), names, pen)
        if seats := champions(view):
            yield pen.good(f"{who_wins(names, seats)} the match.")


def _solve(fields: Fields, arguments: Namespace) -> Reply:
    from .answers import solve_hand

    return solve_hand(fields)


TERMINAL = Okey101Terminal
