"""`romi arena`: computers play each other, and their win rates are printed."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from romi_engine.arena import MOST_GAMES, MOST_JOBS, Standings, run_arena
from romi_engine.cli.flags import add_deal, add_game, add_json, add_rules, number
from romi_engine.cli.terminal import CommandError, warn_ignored
from romi_engine.core.host import Host
from romi_engine.core.model import Bot, Player
from romi_engine.games.okey import options as okey
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Jokers, Level, Options
from romi_engine.games.rummy.state import new_game

_GAMES_WORTH_A_PROCESS = 10
_LEVELS = {"romi": [level.value for level in Level], "okey": [level.value for level in okey.Level]}

_Setup = tuple[list[Bot[Any, Any]], Callable[[Sequence[Player], int], Host[Any, Any]]]


def add_arguments(parser: ArgumentParser) -> None:
    romi_levels, okey_levels = _LEVELS.values()
    parser.add_argument(
        "levels",
        nargs="+",
        type=str.lower,
        choices=[*romi_levels, *okey_levels],
        metavar="LEVEL",
        help=f"one for each of {FEWEST_SEATS} to {MOST_SEATS} seats: {', '.join(romi_levels)}; "
        f"in Okey, for each of {okey.SEATS}: {', '.join(okey_levels)}",
    )
    add_game(parser, "the game to play (default: the one that has these levels)")
    parser.add_argument(
        "--games",
        type=number(int, 1, MOST_GAMES),
        default=120,
        metavar="N",
        help="how many games; each deal is played once from every seat (default: %(default)s)",
    )
    add_deal(parser, "the number of the first deal (default: 0)")
    parser.add_argument(
        "--jobs", type=number(int, 1, MOST_JOBS), metavar="N", help="processes (default: one for each core)"
    )
    add_json(parser)
    parser.add_argument(
        "--jokers",
        type=str.lower,
        choices=[jokers.value for jokers in Jokers],
        help=f"the jokers in the set (default: {Options().jokers})",
    )
    add_rules(parser)
    parser.add_argument(
        "--no-frozen",
        dest="frozen",
        action="store_false",
        default=None,
        help="unfreeze the jokers, which computers have frozen",
    )
    parser.add_argument("--match", action="store_true", help="score each hand of Okey as in a match")


def run(arguments: Namespace) -> int:
    levels, games = arguments.levels, arguments.games
    game = arguments.game or next(game for game, known in _LEVELS.items() if levels[0] in known)
    for level in levels:
        if level not in _LEVELS[game]:
            raise CommandError(
                f"{game.title()} has no level {level!r}: choose from {', '.join(_LEVELS[game])}"
            )
    bots, deal_game = _set_up_okey(arguments) if game == "okey" else _set_up_romi(arguments)
    jobs = arguments.jobs or min(_cores(), MOST_JOBS, games // _GAMES_WORTH_A_PROCESS or 1)
    with _progress(games) as advance:
        standings = run_arena(bots, deal_game, games, deal=arguments.deal or 0, jobs=jobs, on_game=advance)
    print(_as_json(levels, standings) if arguments.json else _as_table(levels, standings))
    return 0


def _set_up_romi(arguments: Namespace) -> _Setup:
    levels = arguments.levels
    if arguments.match:
        raise CommandError("--match is a rule of Okey, not of Romi")
    if not FEWEST_SEATS <= len(levels) <= MOST_SEATS:
        raise CommandError(
            f"give a level for each of {FEWEST_SEATS} to {MOST_SEATS} seats, not {len(levels)}"
        )
    rules = {name: getattr(arguments, name) for name in ("jokers", "opening", "wait", "wrap")}
    rules["frozen_computers"] = arguments.frozen
    options = Options(**{name: value for name, value in rules.items() if value is not None})
    if options.jokers is Jokers.NONE and arguments.frozen is not None:
        warn_ignored("--frozen" if arguments.frozen else "--no-frozen", "the set has no jokers")
    return list(map(bot_for, levels)), partial(new_game, options=options)


def _set_up_okey(arguments: Namespace) -> _Setup:
    from romi_engine.games.okey import bots, state

    levels, usual = arguments.levels, Options()
    if len(levels) != okey.SEATS:
        raise CommandError(f"give a level for each of Okey's {okey.SEATS} seats, not {len(levels)}")
    foreign = {
        "--jokers": (arguments.jokers, usual.jokers),
        "--opening": (arguments.opening, usual.opening),
        "--wait": (arguments.wait, usual.wait),
        "--frozen" if arguments.frozen else "--no-frozen": (arguments.frozen, usual.frozen_computers),
    }
    for flag, (given, default) in foreign.items():
        if given == default:
            warn_ignored(flag, "it is a rule of Romi, not of Okey")
        elif given is not None:
            raise CommandError(f"{flag} is a rule of Romi, not of Okey")
    options = okey.Options(wrap=bool(arguments.wrap), match=arguments.match)
    return list(map(bots.bot_for, levels)), partial(state.new_game, options=options)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games", progress.TimeRemainingColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        yield partial(bar.advance, bar.add_task("", total=games))


def _as_json(levels: Sequence[str], standings: Standings) -> str:
    seats = [
        {
            "level": level,
            "wins": seat.wins,
            "win_rate": round(seat.win_rate, 4),
            "ci95": [round(end, 4) for end in seat.ci95],
            "mean_score": round(seat.mean_score, 2),
        }
        for level, seat in zip(levels, standings.seats, strict=True)
    ]
    return json.dumps({"games": standings.games, "drawn": standings.drawn, "seats": seats})


def _as_table(levels: Sequence[str], standings: Standings) -> str:
    row = "{:<14}{:>6}{:>10}{:>18}{:>12}".format
    lines = [row("Level", "Wins", "Win rate", "95% interval", "Mean score")]
    for level, seat in zip(levels, standings.seats, strict=True):
        interval = "{:.1%} to {:.1%}".format(*seat.ci95)
        lines.append(
            row(level.title(), seat.wins, f"{seat.win_rate:.1%}", interval, f"{seat.mean_score:+.1f}")
        )
    drawn = f", {standings.drawn} drawn" if standings.drawn else ""
    return "\n".join([*lines, f"{standings.games} {'game' if standings.games == 1 else 'games'}{drawn}"])
