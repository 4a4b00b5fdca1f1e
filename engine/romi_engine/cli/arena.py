"""`romi arena`: computers play each other, and their win rates are printed."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from romi_engine.arena import MOST_GAMES, MOST_JOBS, Standings, run_arena
from romi_engine.core.terminal.flags import add_deal, add_json, number
from romi_engine.core.terminal.output import CommandError, warn_ignored
from romi_engine.games import GAMES, find_game, title_of
from .games import add_game, terminal_of

_GAMES_WORTH_A_PROCESS = 10


def add_arguments(parser: ArgumentParser) -> None:
    terminals = {game: terminal_of(game) for game in GAMES}
    (_, first), *others = terminals.items()
    parser.add_argument(
        "levels",
        nargs="+",
        type=str.lower,
        choices=dict.fromkeys(str(level) for each in terminals.values() for level in each.levels),
        metavar="LEVEL",
        help=f"one for each of {_count(first.seats)} seats: {', '.join(first.levels)}"
        + "".join(
            f"; in {title_of(game)}, for each of {_count(each.seats)}: {', '.join(each.levels)}"
            for game, each in others
        ),
    )
    add_game(parser, "the game to play (default: the first that has these levels)")
    purpose = "how many games; each deal is played once from every seat (default: %(default)s)"
    parser.add_argument("--games", type=number(int, 1, MOST_GAMES), default=120, metavar="N", help=purpose)
    add_deal(parser, "the number of the first deal (default: 0)")
    purpose = "processes (default: one for each core)"
    parser.add_argument("--jobs", type=number(int, 1, MOST_JOBS), metavar="N", help=purpose)
    add_json(parser)
    for terminal in terminals.values():
        terminal.add_arena_arguments(parser)
    switches = {key: purpose for each in terminals.values() for key, purpose in each.arena_switches.items()}
    for key, purpose in switches.items():
        parser.add_argument(f"--{key}".replace("_", "-"), action="store_true", default=None, help=purpose)


def run(arguments: Namespace) -> int:
    levels, games = arguments.levels, arguments.games
    game = arguments.game or next(game for game in GAMES if levels[0] in terminal_of(game).levels)
    terminal, title = terminal_of(game), title_of(game)
    for level in levels:
        if level not in terminal.levels:
            raise CommandError(f"{title} has no level {level!r}: choose from {', '.join(terminal.levels)}")
    if len(levels) not in terminal.seats:
        whose = f"{title}'s " if len(terminal.seats) == 1 else ""
        seats = _count(terminal.seats)
        raise CommandError(f"give a level for each of {whose}{seats} seats, not {len(levels)}")
    _refuse_foreign_rules(game, arguments)
    bots, deal_game = terminal.set_up_arena(arguments)
    jobs = arguments.jobs or min(_cores(), MOST_JOBS, games // _GAMES_WORTH_A_PROCESS or 1)
    with _progress(games) as advance:
        standings = run_arena(bots, deal_game, games, deal=arguments.deal or 0, jobs=jobs, on_game=advance)
    print(_as_json(levels, standings) if arguments.json else _as_table(levels, standings))
    if not arguments.json and find_game(game).lowest_wins:
        print(_ranking(levels, standings))
    return 0


def _count(seats: range) -> str:
    return f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else str(seats[0])


def _refuse_foreign_rules(game: str, arguments: Namespace) -> None:
    """Another game's flag gets only a warning if it asks for what is usual there."""
    rules = {
        key: (other, usual)
        for other in reversed(GAMES)
        for key, usual in terminal_of(other).arena_rules.items()
    }
    for key, (other, usual) in rules.items():
        if key not in terminal_of(game).arena_rules and (given := getattr(arguments, key)) is not None:
            flag = (f"--no-{key}" if given is False else f"--{key}").replace("_", "-")
            reason = f"is a rule of {title_of(other)}, not of {title_of(game)}"
            if given != usual:
                raise CommandError(f"{flag} {reason}")
            warn_ignored(flag, f"it {reason}")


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


def _ranking(levels: Sequence[str], standings: Standings) -> str:
    ranked = sorted(zip((seat.mean_score for seat in standings.seats), levels, strict=True))
    scores = ", ".join(f"{level.title()} {score:+.1f}" for score, level in ranked)
    return f"A win is a finish, and a game that nobody finishes is drawn.\nLower scores are better: {scores}"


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
