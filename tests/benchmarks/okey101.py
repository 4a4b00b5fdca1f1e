"""101 Okey against its targets: the most points of a rack, the computers' strength and speed, and the review.

python -m tests.benchmarks.okey101 [--hands N] [--alike N]
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from statistics import mean, median, quantiles, stdev
from time import process_time

from romi_engine.core.chance import Chance
from romi_engine.core.coaching import Moment
from romi_engine.core.model import never
from romi_engine.games.okey101.bots import bot_for
from romi_engine.games.okey101.coach.oversights import find_oversight
from romi_engine.games.okey101.coach.review import hindsight
from romi_engine.games.okey101.moves import Discard
from romi_engine.games.okey101.options import HAND_SIZE, Level, Options
from romi_engine.games.okey101.scoring import doublings
from romi_engine.games.okey101.solver.best import most_points
from romi_engine.games.okey101.state import new_game
from romi_engine.okey_common.dealing import SEATS, shuffle
from romi_engine.okey_common.wilds import Wilds, okey_of
from tests.cases import load_cases
from tests.okey101_games import random_options
from tests.okey101_racks import dense_rack
from tests.okey101_turns import pays_needlessly
from tests.okey_games import PLAYERS, tile, tiles
from tests.playouts import MOST_MOVES

RACKS = 1000


def solving():
    samples = {
        "Case file": [
            (Wilds(okey_of(tile(case["indicator"]).face)), tiles(case["hand"]))
            for case in load_cases("okey101-hands")
        ],
        "Dealt racks": [
            (Wilds(okey_of(deal.order[-1].face)), deal.order[: HAND_SIZE + 1])
            for deal in map(shuffle, range(RACKS))
        ],
        "Dense, both okeys": [dense_rack(seed, okeys=2) for seed in range(RACKS)],
    }
    print("The most points of a rack. Target: under 2 ms at the median, and under 50 ms at worst.")
    for name, racks in samples.items():
        times = []
        for rules, rack in racks:
            start = process_time()
            most_points(rack, rules)
            times.append((process_time() - start) * 1000)
        print(f"{name:<20}median {median(times):.2f} ms, worst {max(times):.1f} ms", flush=True)


def play(levels, deal, options, turns):
    """The moments of one hand. Each level's `turns` gains the processor time of its turns, in ms."""
    host, moments, spent = new_game(PLAYERS, deal, options), [], 0.0
    while (seat := host.due) is not None:
        assert len(moments) < MOST_MOVES, f"deal {deal} has stalled"
        view, start = host.view(seat), process_time()
        move = bot_for(levels[seat])(view, host.chance(), never)
        spent += process_time() - start
        if isinstance(move, Discard):
            turns[levels[seat]].append(spent * 1000)
            spent = 0.0
        moments.append(Moment(seat, view, (), move))
        host.submit(seat, move)
    return [*moments, Moment(0, host.view(0), (), None)]


def against_easy(hands, turns):
    """Normal plays each deal from every seat, which takes most of the luck out of the comparison."""
    own, others = [], []
    for deal in range(hands // SEATS):
        own.append(0)
        others.append(0)
        for normal in range(SEATS):
            levels = [Level.NORMAL if seat == normal else Level.EASY for seat in range(SEATS)]
            scores = play(levels, deal, Options(), turns)[-1].view.outcome.scores
            own[-1] += scores[normal] / SEATS
            others[-1] += (sum(scores) - scores[normal]) / (SEATS - 1) / SEATS
    leads = [theirs - its for its, theirs in zip(own, others, strict=True)]
    margin = 1.96 * stdev(leads) / len(leads) ** 0.5
    print(f"\nNormal against three Easy, {SEATS * len(leads)} hands. Target: a mean score 10 better.")
    print(
        f"Normal {mean(own):.1f}, Easy {mean(others):.1f}: better by {mean(leads):.1f} ± {margin:.1f} (95%)"
    )


def ending(view):
    if view.finisher is None:
        return "void" if view.is_void else "the deck runs out"
    doubled = " and ".join(each.name.lower() for each in doublings(view))
    return f"a finish doubled for {doubled}" if doubled else "a plain finish"


def four_normals(title, deals, options_of, turns):
    counts = defaultdict(Counter)
    for deal in deals:
        *moments, last = hand = play([Level.NORMAL] * SEATS, deal, options_of(deal), turns)
        counts["Endings"][ending(last.view)] += 1
        counts["Seats that open"][sum(map(bool, last.view.openings))] += 1
        counts["Openings"].update(it and ("pairs" if it.in_pairs else "melds") for it in last.view.openings)
        counts["Penalties"].update(penalty.offence.name.lower() for penalty in last.view.penalties)
        counts["Avoidable penalties"].update(pays_needlessly(each.view, each.move) for each in moments)
        for index, each in enumerate(moments):
            found = find_oversight(each.view, each.move, hindsight(hand, index))
            counts["Moves that the review marks"][found and found.verdict.name.lower()] += 1
    print(f"\nFour Normals, {title}, {len(deals)} hands. Target: no avoidable penalty, and no stall.")
    for name, count in counts.items():
        print(f"{name}: " + ", ".join(f"{key}: {times}" for key, times in count.most_common()), flush=True)


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="hands of Normal against three Easy")
    parser.add_argument(
        "--alike", type=int, default=150, help="hands of four Normals, for each set of options"
    )
    arguments, turns = parser.parse_args(words), defaultdict(list)
    solving()
    against_easy(arguments.hands, turns)
    deals = range(arguments.alike)
    four_normals("no options", deals, lambda deal: Options(), turns)
    four_normals("random options", deals, lambda deal: random_options(Chance(deal)), turns)
    print("\nA computer's turn. Target: p99 under 300 ms.")
    for level, times in turns.items():
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        figures = f"median {median(times):.1f}, p99 {p99:.0f}, worst {max(times):.0f} ms"
        print(f"{level:<8}{len(times):>6} turns: {figures}")


if __name__ == "__main__":
    main(None)
