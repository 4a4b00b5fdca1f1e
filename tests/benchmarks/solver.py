"""The solver beside PyPI's `rummikub-solver`, from launch to answer, under Twist, and with huge racks.

Times are processor times. Each set of positions is solved once in a new process, so the solver's caches
hold only what the earlier positions left there. Beside the peer, the solvers take turns for three such
rounds, and each position's quickest time counts.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from multiprocessing import get_context
from statistics import median, quantiles
from time import process_time

from romi_engine.games.rummy.solver import solve
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.positions import ONE_EACH, PLAIN, TWIST, full_position

ROUNDS, LAUNCHES, SEEDED = 3, 5, 300
ROW = "{:<44}{:>7}{:>11}{:>9}{:>10}{:>9}".format
HEADING = ROW("Positions", "Count", "Median ms", "p99 ms", "Worst ms", "Exact")

# Memory is read by the program itself, since a child's peak on Linux starts at its parent's size.
REPORTING_PEAK = """
import atexit
atexit.register(lambda: print(*[line for line in open("/proc/self/status") if "VmHWM" in line]))
"""
ROMI = REPORTING_PEAK + "from romi_qt.main import main; main(['solve', '--json'])"
PEER = REPORTING_PEAK + "import runpy; runpy.run_module('tests.benchmarks.peer', run_name='__main__')"


def opened_cases():
    """GLPK aborts on some openings."""
    return [case for case in load_cases("romi-positions") if case.get("opened", True)]


def seeded(jokers, **sizes):
    return [
        full_position(seed, jokers, wrap=seed % 2 == 1, frozen=seed % 4 > 1, **sizes)
        for seed in range(SEEDED)
    ]


def timed(job, positions):
    """The time in ms that each position took, and each answer."""
    times, answers = [], []
    for position in positions:
        start = process_time()
        answers.append(job(position))
        times.append((process_time() - start) * 1000)
    return times, answers


def ours(positions, tidy, goal="tiles"):
    return timed(lambda position: solve(position, goal=goal, tidy=tidy), positions)


def theirs(cases, back_end):
    from tests.benchmarks.peer import Peer

    peer = Peer(back_end)
    positions = list(map(peer.position_of, cases))
    peer.most_tiles(positions[-1])  # Its first call compiles the integer program.
    return timed(peer.most_tiles, positions)


def afresh(job, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def quickest(runs):
    times, answers = zip(*runs, strict=True)
    return list(map(min, *times)), answers[0]


def show(name, times, note):
    figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    print(ROW(name, len(times), *(f"{ms:.2f}" for ms in figures), note), flush=True)
    return figures


def show_ours(name, positions, tidy=False, goal="tiles"):
    times, solutions = afresh(ours, positions, tidy, goal)
    return show(name, times, sum(solution.exact for solution in solutions))


def compare(back_ends):
    cases = opened_cases()
    positions = list(map(position_of, cases))
    jobs = [(ours, positions, False), *((theirs, cases, back_end) for back_end in back_ends)]
    rounds = [[afresh(*job) for job in jobs] for _ in range(ROUNDS)]
    (times, solutions), *peers = map(quickest, zip(*rounds, strict=True))
    own = show("Opened cases", times, sum(solution.exact for solution in solutions))
    for back_end, (times, answers) in zip(back_ends, peers, strict=True):
        best = sum(tiles == case["best_tiles"] for tiles, case in zip(answers, cases, strict=True))
        peer = show(f"Opened cases, rummikub-solver with {back_end}", times, best)
        print(f"  Romi is {peer[0] / own[0]:.1f}× as fast at the median, and {peer[1] / own[1]:.1f}× at p99")
    show_ours("Opened cases, tidy", positions, tidy=True)


def launch(script, words, case, compiled):
    """The median processor time in ms and peak memory in MB of a program that answers one case."""
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": compiled}
    times, peaks = [], []
    for _ in range(1 + LAUNCHES):
        before = os.times()
        command = [sys.executable, "-c", script, *words]
        out = subprocess.check_output(command, input=json.dumps(case), env=settings, text=True)
        after = os.times()
        times.append(1000 * (sum(after[2:4]) - sum(before[2:4])))
        answer, peak = out.strip().splitlines()
        assert json.loads(answer)["tiles"] == case["best_tiles"]
        peaks.append(int(peak.split()[1]) / 1024)
    # The first launch compiles the code, as installing does.
    return median(times[1:]), median(peaks[1:])


def compare_launches(back_ends):
    case = next(case for case in opened_cases() if case["id"].startswith("mid"))
    with tempfile.TemporaryDirectory() as compiled:
        own, peak = launch(ROMI, [], case, compiled)
        print(f"romi solve, from launch to answer: {own:.0f} ms, {peak:.0f} MB")
        for back_end in back_ends:
            ms, peak = launch(PEER, [back_end], case, compiled)
            print(f"rummikub-solver with {back_end}: {ms:.0f} ms, {peak:.0f} MB; {ms / own:.1f}× as long")


def main():
    back_ends = ["GLPK", "HiGHS"] if find_spec("rummikub_solver") else []
    if not back_ends:
        print('To compare with rummikub-solver, run `pip install ".[benchmarks]"` first.')
    print(HEADING)
    compare(back_ends)
    show_ours("Full-size Twist cases", list(map(position_of, load_cases("romi-full-twist"))))
    show_ours("Slow Twist cases", list(map(position_of, load_cases("romi-slow-twist"))))
    show_ours("Points cases", list(map(position_of, load_cases("romi-points"))), goal="points")
    show_ours("Seeded, Twist", seeded(TWIST))
    for name, jokers in ("two", PLAIN), ("four", ONE_EACH):
        show_ours(f"Seeded, racks of 40 to 100, {name} jokers", seeded(jokers, rack=(40, 100), table=(0, 60)))
    if sys.platform == "linux":
        compare_launches(back_ends)
