from dataclasses import replace
from datetime import date, timedelta

import pytest

from romi_engine.core.documents import decode_value, encode_value
from romi_engine.core.tiles import faces_of
from romi_engine.games.rummy.coach.misses import MOST_KEPT, Miss, Misses
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from tests.cases import DATA
from tests.engine.games.rummy.coach.turns import states

TODAY = date(2026, 12, 30)


def miss(rack, owner="Ada", day=TODAY, **rules):
    return Miss.of(owner, day, Position.read(rack, "r4 r5 r6", **rules), 1)


def test_a_game_adds_its_misses_once_so_that_a_solved_one_stays_away():
    first, second = miss("r7"), miss("r3")
    misses = Misses().adding("game", [first, second]).without(first)
    assert misses.adding("game", [first, second]).unsolved == (second,)


def test_the_newest_come_first_and_a_position_is_kept_once_for_each_owner():
    old, again, other = miss("r7", day=date(2026, 1, 1)), miss("r7"), miss("r7", "Bo")
    misses = Misses().adding("1", [miss("r3"), old, other]).adding("2", [again])
    assert misses.waiting(["Ada"], TODAY) == [again, miss("r3")]
    assert misses.waiting(["Bo", "Cy"], TODAY) == [other]


def test_the_oldest_of_one_owner_make_way_wherever_they_wait():
    misses = Misses().adding("Bo's", [miss("r7", "Bo", date(2020, 1, 1))])
    added = [miss("r7", day=TODAY + timedelta(at), opening=at) for at in range(MOST_KEPT + 1)]
    for number, each in enumerate(added):
        misses = misses.adding(str(number), [each]).postponing(each)
    assert (misses.owned(["Ada"]), len(misses.owned(["Bo"]))) == (added[1:], 1)


def test_one_that_took_hints_rests_until_tomorrow():
    first, second = miss("r7"), miss("r3")
    misses = Misses((first, second)).postponing(first, TODAY)
    assert misses.waiting(["Ada"], TODAY) == [second]
    assert [each.rack for each in misses.waiting(["Ada"], TODAY + timedelta(1))] == ["r3", "r7"]


def test_skipping_does_not_bring_back_what_another_copy_has_solved():
    assert Misses().postponing(miss("r7")) == Misses()


@pytest.mark.parametrize("seed", range(6))
def test_a_stored_position_keeps_its_melds_and_its_rules(seed):
    for state in list(states(seed, "expert"))[::5]:
        position = state.view(state.turn).position
        stored = encode_value(Misses((Miss.of("Ada", TODAY, position, 1),)))
        read = decode_value(stored, Misses, "file").unsolved[0].position()
        assert replace(read, rack=position.rack, table=position.table) == position
        assert sorted(map(sorted, map(faces_of, read.table))) == sorted(
            map(sorted, map(faces_of, position.table))
        )
        assert solve(read, tidy=False).tiles == solve(position, tidy=False).tiles


def test_a_file_of_the_first_version_opens_whole():
    misses = decode_value((DATA / "misses-v1.json").read_bytes(), Misses, "file")
    assert [(each.owner, each.helped) for each in misses.unsolved] == [("Ayşe", None)] * 2 + [("Ayşe", TODAY)]
    assert all(each.wrap and solve(each.position()).tiles == each.tiles for each in misses.unsolved)
    assert len(misses.studied) == 1
