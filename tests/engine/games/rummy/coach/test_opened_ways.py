from dataclasses import replace
from itertools import combinations

import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.coach import opened_ways
from romi_engine.games.rummy.coach.opened_ways import find_opened_way
from romi_engine.games.rummy.moves import Draw, Play
from romi_engine.games.rummy.solver import solve
from romi_engine.replay import moments_of
from tests.okey_games import tiles
from tests.records import played
from tests.staging import ADA, BO, ROBOT, staged


def way(record, *tables):
    """What the first of these turns opened the way for. An empty one is a draw."""
    host = record.replay()
    for table in tables:
        host.submit(host.due, Play(host.view(host.due).position.read_table(table)) if table else Draw())
    found = find_opened_way(moments_of(record.with_moves(host.moves)), 0)
    return found and (write_tiles(found.tiles), found.seat, write_tiles(found.laid), found.gained)


def test_only_the_tile_that_was_needed_is_named():
    record = staged("r3 r7 k1", "r4 r5 r6", other="r8 b1 b2 b3 k9")
    assert way(record, "r3-7", "r3-8, b1-3") == ("r7", 1, "r8 b1 b2 b3", 1)


def test_a_play_that_was_possible_anyway_is_not_blamed_on_the_tile_that_it_touches():
    record = staged("r7 k1", "r4 r5 r6, y8 b8 k8", other="r8 k9")
    assert way(record, "r4-7, y8 b8 k8", "r4-8, y8 b8 k8") is None


def test_if_no_one_tile_was_needed_just_enough_of_those_that_were_used_are_named():
    record = staged("r4 r5 r6 y7 b7 k7 k1", other="r7 k9")
    assert way(record, "r4-6, y7 b7 k7", "r4-7, y7 b7 k7") == ("r5 r6", 1, "r7", 1)
    assert way(record, "r4-6, y7 b7 k7", "r4-6, r7 y7 b7 k7")[0] in ("y7 b7", "y7 k7", "b7 k7")


def test_of_two_tiles_that_would_each_have_done_only_the_one_that_was_used_is_named():
    record = staged("r7 b8 y1 k1", "r4 r5 r6, y2 y3 y4, y8 y9 y10 y11, b5 b6 b7", other="r8 k9")
    assert way(record, "r4-7, y1-4, y8-11, b5-8", "r4-8, y1-4, y8-11, b5-8")[0] == "r7"
    assert way(record, "r4-7, y1-4, y8-11, b5-8", "r4-7, y1-4, y9-11, b5-7, r8 y8 b8")[0] == "b8"


@pytest.mark.parametrize(("last", "expected"), [("r9", ("r7", 2, "r9", 1)), ("r2", None)])
def test_a_later_seat_counts_unless_the_seat_between_is_to_blame(last, expected):
    record = staged("r7 k1", "r4 r5 r6", other="r3 r8 k9", players=(ADA, BO, ROBOT))
    start = replace(record.start, racks=(*record.start.racks[:2], tiles(last)), pool=())
    found = way(replace(record, start=start), "r4-7", "r3-8", "r3-9" if last == "r9" else "r2-8")
    assert (found if found[1] == 2 else None) == expected


def test_a_draw_opens_nothing_and_a_search_that_runs_out_blames_nobody(monkeypatch):
    record = staged("r7 k1", "r4 r5 r6", other="r3 r8 k9")
    assert way(record, "", "r3-6") is None

    def run_out(search, to_lay):
        raise opened_ways.OutOfSteps

    monkeypatch.setattr(opened_ways.Search, "run", run_out)
    assert way(record, "r4-7", "r4-8") is None


def lays(start, tiles, spare):
    """Whether some play lays the tiles, with any of the spare ones."""
    racks = (tiles + some for count in range(len(spare) + 1) for some in combinations(spare, count))
    return any(solve(replace(start, rack=rack), tidy=False).tiles == len(rack) for rack in racks)


@pytest.mark.parametrize("rules", [{}, {"jokers": "twist", "wrap": True}])
def test_in_a_game_a_way_is_reported_just_when_the_solver_cannot_do_without_it(rules):
    record = played(5, moves=0, **rules)
    host = record.replay()
    while host.outcome is None:
        best = solve(host.view(host.due).position, tidy=False)
        host.submit(host.due, Play(best.table) if best.laid else Draw())
    moments, reported = moments_of(record.with_moves(host.moves)), 0
    for index, (before, now, after) in enumerate(zip(moments, moments[1:], moments[2:], strict=False)):
        laid = after.view.history[-1].laid
        start, own = replace(now.view.position, table=before.view.table), now.view.history[-1].laid
        way = find_opened_way(moments, index)
        reported += way is not None
        # Moving a joker can help a seat that may not move one, and then no tile is to blame.
        assert (way is not None) == (lays(start, laid, own) and not lays(start, laid, ()))
        if way:
            assert lays(start, laid, way.tiles)
            assert not any(lays(start, laid, tuple({*way.tiles} - {tile})) for tile in way.tiles)
    assert reported
