"""At a limit on tables, a deserted table makes way for a new one."""

import pytest

from romi_engine.core.net_problems import NetProblem
from romi_engine.net import messages
from romi_engine.net.limits import DAY, Limits
from romi_engine.net.messages import PROTOCOL
from tests.tables import Evening, Visitor, setup_of

FULL = [NetProblem.TOO_MANY_TABLES]


def create(evening, address, name="Creator", setup=None):
    creator = Visitor(evening, address)
    creator.codes = creator.say(messages.Create(PROTOCOL, name, setup or setup_of()))
    return creator


def begin_game(evening, address):
    creator = create(evening, address)
    assert creator.codes == []
    guest = evening.join("Guest", creator.welcome.code)
    creator.say(messages.Start())
    return creator, guest


def leave(*people):
    for person in people:
        person.say(messages.Leave())
    return people[0].welcome.code


def drop(*people):
    for person in people:
        person.drop()
    return people[0].welcome.code


@pytest.mark.parametrize("go", [leave, drop])
def test_a_creator_who_deserts_many_games_keeps_the_last_twenty(go):
    evening, codes = Evening(), []
    strangers = leave(*evening.people)
    for _ in range(23):
        evening.wait(1)
        codes.append(go(*begin_game(evening, "home")))
    assert set(evening.registry.tables) == set(evening.store) == {strangers, *codes[3:]}


def test_on_a_full_server_the_table_deserted_longest_goes_and_none_that_has_a_guest():
    evening = Evening(limits=Limits(tables=3))
    leave(evening.people[0])
    older, newer = begin_game(evening, "a"), begin_game(evening, "b")
    first = leave(*newer)
    evening.now += 1
    second = leave(*older)
    assert create(evening, "c").codes == []
    assert (first in evening.store, second in evening.store) == (False, True)
    assert [create(evening, address).codes for address in "de"] == [[], FULL]
    assert evening.code in evening.store


@pytest.mark.parametrize(
    "mishap", [lambda evening: drop(*evening.people), lambda evening: evening.restart(DAY)]
)
def test_a_stranger_takes_no_table_that_still_waits_for_its_guests(mishap):
    evening = Evening(setup_of(waiting=30), limits=Limits(tables=1))
    evening.now += 100
    mishap(evening)
    evening.wait(29)
    assert create(evening, "elsewhere").codes == FULL
    evening.wait(1)
    assert create(evening, "elsewhere").codes == []


def test_a_table_that_is_refused_costs_no_other_its_place():
    evening = Evening(limits=Limits(tables=1))
    leave(*evening.people)
    assert create(evening, "a", name=" ").codes == [NetProblem.NO_NAME]
    assert create(evening, "a", setup=setup_of("okey", seats=3)).codes == [NetProblem.MALFORMED]
    assert list(evening.store) == [evening.code]


def test_a_lowered_limit_takes_only_one_table_for_each_new_one():
    evening = Evening()
    for address in "abc":
        leave(*begin_game(evening, address))
    evening.limits = Limits(tables=1)
    evening.restart()
    assert (create(evening, "d").codes, len(evening.store)) == ([], 4)
