"""How long a computer's whole turn takes at each level, and a soak of games under random options.

python -m tests.benchmarks.bots [--games N] [--soak N]
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median, quantiles
from time import process_time

from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.bots.hoarder import FULL_RACK
from romi_engine.games.rummy.ladder import HOARDER, RUNGS
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers
from romi_engine.games.rummy.solver import solve
from tests.playouts import play_out
from tests.romi_games import ROMI, dealt, random_options

LEVELS = (*RUNGS, HOARDER)
TARGETS_MS = {Jokers.NORMAL: 500, Jokers.ONE_EACH: 500, Jokers.TWIST: 2000}


def turn_times(level, jokers, games):
    """The processor time in ms of each turn, in games of two to four seats at that level."""
    times = []

    def timed(*arguments):
        start = process_time()
        move = bot_for(level)(*arguments)
        times.append((process_time() - start) * 1000)
        return move

    for deal in range(games):
        seats = 2 + deal % 3
        play_out(ROMI, dealt(deal, [level] * seats, random_options(deal, jokers=jokers)), [timed] * seats)
    return times


def soak(games):
    """Random levels under random options. The harness raises at an illegal move or a stall."""
    tally = Counter()
    for deal in range(games):
        random = Random(-deal)
        levels = random.choices(LEVELS, k=random.randint(2, 4))
        turns, _ = play_out(ROMI, dealt(deal, levels, random_options(deal)), list(map(bot_for, levels)))
        for view, move in turns:
            if levels[view.seat] == HOARDER and len(view.rack) >= FULL_RACK:
                tally["the hoarder's turns with a full rack"] += 1
                assert move != Draw() or not solve(view.position, tidy=False).laid, f"deal {deal}"
        tally.update(games=1, turns=len(turns))
    print(", ".join(f"{name}: {count}" for name, count in tally.items()), "- no illegal move, no stall")


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="games for each level and set of jokers")
    parser.add_argument("--soak", type=int, default=0, metavar="N", help="play N games, and time nothing")
    arguments = parser.parse_args(words)
    if arguments.soak:
        soak(arguments.soak)
        return
    row = "{:<14}{:<10}{:>7}{:>11}{:>9}{:>10}{:>12}".format
    print(row("Level", "Jokers", "Turns", "Median ms", "p99 ms", "Worst ms", "p99 target"))
    for jokers, target in TARGETS_MS.items():
        for level in LEVELS:
            times = turn_times(level, jokers, arguments.games)
            figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
            print(row(level, jokers, len(times), *(f"{ms:.1f}" for ms in figures), target), flush=True)


if __name__ == "__main__":
    main(None)
