"""Okey's side of the commands. Its rules are imported late, so that Romi's questions start faster."""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import Pen, Reply, who_wins
from romi_engine.core.tiles import Tiles
from romi_engine.okey_common.terminal import (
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


_SWITCHES = {"match": "score each hand of Okey as in a match", **PARTNERS}


class OkeyTerminal(SharedTerminal):
    arena_switches = _SWITCHES
    arena_rules: Mapping[str, object] = dict.fromkeys(["wrap", *_SWITCHES], False)

    @property
    def levels(self) -> Sequence[str]:
        from ..options import Level

        return tuple(Level)

    def add_check_arguments(self, parser: ArgumentParser) -> None:
        hand = "judge these 14 Okey tiles, or find the discard that finishes 15"
        add_hand_arguments(parser, hand, "Okey's indicator, for --hand or --meld")

    def check(self, question: str, fields: Fields) -> Reply | None:
        if question == "meld" and "indicator" not in fields:
            return None
        from .check import check_hand, check_meld

        return check_meld(fields) if question == "meld" else check_hand(fields)

    def tell_rules(self, view: "View", pen: Pen) -> list[str]:
        from ..options import STARTING_POINTS

        options = view.options
        match = "match" if options.start == STARTING_POINTS else f"match from {options.start} points"
        return [
            *super().tell_rules(view, pen),
            *["12-13-1"] * options.wrap,
            *["partners"] * options.partners,
            *[match] * options.match,
            *tell_clock(options),
        ]

    def tell_move(self, move: "Move", view: "View", before: Tiles, after: Tiles, pen: Pen) -> str:
        verb = "finishes, putting out" if view.winning_hand else f"{type(move).__name__.lower()}s"
        return f"{tell_time_out(move)}{verb} {pen.tiles([view.history[-1].tile or after[-1]])}"

    def tell_end(self, host: "Host[Move, View]", names: Sequence[str], pen: Pen) -> Iterator[str]:
        from ..match import champions

        view = host.view(0)
        if view.outcome is None:
            yield f"The hand is not finished: {names[view.turn]} is to move."
            return
        if view.outcome.winner is None:
            yield pen.good("The deck is empty, and the hand is drawn.")
        else:
            yield pen.good(f"{who_wins(names, view.winners)}.")
            yield pen.melds(view.rules.arrange(view.winning_hand).melds)
        if view.options.match:
            for name, score, points in zip(names, view.outcome.scores, view.points, strict=True):
                yield f"{score:+5} {name}, now at {points}"
        if seats := champions(view):
            yield pen.good(f"{who_wins(names, seats)} the match.")


TERMINAL = OkeyTerminal
