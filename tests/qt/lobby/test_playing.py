import pytest

from romi_engine.core.picture import Mood
from romi_engine.games.rummy.options import Options
from romi_qt.lobby.turn_banner import TurnBanner
from romi_qt.preferences.parts import Layout
from tests.qt import dialogs
from tests.qt.lobby.people import due, play_out


@pytest.mark.parametrize("game", ["Romi", "Okey"])
def test_a_whole_game_and_the_next_leave_the_own_game_alone(ada, bo, game):
    bo.wait_for_turn()
    own = bo.window.shell.autosave.record
    bo.join(*ada.host("Ada", game))
    ada.start(bo)
    play_out(ada, bo)
    assert ada.table.result_card.result.standings == bo.table.result_card.result.standings
    assert bo.table.link.record.deal.number is None
    assert bo.table.link.record.replay().outcome == bo.table.link.outcome
    assert bo.table.result_card.next_button.text() == "I am ready"
    assert bo.window.focusWidget() is bo.table.result_card.next_button
    assert bo.instruction == f"The host starts the next {'game' if game == 'Romi' else 'hand'}."
    totals = bo.table.link.outcome.scores
    ada.click(ada.table.result_card.next_button)
    bo.wait(lambda: bo.table.link.outcome is None)
    assert bo.table.presenter.totals == totals
    assert not bo.table.result_card.isVisible()
    bo.keys("Ctrl+Shift+L")
    bo.answer("Leave")
    assert bo.table is bo.window.shell.autosave.table
    assert bo.table.link.record == own


def test_others_watch_the_tiles_move_and_a_draw_takes_them_back(ada, bo, playing):
    mover, watcher = due(ada, bo)
    tile = next(tile for tile in mover.table.presenter.draft.rack.tiles if not tile.is_joker)
    mover.click(tile)
    watcher.wait(lambda: watcher.melds == [str(tile)])
    assert watcher.scene.picture.grid.cells == mover.scene.picture.grid.cells
    assert set(watcher.scene.layer.shown) == {tile, *watcher.table.presenter.draft.rack.tiles}
    mover.keys("Ctrl+Z")
    watcher.wait(lambda: not watcher.melds)
    mover.click(tile)
    watcher.wait(lambda: watcher.melds)
    mover.push("Draw")
    mover.answer("Draw")
    watcher.wait_for_turn()
    mover.wait(lambda: len(mover.rack.split()) == 15)
    assert mover.melds == watcher.melds == []


def test_only_the_host_pauses(ada, bo, playing):
    bo.keys("Ctrl+P")
    assert not bo.window.menus.pause.isEnabled()
    ada.keys("Ctrl+P")
    bo.wait(bo.table.curtain.isVisible)
    assert bo.rack == ""
    bo.click(bo.table.curtain)
    bo.wait(lambda: bo.message == "Only the host may do that.")
    ada.click(ada.table.curtain)
    bo.wait(lambda: len(bo.rack.split()) == 14)
    due(ada, bo)[0].draw()


def test_the_host_keeps_the_clock_and_takes_a_late_turn_back(ada, bo):
    ada.seat(options=Options(seconds=2, penalty=True))
    bo.join(*ada.host())
    ada.start(bo)
    mover, watcher = due(ada, bo)
    mover.click(mover.table.presenter.draft.rack.tiles[0])
    assert watcher.table.panel.game.facts.seconds is not None
    mover.wait(lambda: len(mover.rack.split()) > 14)
    assert mover.melds == []
    assert mover.table.presenter.seen.history[0].timed_out


def test_an_idle_player_is_marked_absent_then_replaced_and_comes_back(ada, bo, playing):
    ada.keys("Ctrl+J")
    ada.answer("Mark as absent")
    ada.answer("Close")
    bo.wait(bo.game.absent.isVisible)
    ada.wait(lambda: ada.note(1) == "Absent")
    while ada.note(1) != "Replaced":
        ada.wait_for_turn()
        ada.draw()
    bo.click(bo.game.absent)
    ada.wait(lambda: ada.note(1) == "Connected")
    for _ in range(2):
        due(ada, bo)[0].draw()
    assert sorted(bo.scene.picture.racks[0].rack.tiles) == sorted(bo.table.link.view(1).rack)


def test_a_guest_who_was_killed_comes_back_to_the_half_made_turn(ada, bo, playing, arrive):
    if due(ada, bo)[0] is ada:
        ada.draw()
    bo.wait_for_turn()
    bo.push("Sort by number")
    bo.click(bo.table.presenter.draft.rack.tiles[0])
    rack, melds = bo.rack, bo.melds
    bo.connection.close()  # Without a goodbye.
    bo.window.close()
    ada.wait(lambda: ada.note(1).startswith("Waiting "))
    assert ada.message == "Bo has lost the connection."
    again = arrive("bo")
    again.wait(lambda: again.is_seated and again.table.presenter.acting)
    assert (again.rack, again.melds, again.dialog) == (rack, melds, None)
    ada.wait(lambda: ada.note(1) == "Connected")


