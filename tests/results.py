"""Results for tests, made without playing."""

from dataclasses import replace
from itertools import count

from romi_engine.core.model import Outcome, Player
from romi_engine.results.result import Result
from romi_engine.results.statistics import Statistics
from tests.records import played

ONE, TWO = Player("One"), Player("Two")
EXPERT, MASTER = Player("", "expert"), Player("", "master")
WON, LOST = Outcome(0, (10, -10)), Outcome(1, (-4, 4))
DEALT, IDS = played(moves=0), count()


def game(*players, **changes):
    return replace(DEALT, id=str(next(IDS)), players=players, deal=replace(DEALT.deal, first=0), **changes)


def result_of(record, outcome, when=0):
    people = {seat: player.name for seat, player in enumerate(record.players) if not player.is_computer}
    return Result.of(record, outcome, when, people)


def counted(*games):
    statistics = Statistics()
    for when, (record, outcome) in enumerate(games):
        statistics = statistics.adding(result_of(record, outcome, when))
    return statistics
