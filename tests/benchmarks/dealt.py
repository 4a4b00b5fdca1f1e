"""The solver on positions from games that are dealt under random options.

python -m tests.benchmarks.dealt [--positions N] [--first-deal N] [--twist] [--goal points]

Each seat has a random level. One seat in three draws until it holds 25 to 45 tiles, as some people do, so the
large racks are there too. Every position that a seat has to move in is solved once, in a new process.
"""

from argparse import ArgumentParser
from itertools import count, islice, pairwise
from random import Random
from time import process_time

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers, Level
from romi_engine.games.rummy.solver import Goal
from tests.benchmarks.solver import HEADING, show_ours
from tests.romi_games import dealt, random_options


def positions_of(deal, **fixed):
    random = Random(-deal)
    levels = random.choices(list(Level), k=random.randint(2, 4))
    hoards = [random.randint(25, 45) if random.random() < 1 / 3 else 0 for _ in levels]
    state = dealt(deal, levels, random_options(deal, **fixed))
    while state.outcome is None:
        seat, view = state.turn, state.view(state.turn)
        yield view.position
        if len(view.rack) < hoards[seat] and view.pool_size:
            state = state.apply(Draw())
        else:
            hoards[seat] = 0
            state = state.apply(bot_for(levels[seat])(view, Chance(deal), never))


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--first-deal", type=int, default=900_000_000)
    parser.add_argument("--twist", action="store_true", help="deal every game with Twist jokers")
    parser.add_argument("--goal", type=Goal, default=Goal.TILES)
    arguments = parser.parse_args(words)
    fixed = {"jokers": Jokers.TWIST} if arguments.twist else {}
    games = (positions_of(deal, **fixed) for deal in count(arguments.first_deal))
    timed = ((position, process_time()) for game in games for position in game)
    positions, times = zip(*islice(timed, arguments.positions), strict=True)
    print(f"The slowest turn of a computer took {max(b - a for a, b in pairwise(times)):.2f} s.")
    kinds = {
        "frozen Twist": lambda p: p.frozen and any(t.is_joker and str(t) != "J" for t in p.table_tiles),
        "a rack of over 30": lambda p: len(p.rack) > 30,
        "an opening of 50 to make": lambda p: p.opening == 50 and not p.opened,
    }
    print(", ".join(f"{sum(map(is_kind, positions))} with {name}" for name, is_kind in kinds.items()))
    print(HEADING)
    show_ours(f"Dealt games, most {arguments.goal}", positions, goal=arguments.goal)


if __name__ == "__main__":
    main(None)
