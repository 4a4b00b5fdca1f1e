"""Okey against its targets: the judge's speed, Normal's strength, a computer's turn, and Partners.

python -m tests.benchmarks.okey [--hands N] [--partner-deals N]
"""

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import mean, median, quantiles, stdev
from time import perf_counter, process_time

from romi_engine.arena import run_arena, wilson_interval
from romi_engine.games.okey.bots import bot_for
from romi_engine.games.okey.hands import Rules
from romi_engine.games.okey.moves import Discard, Finish
from romi_engine.games.okey.options import HAND_SIZE, Level, Options
from romi_engine.games.okey.state import new_game
from romi_engine.okey_common.dealing import shuffle
from tests.cases import load_cases
from tests.okey_games import PLAYERS, rules, tiles

REPEATS = 3
DEALT_HANDS = 1000


def milliseconds(job):
    """The best of a few runs, since neither judge keeps anything from one to the next."""
    times = []
    for _ in range(REPEATS):
        start = perf_counter()
        job()
        times.append((perf_counter() - start) * 1000)
    return min(times)


def peer_job(own_rules, hand):
    """The same question for `okey-solver-py`. It takes a false joker for wild, so only its time is used."""
    import okey_solver as peer

    def colour(face):
        return peer.TileColor[face.suit.name if face.number else "JOKER"]

    solver = peer.create_standard_okey_solver()
    theirs = [peer.Tile(id=repr(tile), color=colour(tile.face), value=tile.number) for tile in hand]
    okey = peer.OkeyMeta(color=colour(own_rules.okey), value=own_rules.okey.number)
    return lambda: (
        solver.find_best_arrangement(theirs, okey).remainingTiles and solver.find_best_pairs(theirs, okey)
    )


def judging():
    deals = map(shuffle, range(DEALT_HANDS))
    samples = {
        "Case file": [
            (rules(case["indicator"], case["wrap"]), tiles(case["hand"])) for case in load_cases("okey-hands")
        ],
        "Dealt hands": [(Rules.under(deal.order[-1].face), deal.order[:HAND_SIZE]) for deal in deals],
    }
    judges = {
        "Romi: does it win?": lambda own_rules, hand: partial(own_rules.is_whole, hand),
        "Romi: and what is left over?": lambda own_rules, hand: partial(own_rules.judge, hand),
        "okey-solver-py": peer_job,
    }
    row = "{:<13}{:<30}{:>11}{:>10}".format
    print("Judging a hand. Target: 10 times the peer's speed at the median, and never over 10 ms.")
    print(row("Hands", "Judge", "Median ms", "Worst ms"))
    for sample, hands in samples.items():
        for name, job_for in judges.items():
            try:
                times = [milliseconds(job_for(*each)) for each in hands]
            except ModuleNotFoundError:
                print(f"{sample:<13}{name} is not installed; the extra `benchmarks` has it")
            else:
                print(row(sample, name, f"{median(times):.3f}", f"{max(times):.2f}"), flush=True)


class Timed:
    """A level that notes the processor time of each whole turn, in ms."""

    def __init__(self, level):
        self._bot, self._spent = bot_for(level), 0.0
        self.turns = []

    def __call__(self, *arguments):
        start = process_time()
        move = self._bot(*arguments)
        self._spent += process_time() - start
        if isinstance(move, Discard | Finish):
            self.turns.append(self._spent * 1000)
            self._spent = 0.0
        return move


def playing(hands):
    normal, easy = Timed(Level.NORMAL), Timed(Level.EASY)
    standings = run_arena([normal, easy, easy, easy], new_game, hands)
    wins, decided = standings.seats[0].wins, hands - standings.drawn
    low, high = wilson_interval(wins, decided)
    print("\nNormal against three Easy. Target: 35% of decided hands or more, and under 5% drawn.")
    print(f"{wins} of {decided}: {wins / decided:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"{standings.drawn} of {hands} drawn: {standings.drawn / hands:.1%}")
    row = "{:<8}{:>7}{:>11}{:>9}{:>10}".format
    print("\nA computer's turn. Target: p99 under 50 ms.")
    print(row("Level", "Turns", "Median ms", "p99 ms", "Worst ms"))
    for level, times in zip(Level, (easy.turns, normal.turns), strict=True):
        figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
        print(row(level, len(times), *(f"{ms:.1f}" for ms in figures)))


def ignoring_partners(level):
    bot = bot_for(level)
    return lambda view, chance, stop: bot(replace(view, options=Options()), chance, stop)


def partnering(deals):
    """Each deal is played twice, with the sides changed over, so that the luck of the tiles cancels."""
    print("\nTwo partners against two of their level that play as if alone. Target: no worse.")
    for level in Level:
        bots, shares = (Timed(level), ignoring_partners(level)), []
        for deal in range(deals):
            won = 0
            for side in 0, 1:
                seated = [bots[(seat - side) % 2] for seat in range(len(PLAYERS))]
                winner = new_game(PLAYERS, deal, Options(partners=True)).play_out(seated).winner
                won += 0.5 if winner is None else winner % 2 == side
            shares.append(won / 2)
        share, margin = mean(shares), 1.96 * stdev(shares) / sqrt(deals)
        p99 = quantiles(bots[0].turns, n=100, method="inclusive")[-1]
        interval = f"95% interval {share - margin:.1%} to {share + margin:.1%}"
        print(
            f"{level}: {share:.1%} of {2 * deals} hands ({interval}); a turn's p99 {p99:.1f} ms", flush=True
        )


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="hands of Normal against three Easy")
    parser.add_argument("--partner-deals", type=int, default=1500, help="deals for each level with Partners")
    arguments = parser.parse_args(words)
    judging()
    playing(arguments.hands)
    partnering(arguments.partner_deals)


if __name__ == "__main__":
    main(None)
