"""What a network game leaves behind, and how it gets on with Home."""

from romi_engine.core.presenter import Mode
from romi_engine.games.rummy.presets import AS_IN_THE_BOX
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.lobby.turn_banner import TurnBanner
from tests.qt.lobby.people import due, finish, play_out


def test_a_network_game_is_in_each_one_s_history_unrated_and_its_match_has_a_sheet(ada, bo):
    ada.set(OkeySettings, match=True, start=10)
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    play_out(ada, bo)
    scores = ada.table.link.outcome.scores
    for seat, person in enumerate((ada, bo)):
        results = person.window.shell.results
        [result] = results.statistics.results
        assert (result.is_network, result.id) == (True, results.history.results[0].id)
        own = [(index, each.name, each.rating) for index, each in enumerate(result.seats) if each.is_own]
        assert own == [(seat, person.window.shell.people.current.id, 0)]
    ada.click(ada.table.result_card.next_button)
    bo.wait(lambda: bo.table.link.outcome is None)
    bo.keys("Ctrl+Shift+S")
    assert bo.dialog.accessibleDescription().startswith("Hand 2")
    assert (bo.table.match.start, [row.scores for row in bo.table.match.rows]) == ((10,) * 4, [scores])
    bo.keys("Esc", "Ctrl+Shift+Y", "Return")
    assert bo.table.mode is Mode.REVIEW


def test_who_is_at_home_is_called_back_to_their_turn(ada, bo, playing):
    mover, waiter = due(ada, bo)
    waiter.push("Home")
    cards = {card.title: card for card in waiter.window.shell.home_page.cards}
    assert (cards["Continue"].isEnabled(), cards["Romi"].isEnabled()) == (True, False)
    mover.draw()
    banner = waiter.window.findChild(TurnBanner)
    waiter.wait(banner.isVisible)
    waiter.click(banner)
    waiter.wait_for_turn()
    assert waiter.is_seated


def test_who_goes_home_in_their_own_turn_is_reminded_of_it(ada, bo, playing):
    mover, _ = due(ada, bo)
    mover.push("Home")
    banner = mover.window.findChild(TurnBanner)
    assert (banner.isVisible(), banner.title()) == (True, "Your turn at the network table")


def test_the_host_picks_a_preset(ada, bo):
    bo.join(*ada.host("Ada", "Romi", "As in the box"))
    ada.start(bo)
    assert bo.table.link.view(1).options == AS_IN_THE_BOX


def test_a_guest_who_restarts_keeps_the_sheet_of_a_match_with_partners(ada, bo, arrive):
    bo.join(*ada.host("Ada", "101 Okey", "Partners"))
    ada.start(bo)
    finish(ada, bo)
    scores = ada.table.link.outcome.scores
    ada.click(ada.table.result_card.next_button)
    bo.wait(lambda: bo.table.link.outcome is None)
    bo.window.close()
    again = arrive("bo")
    again.wait(lambda: again.is_seated)
    match = again.table.match
    assert (match.sides, [row.scores for row in match.rows]) == (((0, 2), (1, 3)), [scores])
    assert again.table.match_button.accessibleName() == "Hand 2 of 5"
    assert again.window.shell.results.statistics.results[0].partners == match.sides
