"""Pass and play, the demo, pausing, saving, and a table whose host is elsewhere."""

from itertools import chain

from PySide6.QtCore import QTimer

from romi_engine.core.model import Player
from romi_engine.core.picture import SeatNote
from romi_engine.games.okey.moves import Discard
from romi_qt.games.okey.settings import OkeySettings
from tests import screen
from tests.okey_games import DECK, LOOSE, MEHMETS, OWN_PILE, TWO_PEOPLE, WHOLE, record_of, tile


def racks_on_screen(okey):
    """The seats of which a tile shows that was never on a pile."""
    secret = okey.faces_on_screen - {past.tile for past in okey.view.history}
    return {seat for seat, rack in enumerate(okey.table.link.open_racks()) if secret.intersection(rack)}


def watch(okey, monkeypatch):
    """Note, at every redraw, whose turn it is and whose racks show."""
    seen, redraw = [], okey.table.draw

    def noting(*arguments):
        redraw(*arguments)
        seen.append((okey.table.presenter.seen.turn, racks_on_screen(okey)))

    monkeypatch.setattr(okey.table, "draw", noting)
    return seen


def take_over(okey):
    okey.wait(okey.table.cover.isVisible)
    assert racks_on_screen(okey) == set()
    okey.click(okey.table.cover)


def test_alone_with_computers_only_the_own_rack_ever_shows(okey, monkeypatch):
    okey.stage(LOOSE)
    seen = watch(okey, monkeypatch)
    okey.discard("r5")
    assert {turn for turn, _ in seen} == {0, 1, 2, 3}
    assert all(racks == {0} for _, racks in seen)


def test_no_rack_is_shown_to_another_person_or_in_a_computers_turn(okey, monkeypatch):
    okey.stage(LOOSE, "k13", players=TWO_PEOPLE)
    seen = watch(okey, monkeypatch)
    assert okey.table.cover.accessibleName().startswith("Ada is next")
    take_over(okey)
    assert racks_on_screen(okey) == {0}
    okey.drag("r1", 27)
    okey.drag("r5", OWN_PILE)
    assert okey.table.cover.accessibleName().startswith("Bo is next")
    take_over(okey)
    assert (racks_on_screen(okey), okey.lying_on(MEHMETS)) == ({1}, "r5")
    okey.click(DECK)
    okey.drag("k13", OWN_PILE)
    take_over(okey)
    assert okey.slot("r1") == 27
    assert all(len(racks) <= 1 and racks <= {0, 1} for _, racks in seen)
    assert all(not racks for turn, racks in seen if turn == 3)


def test_every_return_starts_covered_and_the_line_names_no_hidden_tile(okey, open_okey):
    okey.stage(LOOSE, players=TWO_PEOPLE)
    for leave, come_back in ("F5", "Shift+F5"), ("F6", "F6"), ("Ctrl+P", "Ctrl+P"):
        take_over(okey)
        okey.click("r5")
        okey.keys(leave, come_back)
        assert "red 5" not in okey.message
    okey.window.close()
    okey = open_okey()
    take_over(okey)
    assert racks_on_screen(okey) == {0}


def test_pause_hides_the_tiles(okey):
    okey.stage(LOOSE)
    okey.click("r5")
    okey.keys("Ctrl+P")
    assert not okey.faces_on_screen
    assert "red 5" not in okey.message
    okey.click(okey.table.curtain)
    assert (racks_on_screen(okey), okey.table.presenter.acting) == ({0}, True)


def test_a_restart_finds_the_hand_and_the_rack_in_the_middle_of_a_turn(okey, open_okey):
    okey.stage(LOOSE, deck="b13")
    okey.discard("b13")
    okey.drag(DECK, 4)
    okey.drag("r1", 27)
    before = okey.view, okey.rack
    okey.window.close()
    okey = open_okey()
    okey.wait_for_turn()
    assert (okey.view, okey.rack) == before


def test_the_demo_plays_with_open_racks_steps_by_turns_and_gives_the_hand_back(okey):
    okey.stage(LOOSE)
    okey.drag("r1", 27)
    before = okey.view, okey.rack
    okey.push("Demo")
    okey.push("Pause")
    assert okey.faces_on_screen >= set(chain(*okey.table.link.open_racks()))
    for _ in range(3):
        turn = okey.view.turn
        okey.push("Step")
        okey.wait(lambda turn=turn: okey.view.turn != turn)
        assert okey.view.turn == (turn + 1) % 4
        assert okey.message.startswith(f"{okey.table.presenter.name(turn)} discards")
    okey.push("Fireplace")
    okey.push("Demo · back to my game")
    assert (okey.view, okey.rack) == before
    assert okey.window.shell.preferences[OkeySettings].scene == "fireplace"


class FarLink(screen.FarLink):
    """A move is confirmed a moment later."""

    def submit(self, seat, move):
        QTimer.singleShot(0, lambda: self.make(seat, move))

    def seat_note(self, seat):
        return SeatNote("clock", "Waiting 0:42", troubled=True) if seat == 0 else None


def sit_far(okey, *racks, **deal):
    people = tuple(map(Player, "ABCD"))
    okey.table.sit(FarLink.of(record_of(*racks, players=people, **deal), okey.table.jobs))
    return okey.table.link


def test_a_table_needs_only_its_own_seats_view_and_waits_for_the_host(okey):
    link = sit_far(okey, "", "k13", WHOLE.replace("k13", "y10"), first=1)
    assert okey.scene.seat_labels()[0].note.troubled
    assert "Hint" not in okey.buttons()
    link.submit(1, Discard(tile("k13")))
    okey.wait_for_turn()
    okey.drag(MEHMETS, 27)
    okey.wait(lambda: "k13" in okey.rack)
    assert okey.slot("k13") == 27
    okey.drag("y10", DECK)
    okey.wait(okey.table.result_card.isVisible)
    assert okey.table.result_card.result.title == "You win the hand!"


def test_the_host_may_discard_the_tile_that_is_being_dragged(okey):
    link = sit_far(okey, "", "", LOOSE, first=2)
    okey.press("r5")
    okey.move(27)
    link.make(2, Discard(tile("r5")))
    okey.release()
    assert (okey.lying_on(OWN_PILE), okey.lying_on(27)) == ("r5", None)
