import pytest

from romi_engine.core.errors import IllegalMoveError, InputError
from romi_engine.games.okey.match import champions, is_under_way, next_hand
from romi_engine.games.okey.moves import Draw, Finish, Show, Take
from romi_engine.games.okey.options import STARTS, Options
from romi_engine.games.okey.state import State
from tests.okey_games import PAIRS, WHOLE, dealt, idle_turn, stacked, tile


def won(hand=WHOLE, out="b13", **game):
    return dealt(hand, deck=out, match=True, **game).apply(Finish(tile(out)))


@pytest.mark.parametrize(
    ("hand", "out", "cost"),
    [
        (WHOLE, "b13", 2),
        (WHOLE, "F", 2),
        (WHOLE.replace("r2", "y2"), "b13", 2),
        (WHOLE, "y2", 4),
        (PAIRS, "b13", 4),
        (PAIRS, "y2", 8),
    ],
)
def test_a_win_takes_two_doubled_for_a_real_okey_put_out_and_for_pairs(hand, out, cost):
    state = dealt(hand, deck=out, match=True)
    state = state.apply(Finish(state.racks[0][-1]))
    assert state.outcome.scores == (0, -cost, -cost, -cost)
    assert state.view(0).points == (20, 20 - cost, 20 - cost, 20 - cost)


def test_the_indicators_twin_takes_one_from_each_other_seat_and_the_turn_goes_on():
    state = idle_turn(dealt("", "y1", match=True)).apply(Show())
    assert (state.view(0).points, state.turn, len(state.racks[1])) == ((19, 20, 19, 19), 1, 14)
    assert str(state.view(0).history[-1].tile) == "y1"


def test_showing_and_winning_add_up():
    hand = WHOLE.replace("r1 r2 r3", "r1 y1 b1")
    state = dealt(hand, deck="b13", match=True).apply(Show()).apply(Finish(tile("b13")))
    assert state.outcome.scores == (0, -3, -3, -3)


def test_the_twin_is_shown_only_once_by_who_was_dealt_it_before_anything_else():
    due = idle_turn(dealt("", "y1", match=True))
    a_round_later = due
    for _ in range(4):
        a_round_later = idle_turn(a_round_later)
    refused = [
        idle_turn(dealt("", "y1")),
        dealt("", "y1", match=True),
        idle_turn(dealt(deck="r1 y1", match=True)).apply(Draw()),
        *map(due.apply, (Show(), Draw(), Take())),
        a_round_later,
    ]
    for state in refused:
        assert state.view(state.turn).twin_to_show is None
        with pytest.raises(IllegalMoveError, match="twin"):
            state.apply(Show())


def test_the_next_hand_keeps_the_points_and_the_opening_seat_moves_on():
    view = won(wrap=True).view(0)
    assert next_hand(view) == (Options(wrap=True, match=True, points=(20, 18, 18, 18)), 1)
    assert is_under_way(view)
    last_seat = dealt("", "", "", WHOLE, deck="b13", match=True, first=3).apply(Finish(tile("b13")))
    assert next_hand(last_seat.view(0))[1] == 0


def test_a_drawn_hand_costs_nothing_and_the_match_goes_on():
    state = dealt(match=True)
    while state.outcome is None:
        state = idle_turn(state)
    assert next_hand(state.view(0)) == (Options(match=True), 1)


@pytest.mark.parametrize(
    ("points", "winner"),
    [((9, 3, 5, 5), None), ((9, 2, 5, 5), 0), ((3, 1, 9, 5), 2), ((7, 2, 9, 5), None), ((8, -4, 9, 5), 0)],
)
def test_at_zero_or_below_the_highest_score_wins_and_a_tie_plays_on(points, winner):
    view = won(points=points).view(0)
    assert champions(view) == (() if winner is None else (winner,))
    assert (next_hand(view) is None) == (winner is not None) == (not is_under_way(view))


@pytest.mark.parametrize("start", STARTS)
def test_a_match_begins_at_its_starting_points_and_keeps_them(start):
    state = State.dealt(stacked(WHOLE, deck="b13"), Options(match=True, start=start))
    assert (state.view(0).points, is_under_way(state.view(0))) == ((start,) * 4, False)
    options, _ = next_hand(state.apply(Finish(tile("b13"))).view(0))
    assert (options.start, options.points) == (start, (start, *[start - 2] * 3))
    assert is_under_way(State.dealt(stacked(), options).view(0))


@pytest.mark.parametrize("options", [{"start": 0}, {"start": 100}, {"start": 10, "points": (10, 10, 10, 11)}])
def test_nobody_has_more_than_the_starting_points_and_those_are_in_range(options):
    with pytest.raises(InputError):
        Options(match=True, **options)


def test_without_match_hands_stand_alone():
    view = dealt(WHOLE, deck="b13").apply(Finish(tile("b13"))).view(0)
    assert (next_hand(view), champions(view), is_under_way(view)) == (None, (), False)
