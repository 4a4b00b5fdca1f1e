"""The ladder against its targets: who beats whom, Master's manner, the length of games, and the ratings.

python -m tests.benchmarks.ladder [PART…] [--games N] [--deal N] [--tidy]

Each deal is played once from every seat. A full run takes about an hour on one core.
"""

from argparse import ArgumentParser
from functools import cache
from itertools import pairwise
from math import log10
from statistics import mean, median
from typing import NamedTuple

from romi_engine.arena import wilson_interval
from romi_engine.core.model import Player
from romi_engine.games.rummy.bots import arena_bot, bot_for
from romi_engine.games.rummy.ladder import CAST, HOARDER, RUNGS
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers, Options
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.state import new_game

EXPERT, MASTER = RUNGS[-2:]
STEPS = [(upper, lower) for lower, upper in pairwise(RUNGS)]
HOARDERS_GAMES = [(MASTER, HOARDER), (EXPERT, HOARDER)]
ANCHOR, ANCHORS_RATING = "rung-5", 1200


class Game(NamedTuple):
    """How one game went for the first of its levels. `turns` has a letter for each of that level's turns.

    `L` laid tiles, `d` drew, and `C` drew by choice, which only Master's turns are examined for.
    """

    won: bool
    score: int
    turns: str
    last_laid: int
    pool_ran_out: bool


class Arena:
    def __init__(self, first_deal, tidy):
        self._first_deal, self._bot_for = first_deal, bot_for if tidy else arena_bot
        self.games = cache(self._games)

    def _games(self, levels, count, jokers=Jokers.NORMAL):
        # Between equals a change of seats would only play the same game again.
        seats = len(levels) if len(set(levels)) > 1 else 1
        return [self._game(levels, *divmod(game, seats), jokers) for game in range(count)]

    def _game(self, levels, deal, seat, jokers):
        turns = []

        def watched(view, chance, stop):
            move = self._bot_for(levels[0])(view, chance, stop)
            chose = move == Draw() and levels[0] == MASTER and solve(view.position, tidy=False).laid
            turns.append("C" if chose else "d" if move == Draw() else "L")
            return move

        seated = [levels[(each - seat) % len(levels)] for each in range(len(levels))]
        host = new_game(
            [Player("", level) for level in seated], self._first_deal + deal, Options(jokers=jokers)
        )
        bots = list(map(self._bot_for, seated))
        bots[seat] = watched
        outcome, end = host.play_out(bots), host.view(seat)
        last_laid = len(end.history[-1].laid)
        return Game(
            outcome.winner == seat, outcome.scores[seat], "".join(turns), last_laid, not end.pool_size
        )

    def show(self, levels, count, jokers=Jokers.NORMAL):
        games = self.games(levels, count, jokers)
        wins = sum(game.won for game in games)
        interval = "{:.1%} to {:.1%}".format(*wilson_interval(wins, count))
        print(
            f"{' '.join(levels)}: wins {wins / count:.1%} of {count} ({interval}), "
            f"mean score {mean(game.score for game in games):+.1f}",
            flush=True,
        )
        if levels[0] == MASTER:
            show_manner(games)


def show_manner(games):
    turns, endings = (
        "".join(game.turns for game in games),
        [game.last_laid for game in games if game.won] or [0],
    )
    in_a_row = max(streak.count("C") for game in games for streak in game.turns.split("L"))
    print(
        f"  lays on {turns.count('L') / len(turns):.1%} of its turns, "
        f"draws on {turns.count('C') / (len(turns) - turns.count('d')):.1%} of those on which it could play, "
        f"at most {in_a_row} times in a row; {mean(tiles >= 10 for tiles in endings):.1%} of its wins "
        f"end with ten tiles or more, and the median with {median(endings):g} "
        f"({mean(tiles <= 6 for tiles in endings):.1%} with six or fewer)",
        flush=True,
    )


def fit_ratings(results):
    """The Elo ratings under which the wins are likeliest. `results` has each pair's wins and games."""
    strength = {level: 1.0 for pair in results for level in pair}
    for _ in range(5000):
        for level in strength:
            own = {pair: result for pair, result in results.items() if level in pair}
            # Half a win for each side keeps a rating finite after a clean sweep.
            wins = sum((won if pair[0] == level else games - won) + 0.5 for pair, (won, games) in own.items())
            strength[level] = wins / sum(
                (games + 1) / sum(map(strength.get, pair)) for pair, (_, games) in own.items()
            )
    return {level: ANCHORS_RATING + 400 * log10(each / strength[ANCHOR]) for level, each in strength.items()}


def steps(arena, games):
    """Two seats. Rungs 2 to 9 should win 60% to 78%, and Master 72% or more."""
    for pair in STEPS:
        arena.show(pair, games)


def hoarder(arena, games):
    """The top rungs against the hoarder."""
    for pair in HOARDERS_GAMES:
        arena.show(pair, games)


def ratings(arena, games):
    """The fit to the games of the steps and the hoarder, and the ratings in `ladder.py`."""
    played = {pair: arena.games(pair, games, Jokers.NORMAL) for pair in STEPS + HOARDERS_GAMES}
    fit = fit_ratings({pair: (sum(game.won for game in each), games) for pair, each in played.items()})
    for character in CAST:
        print(f"{character.level}: {round(fit[character.level], -1):.0f}, and has {character.rating}")


def crowd(arena, games):
    """Master against three Experts should win 35% or more."""
    arena.show((MASTER, *[EXPERT] * 3), games)


def pool(arena, games):
    """Two players of one rung. From rung 4 up, the pool should run out in under a quarter of the games."""
    for rung in RUNGS:
        played = arena.games((rung, rung), games)
        ran_out, turns = mean(game.pool_ran_out for game in played), mean(len(game.turns) for game in played)
        print(f"{rung}: the pool runs out in {ran_out:.1%} of {games}, {turns:.0f} turns each", flush=True)


def twist(arena, games):
    """The steps under Twist, where an even share is 50%."""
    for pair in STEPS:
        arena.show(pair, games, Jokers.TWIST)


def four(arena, games):
    """Each rung against three of the rung below, where an even share is 25%."""
    for upper, lower in STEPS[:-1]:
        arena.show((upper, *[lower] * 3), games)


PARTS = {part.__name__: part for part in (steps, hoarder, ratings, crowd, pool, twist, four)}


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--games", type=int, default=1000, help="games for each row")
    parser.add_argument("--deal", type=int, default=790_000_000, help="the first deal")
    parser.add_argument("--tidy", action="store_true", help="look for tidy plays, as the window does")
    arguments = parser.parse_args(words)
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    arena = Arena(arguments.deal, arguments.tidy)
    for name in arguments.parts or PARTS:
        print(f"\n{PARTS[name].__doc__}", flush=True)
        PARTS[name](arena, arguments.games)


if __name__ == "__main__":
    main(None)
