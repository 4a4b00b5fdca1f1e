from functools import partial

import pytest

from romi_engine.arena import run_arena, wilson_interval
from romi_engine.core.errors import IllegalMoveError, InputError
from romi_engine.core.host import Host
from romi_engine.core.model import LAST_DEAL, Outcome
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.moves import Play
from romi_engine.games.rummy.options import Options
from romi_engine.games.rummy.state import new_game


class Bidding:
    """A game that is not Romi: each seat bids once, scores its bid, and a highest bid that is alone wins."""

    def __init__(self, seats, deal, bids=()):
        self.seats, self.deal, self.bids, self.turn = seats, deal, bids, len(bids)
        self.outcome = None
        if len(bids) == seats:
            self.outcome = Outcome(bids.index(max(bids)) if bids.count(max(bids)) == 1 else None, bids)

    def view(self, seat):
        return self.deal, seat

    def apply(self, move):
        return Bidding(self.seats, self.deal, (*self.bids, move))


def new_bidding(players, deal):
    return Host(Bidding(len(players), deal), players)


def bidder(bid, seen):
    return lambda view, chance, stop: seen.append(view) or bid


def test_each_deal_is_played_from_every_seat_and_credited_to_the_bot():
    seen, played = [], []
    bots = [bidder(1, []), bidder(7, seen), bidder(2, [])]
    standings = run_arena(bots, new_bidding, 7, deal=LAST_DEAL - 1, on_game=lambda: played.append(1))
    assert sorted(seen[:6]) == [(deal, seat) for deal in (LAST_DEAL - 1, LAST_DEAL) for seat in range(3)]
    assert (seen[6], len(played), standings.games, standings.drawn) == ((0, 1), 7, 7, 0)
    assert [(s.wins, s.win_rate, s.mean_score) for s in standings.seats] == [(0, 0, 1), (7, 1, 7), (0, 0, 2)]


def test_drawn_games_are_counted():
    standings = run_arena([bidder(1, []), bidder(1, [])], new_bidding, 4)
    assert (standings.drawn, [seat.wins for seat in standings.seats]) == (4, [0, 0])


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))]
)
def test_the_interval_is_wilson_s(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_processes_give_the_same_standings():
    bots, game = [bot_for("beginner")] * 2, partial(new_game, options=Options(jokers="none"))
    assert run_arena(bots, game, 3, deal=5, jobs=2) == run_arena(bots, game, 3, deal=5)


def test_an_illegal_move_names_its_deal():
    with pytest.raises(IllegalMoveError) as raised:
        run_arena([lambda *_: Play(())] * 2, new_game, deal=42)
    assert raised.value.__notes__[0].startswith("in deal 42, at move 1")


@pytest.mark.parametrize(("seats", "games", "jobs"), [(0, 1, 1), (5, 1, 2), (2, 0, 1), (2, 1, 0)])
def test_an_arena_that_cannot_be_is_refused(seats, games, jobs):
    with pytest.raises(InputError):
        run_arena([bot_for("beginner")] * seats, new_game, games, jobs=jobs)
