"""How long the first hint and the review of a game take, and the proof of every puzzle in the bank.

python -m tests.benchmarks.coach [--games N] [--bank]

Hints are timed in processor time, from every turn's start and from every second turn left half made.
"""

import os
from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PySide6.QtCore import QEventLoop

from romi_engine.core.model import Player
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.coach.hints import find_prospect, make_plan
from romi_engine.games.rummy.coach.proof import prove_level
from romi_engine.games.rummy.coach.puzzles import LEVELS, PuzzleId, bank_size, load_puzzle
from romi_engine.games.rummy.dealing import shuffle
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.options import Jokers, Options
from romi_engine.games.rummy.solver import solve
from romi_engine.record import Record
from romi_engine.replay import moments_of
from romi_qt.coach.review.review import Review
from romi_qt.startup.app import start_qt
from romi_qt.window.main_window import MainWindow
from tests.engine.games.rummy.coach.turns import copy_of, half_made

HINT_TARGETS_MS = {Jokers.NORMAL: 200, Jokers.TWIST: 1000}
REVIEW_TARGET_MS = 2000
SPARRING = ("beginner", "intermediate", "expert", "master")


def timed(job, *arguments):
    start = process_time()
    job(*arguments)
    return (process_time() - start) * 1000


def game_of_people(deal, jokers):
    """A game of two to four people, who play as the four levels do."""
    levels = [SPARRING[(deal + seat) % 4] for seat in range(2 + deal % 3)]
    players = [Player(level) for level in levels]
    record = Record.new("romi", Options(jokers=jokers), players, shuffle(deal, jokers, len(players)))
    host = record.replay()
    host.play_out(list(map(bot_for, levels)))
    return record.with_moves(host.moves)


def report(name, times, target):
    figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    print(f"{name:<32}{len(times):>6}", *(f"{ms:>10.1f}" for ms in figures), f"{target:>8}", flush=True)


def first_hint(draft):
    find_prospect(draft.board)


def whole_hint(draft):
    make_plan(copy_of(draft), find_prospect(draft.board))


def review_times(records):
    """By the clock, in an offscreen window: from asking for the review until every turn is examined."""
    with TemporaryDirectory() as home:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "ROMI_HOME": home}
        app, window = start_qt(), MainWindow("en")
        window.resize(1440, 860)
        window.show()
        window.shell.choose_game("romi")
        for record in records:
            app.processEvents()
            start = perf_counter()
            window.shell.show_side_table(review := Review(window.shell, record, range(len(record.players))))
            while not review.is_examined:
                app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            yield (perf_counter() - start) * 1000
        window.close()


def prove_bank():
    for level in LEVELS:
        puzzles = [load_puzzle(PuzzleId(level, number + 1)) for number in range(bank_size(level))]
        proved = sum(prove_level(each, solve(each, tidy=False).table) == level for each in puzzles)
        different = len({(tuple(sorted(each.rack)), frozenset(each.table)) for each in puzzles})
        print(f"level {level}: {len(puzzles)} puzzles, {different} different, {proved} proved", flush=True)


def main(words=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=12, help="games for each row")
    parser.add_argument("--bank", action="store_true", help="prove every puzzle instead")
    arguments = parser.parse_args(words)
    if arguments.bank:
        prove_bank()
        return
    print(f"{'':<32}{'Count':>6} {'Median ms':>10} {'p99 ms':>10} {'Worst ms':>10} {'Target':>8}")
    for jokers, target in HINT_TARGETS_MS.items():
        games = [game_of_people(deal, jokers) for deal in range(arguments.games)]
        if jokers is Jokers.NORMAL:
            report("Review of a whole game", list(review_times(games)), REVIEW_TARGET_MS)
        positions = [moment.view.position for game in games for moment in moments_of(game)[:-1]]
        random = Random(1)
        drafts = [*map(Draft.fresh, positions), *(half_made(each, random) for each in positions[::2])]
        report(f"First hint, {jokers}", [timed(first_hint, draft) for draft in drafts], target)
        report(f"All its steps, {jokers}", [timed(whole_hint, draft) for draft in drafts[::6]], "")


if __name__ == "__main__":
    main()
