"""Three games in the window, and matches that partners or the lowest total win."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect

from romi_engine.results.match import Penalty, Row
from romi_qt.play import autosave
from romi_qt.preferences.parts import Appearance
from tests.okey101_games import PAIRS
from tests.okey101_table import position
from tests.qt.dialogs import control, settle, texts
from tests.qt.home.homing import figures, sheet


def start(player, length="3 hands", rules="101"):
    player.open("101 Okey")
    player.pick(rules, among="Rules")
    player.pick(length, among="Length")
    player.answer("Start")
    if player.dialog:
        player.answer("Not now")
    settle()


def test_a_match_with_partners_from_home_to_the_statistics(newcomer, launch, monkeypatch):
    monkeypatch.setattr(autosave, "random_deal", iter(range(1, 99)).__next__)
    player, scores = newcomer, []
    start(player, rules="Partners")
    for number in 1, 2, 3:
        assert player.table.match_button.accessibleName() == f"Hand {number} of 3"
        player.play_out("normal")
        scores.append(player.table.link.outcome.scores)
        if number < 3:
            player.click(player.table.result_card.next_button)
            player = player.restart(launch)
            player.push("Home")
            assert player.cards["Continue 101 Okey"].line.startswith(f"Hand {number + 1} of 3 · ")
            player.open("Continue 101 Okey")

    by_side = [(own, partner, right, left) for own, right, partner, left in scores]
    totals = tuple(map(sum, zip(*by_side, strict=True)))
    ours, theirs = sum(totals[:2]), sum(totals[2:])
    hands = {f"Hand {number}": row for number, row in enumerate(by_side, start=1)}
    assert sheet(player) == {**hands, "Total": totals, "Together": (ours, theirs)}
    champions = "You and Ayşe" if ours < theirs else "Zeynep and Mehmet"
    assert player.dialog.accessibleDescription() == f"{champions} are the champions!"

    player.keys("Esc", "Ctrl+I")
    shown = figures(player.dialog)
    assert (len(shown), shown[0], shown[4]) == (8, ("3", "finished"), ("1", f"won: {int(ours < theirs)}"))
    player.keys("Esc", "Ctrl+Shift+Y")
    last, second = map(player.dialog.model.line, (0, 1))
    assert ("match won" if ours < theirs else "match lost") in last.details
    assert (second.title.startswith("Player and Ayşe "), "match, hand 2" in second.details) == (True, True)


def test_a_void_hand_is_dealt_again_and_counts_nowhere(newcomer):
    record, _ = position("r1 b5", openings=[PAIRS] * 4, hands=3, played=1, totals=(1, 2, 3, 4))
    start(newcomer)
    newcomer.shell.home.save_game = lambda name, record: None  # No file could hold a staged game.
    newcomer.shell.autosave.start(record)
    newcomer.play_out("easy")
    assert newcomer.notes == ["Hand 2 of 3 · You lead with 1."]
    assert (newcomer.shell.results.statistics.results, newcomer.shell.results.history.results) == ((), ())
    newcomer.click(newcomer.table.result_card.next_button)
    newcomer.push("Hand 2 of 3")
    assert newcomer.dialog.rows.accessibleDescription().startswith(
        "After hand 1: Player 1, Zeynep 2, Ayşe 3, Mehmet 4. Hand 2: Player void, "
    )


@pytest.mark.parametrize(("text_size", "penalties"), [(100, 0), (100, 2), (200, 2)])
def test_a_sheet_of_eleven_hands_keeps_its_totals_in_a_small_window(newcomer, text_size, penalties):
    newcomer.set(Appearance, text_size=text_size)
    start(newcomer, "11 hands", "Partners")
    charged = (Penalty(1, "playable_discarded", 101),) * penalties
    rows = tuple(Row(str(number), (-101, 404, 0, 202), 0, charged) for number in range(11))
    newcomer.table.show_match(replace(newcomer.table.match, rows=rows, playing="", won_by=(0, 2)))
    newcomer.keys("Ctrl+Shift+S")
    settle()
    dialog, bar = newcomer.dialog, newcomer.dialog.rows.verticalScrollBar()
    close = control(dialog, "Close")
    assert dialog.card.rect().contains(QRect(close.mapTo(dialog.card, QPoint()), close.size()))
    assert (dialog.scroller.verticalScrollBar().maximum(), bar.maximum() > 0) == (0, bool(penalties))
    assert (bar.value(), dialog.rows.horizontalScrollBar().maximum()) == (bar.maximum(), 0)
    if penalties:
        reason = "Discarded a playable tile\xa0(2\xa0×\xa0101)"
        assert reason in texts(dialog)
        assert f"Penalties of Zeynep: {reason}." in dialog.rows.accessibleDescription()
        newcomer.keys("PgUp")
        assert bar.value() < bar.maximum()


def test_each_game_is_reached_by_its_key_and_from_the_table(newcomer, launch):
    start(newcomer)
    shown = []
    for key in "Alt+2", "F6", "F6", "Alt+1", "F6":
        newcomer.keys(key)
        if newcomer.dialog:
            newcomer.answer("Not now")
        shown.append(newcomer.table.link.game)
    assert shown == ["okey", "okey101", "okey", "romi", "okey"]
    newcomer.push("All games")
    newcomer.choose("101 Okey")
    player = newcomer.restart(launch)
    assert player.table.link.game == "okey101"
    player.push("Okey")
    assert player.table.link.game == "okey"


def test_new_game_marks_the_partner(newcomer):
    newcomer.open("101 Okey")
    seats = newcomer.dialog.picker.seats.options
    assert not seats[2].accessibleName().endswith("partner")
    newcomer.pick("Partners", among="Rules")
    assert [seat for seat, each in seats.items() if each.accessibleName().endswith("partner")] == [2]
