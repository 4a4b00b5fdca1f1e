"""101 Okey between two windows."""

import pytest

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.games.okey101.moves import Discard
from tests.okey_games import MEHMETS as LEFT_PILE
from tests.qt.games.okey101.driver import Driver101
from tests.qt.lobby.people import due, submit_best
from tests.tables import best_move


@pytest.fixture
def at_table(ada, bo, monkeypatch):
    """Ada and Bo sit with two computers, and each plays with the mouse."""
    bo.join(*ada.host("Ada", "101 Okey"))
    monkeypatch.setattr(SystemChance, "below", Chance(4).below)
    ada.start(bo)
    return {person: Driver101(person.qtbot, person.window) for person in (ada, bo)}


def move(person, driver):
    number = person.number
    made = driver.make_move()
    person.wait(lambda: person.number > number)
    return made


def test_two_windows_play_a_hand_and_see_the_same_table_and_scores(ada, bo, at_table):
    def is_over():
        return all(person.table.result_card.isVisible() for person in at_table)

    while not is_over():
        ada.wait(lambda: is_over() or any(person.table.presenter.acting for person in at_table))
        for person, driver in at_table.items():
            if person.table.presenter.acting:
                move(person, driver)
    ours, theirs = (person.table.result_card.result.standings for person in at_table)
    assert [(row.name, row.score, row.working) for row in ours] == [
        (it.name, it.score, it.working) for it in theirs
    ]
    assert at_table[ada].melds == at_table[bo].melds != []
    assert sum(isinstance(past.move, Discard) for past in at_table[bo].view.history) > 4


def test_a_discard_is_taken_and_given_back_over_the_network(ada, bo, at_table):
    person, other = due(ada, bo)
    while not at_table[person].view.must_take:
        move(person, at_table[person])
        person, other = due(ada, bo)
    driver, offered = at_table[person], at_table[person].view.offered
    driver.click(LEFT_PILE)
    person.wait(lambda: "Give back" in driver.buttons())
    driver.push("Give back")
    other.wait(lambda: "back." in other.message)
    person.wait(lambda: driver.instruction == "Now draw from the deck.")
    assert driver.view.offered == offered


@pytest.mark.parametrize(
    ("choices", "seat", "sides"),
    [((), 2, "Ada and Bo play against"), (("The first guest is your partner",), 1, "play against Bo and")],
)
def test_the_host_chooses_whether_the_first_guest_is_a_partner(ada, bo, choices, seat, sides):
    bo.join(*ada.host("Ada", "101 Okey", "Partners", *choices))
    bo.reads(sides)
    ada.start(bo)
    assert bo.table.link.people == [seat]


def test_the_shared_table_and_a_guest_see_melds_as_they_are_laid_and_taken_back(ada, bo, cem, monkeypatch):
    invitation = ada.host("Ada", "101 Okey", "Be the shared table")
    for person, name in (bo, "Bo"), (cem, "Cem"):
        person.join(*invitation, name)
    monkeypatch.setattr(SystemChance, "below", Chance(4).below)
    ada.start(bo, cem)
    while True:
        person, other = due(bo, cem)
        if getattr(best_move("okey101", person.table.presenter.own), "laying", ()):
            break
        submit_best(person)
    mover, *others = (Driver101(each.qtbot, each.window) for each in (person, other, ada))
    before = mover.melds
    mover.push("Arrange")
    mover.push("Open melds")
    assert mover.melds != before
    ada.wait(lambda: all(each.melds == mover.melds for each in others))
    mover.push("Undo")
    ada.wait(lambda: all(each.melds == before for each in others))
    assert ada.message.endswith("takes tiles back.")