def test_a_move_made_while_the_host_is_away_counts_once_when_it_is_back(ada, bo, playing, arrive):
    if due(ada, bo)[0] is ada:
        ada.draw()
    bo.wait_for_turn()
    ada.keys("Ctrl+Q")
    assert ada.answers() == ["Suspend", "End it for everyone", "Stay"]
    ada.answer("Suspend")
    assert not ada.window.isVisible()
    bo.wait(bo.game.notice.isVisible)
    bo.push("Draw")
    bo.push("Draw")
    again = arrive("ada")
    again.wait(lambda: again.is_seated and again.table.presenter.acting)
    bo.wait(lambda: len(bo.rack.split()) == 15)
    assert again.table.presenter.seen.rack_sizes[1] == 15
    assert not bo.game.notice.isVisible()


def test_a_guest_leaves_and_returns_and_the_host_ends_it_for_all(ada, bo, playing):
    bo.push(f"Table {ada.connection.ticket.code}")
    bo.answer("Leave the table")
    bo.answer("Leave")
    assert not bo.is_seated
    ada.wait(lambda: ada.note(1) == "Absent")
    bo.keys("Ctrl+Shift+J")
    bo.wait(lambda: bo.is_seated)
    ada.keys("Ctrl+Shift+L")
    ada.answer("End it for everyone")
    bo.reads("The host has ended the table.")
    assert not ada.is_seated
    assert not bo.is_seated
    ada.wait(lambda: not list(ada.window.shell.home.folder.rglob("*.table")))


def test_the_game_goes_on_behind_the_demo(ada, bo, playing):
    mover, watcher = due(ada, bo)
    watcher.keys("F5")
    mover.draw()
    banner = watcher.window.findChild(TurnBanner)
    watcher.wait(banner.isVisible)
    watcher.click(banner)
    assert not banner.isVisible()
    watcher.wait_for_turn()
    assert watcher.is_seated
    watcher.draw()


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_off_unless_the_host_allows_them(ada, bo, allowed):
    bo.join(*ada.host("Ada", "Romi", *["Allow hints"] * allowed))
    ada.start(bo)
    assert ("Hint" in due(ada, bo)[0].buttons()) == allowed
    assert bo.window.coach.copy.isEnabled() == allowed


def test_a_finished_game_outlasts_its_table(ada, bo):
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    play_out(ada, bo)
    ada.keys("Ctrl+Shift+L")
    ada.answer("End it for everyone")
    bo.wait(lambda: bo.message == "The host has ended the table.")
    assert bo.table.result_card.isVisible()
    assert bo.window.menus.save.isEnabled()
    bo.push("Leave the table")
    assert not bo.is_seated
    assert bo.window.network.tickets.held == ()


def test_a_half_made_turn_shows_again_after_a_pause_and_the_hosts_restart(ada, bo, playing, arrive):
    if due(ada, bo)[0] is ada:
        ada.draw()
    bo.wait_for_turn()
    bo.click(next(tile for tile in bo.table.presenter.draft.rack.tiles if not tile.is_joker))
    melds = bo.melds
    ada.keys("Ctrl+P")
    bo.wait(bo.table.curtain.isVisible)
    ada.window.close()
    again = arrive("ada")
    again.wait(lambda: again.is_seated and again.note(1) == "Connected")
    again.keys("Return")
    again.wait(lambda: again.melds == melds)


def test_a_seat_at_a_table_that_is_gone_can_be_given_up(ada, bo, playing, arrive):
    bo.window.close()
    ada.window.close()
    again = arrive("bo")
    again.reads("Waiting for the host… Nobody is hosting at")
    again.answer("Leave the table")
    again.answer("Give it up")
    assert (again.dialog, again.window.network.tickets.held) == (None, ())


def test_leaving_a_table_that_has_gone_out_of_reach_asks_again(ada, bo, playing):
    bo.keys("Ctrl+Shift+L")
    ada.window.close()
    bo.wait(lambda: not bo.connection.connected)
    bo.answer("Leave")
    assert bo.answers() == ["Keep the seat", "Give it up", "Stay"]


def test_a_wrong_address_does_not_cost_the_seat(ada, bo, playing, arrive):
    address, code = ada.invitation
    elsewhere, _ = arrive("cem").host()
    bo.keys("Ctrl+Shift+L")
    bo.answer("Leave")
    bo.connect_to(elsewhere, code)
    bo.reads("No table there has that code.")
    bo.connect_to(address, code)
    bo.wait(lambda: bo.is_seated)


def test_the_own_game_is_not_replaced_from_settings(ada, bo, playing):
    bo.keys("Ctrl+,")
    bo.answer("Start a new game now")
    assert bo.is_seated
    assert bo.message == "Leave the network table first."


def test_a_guest_watches_the_computers_think_though_the_host_moves_at_once(ada, bo):
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    while (player := due(ada, bo)[0]) is ada or bo.table.presenter.own.must_take:
        player.play()
    bo.set(Layout, speed=0.01)
    link, own_move = bo.table.link, bo.number + 1
    bo.play()
    bo.wait(lambda: link.latest.number == own_move + 4)
    dialogs.settle()
    assert bo.number == own_move
    bo.table.presenter.script.skip()
    bo.wait(lambda: bo.number == own_move + 1)
    assert len(bo.table.presenter.seen.history) == len(link.update.view.history) - 1
    assert bo.scene.picture.moods[link.update.mover] is Mood.THINKING
