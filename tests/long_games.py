"""Saved games that are as long as the rules allow, and a count of the work that a job does."""

import gc
import sys
import tracemalloc
from dataclasses import replace

from romi_engine.core.model import Player
from romi_engine.games.okey import moves as okey
from romi_engine.games.okey.options import Options
from romi_engine.okey_common.dealing import shuffle
from romi_engine.record import Record, Takeover
from tests.okey_games import PLAYERS, WHOLE, record_of, tile
from tests.records import played


def _round_and_round(record, passed, moves):
    """Each seat takes the tile that was just thrown, and throws it on, which never ends a hand."""
    return record.with_moves(okey.Take() if number % 2 else okey.Discard(passed) for number in range(moves))


def long_okey(moves, match=True):
    record = Record.new("okey", Options(match=match), PLAYERS, shuffle(1))
    return _round_and_round(record, record.deal.order[0], moves)


def long_okey_of_missed_finishes(moves):
    """The player could finish at every turn, so the review marks each."""
    return _round_and_round(record_of(WHOLE, deck="b13"), tile("b13"), moves)


def long_romi(takeovers):
    """The tiles of Romi run out, but a seat at a network table can change hands any number of times."""
    record = played(players=(Player("Ada"), Player("Bo")))
    changes = (Takeover(5, 0, "person" if number % 2 else "host") for number in range(takeovers))
    return replace(record, takeovers=tuple(changes))


def lines_run(job):
    """How many lines of Python the job runs on this thread."""
    count, before = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        job()
    finally:
        sys.settrace(before)
    return count


def peak_bytes(job):
    """The most memory that the job holds at once. It shows copying, which takes no lines of Python."""
    gc.collect()  # This empties Python's stock of spare tuples, whose use would not be traced.
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
