"""What one seat's presenter costs the process that it runs in, and what it hands to its job runner."""

import gc
import pickle
from collections import defaultdict
from contextlib import contextmanager
from random import Random
from statistics import median
from time import thread_time

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.model import Player, never
from romi_engine.games import find_game
from romi_engine.games.okey.coach import OkeyHints
from romi_engine.games.okey101.coach.hints import Okey101Hints
from romi_engine.games.rummy.coach.hint_giver import RummyHints
from romi_engine.games.rummy.editing.gestures import Drop
from romi_engine.games.rummy.moves import Cell, Draw
from romi_engine.okey_common.picture import OnTable
from romi_engine.record import Record
from tests.screen import PretendTime, QueuedJobs, Table

DEALS = 8
TABLES = (
    ("romi", "expert", {}, RummyHints),
    ("romi", "expert", {"jokers": "twist", "wrap": True}, RummyHints),
    ("romi", "expert", {"jokers": "one-each", "frozen_people": True}, RummyHints),
    ("okey", "easy", {}, OkeyHints),
    ("okey101", "easy", {}, Okey101Hints),
)


class Seat:
    """A person who tries everything in each turn. Jobs are pickled, and timed apart from the rest."""

    def __init__(self, table, hints, random, times):
        self.table, self.presenter, self.random, self.times = table, table.presenter, random, times
        self.jobs = QueuedJobs()
        self.presenter.use_jobs(self)
        self.hints = hints(self.presenter, self.presenter.jobs.lane())
        self.cancel, self.close = self.jobs.cancel, self.jobs.close

    @property
    def busy(self):
        return self.jobs.busy

    def ask(self, job, answer):
        sent = pickle.dumps(job)

        def work(stop):
            with self.timing("job, elsewhere"):
                return pickle.dumps(pickle.loads(sent)(stop))

        self.jobs.ask(work, lambda result: self.timed("job's answer", lambda: answer(pickle.loads(result))))

    @contextmanager
    def timing(self, name):
        start = thread_time()
        yield
        self.times[name].append(1000 * (thread_time() - start))

    def timed(self, name, action, *arguments):
        with self.timing(name):
            action(*arguments)

    def do(self, action, *arguments, name="gesture"):
        self.timed(name, action, *arguments)
        while self.jobs.busy:
            self.jobs.answer()
        self.timed("picture", self.presenter.picture)

    def wait(self):
        table = self.table
        while table.jobs.busy or self.presenter.script.playing:
            if table.jobs.busy:
                table.jobs.answer()
            self.do(table.time.run_next_timer if self.presenter.script.playing else tuple, name="frame")

    def try_romi(self):
        presenter = self.presenter
        for tile in presenter.draft.rack.tiles:
            self.do(presenter.click, tile)
        for command in "validate", "clean", "restore":
            self.do(presenter.run, command)
        for _ in range(4):
            self.do(self.hints.give)
        for size in 1, 1, 2, 3, 6:
            tiles = [*presenter.draft.rack.tiles, *presenter.draft.grid.cells]
            presenter.select(self.random.sample(tiles, min(size, len(tiles))))
            if held := presenter.grab(presenter.selection[0]):
                self.do(presenter.drop, Drop(held, Cell(self.random.randrange(8), self.random.randrange(23))))

    def try_okey(self):
        presenter = self.presenter
        self.do(presenter.select, presenter.arranger.rack.tiles[:1])
        if "lay_off_all" in presenter.commands():
            for index in range(len(presenter.seen.melds[:2])):
                self.do(presenter.drop, presenter.arranger.rack.tiles, OnTable(index))
            for command in "open_melds", "lay_off_all":
                self.do(presenter.run, command)
            presenter.answer(None)
        self.do(presenter.run, "arrange_pairs")
        self.do(self.hints.give)

    def play(self, game, level, draws):
        self.wait()
        while not self.table.result:
            self.do(self.presenter.run, "arrange")
            self.try_romi() if game.name == "romi" else self.try_okey()
            is_hoarding, draws = game.name == "romi" and draws > 0, draws - 1
            move = Draw() if is_hoarding else game.bot_for(level)(self.table.link.view(0), Chance(0), never)
            self.do(self.presenter.submit, move)
            self.wait()


def measure(name, level, options, hints, deals):
    game, times = find_game(name), defaultdict(list)
    players = [Player("Ada"), *(Player(other, level) for other in ("Bo", "Cy", "Di"))]
    for deal in deals:
        time = PretendTime()
        with time.in_force():
            table = Table(name, time, speed=1)
            seat = Seat(table, hints, Random(deal), times)
            table.sit(Record.dealt(name, msgspec.convert(options, game.options), players, deal))
            seat.play(game, level, draws=4 * (deal % 4))
        gc.collect()
    return times


def main():
    gc.disable()
    print("Processor time in ms: median / 99th percentile / worst")
    for name, level, options, hints in TABLES:
        measure(name, level, options, hints, [DEALS])  # Modules are imported when they are first wanted.
        print(f"{name} {options or ''}")
        for kind, times in sorted(measure(name, level, options, hints, range(DEALS)).items()):
            times.sort()
            figures = median(times), times[len(times) * 99 // 100], times[-1]
            print(f"  {kind:15} {' / '.join(f'{each:.2f}' for each in figures)}  ({len(times)})")
