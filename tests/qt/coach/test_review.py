from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF

from romi_engine.core.model import Player, never
from romi_engine.core.picture import Glow
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey.moves import Discard, Draw, Finish, Take
from romi_engine.games.rummy.moves import Draw as RomiDraw
from romi_engine.games.rummy.moves import Play
from romi_engine.results.statistics import Statistics
from romi_engine.storage import read_game, write_game
from romi_qt.coach.review.opening import review_finished
from romi_qt.coach.review.review import Review
from romi_qt.coach.review.timeline import SEAT_COLOURS
from romi_qt.language import use_language
from romi_qt.preferences.parts import Appearance
from tests.budgets import cut_short
from tests.okey_games import LOOSE, WHOLE, record_of, tile, tiles
from tests.qt.coach.coaching import as_network_table, examined, own_game, review_file
from tests.qt.dialogs import click, texts
from tests.records import played
from tests.staging import ADA, BO, staged


@pytest.fixture
def reviewed(romi):
    """Ada draws though she could lay, lays all but one tile though she could go out, and then wins."""
    record = staged("r7 r8 b1", "r4 r5 r6", other="y1 y9 k13")
    record = replace(record, start=replace(record.start, pool=tiles("b2 k2 b3 k5 k8")))
    romi.window.shell.home.save_game = lambda name, record: None
    romi.window.shell.autosave.start(record)
    for clicks, button in ("", "Draw"), ("", "Draw"), ("r7 b1 b2 b3", "End turn"), ("r8", "End turn"):
        romi.wait_for_turn()
        romi.click(*clicks.split())
        romi.push(button)
    romi.wait(romi.table.result_card.isVisible)
    click(romi.table.result_card, "Review")
    return romi


def racks(driver):
    return [write_tiles(shown.rack.tiles) for shown in driver.scene.picture.racks]


def review_plays(driver, record, *tables):
    host = record.replay()
    for table in tables:
        host.submit(host.due, Play(host.view(host.due).position.read_table(table)))
    review_finished(driver.window.shell, record.with_moves(host.moves), [0])


def finish_watching(driver):
    driver.wait(lambda: driver.table.presenter.script.playing)
    while driver.table.presenter.script.playing:
        driver.table.presenter.script.skip()


def test_every_turn_is_shown_with_all_racks_open(reviewed):
    review = examined(reviewed)
    assert racks(reviewed) == ["r7 r8 b1", "y1 y9 k13"]
    reviewed.push("Next")
    reviewed.keys("Right")
    assert racks(reviewed) == ["r7 r8 b1 b2", "y1 y9 k2 k13"]
    assert review.card.text.startswith("Turn 3 of 7 You drew blue 3.")
    reviewed.keys("End")
    assert (racks(reviewed)[0], review.card.text) == ("", "End of the game You win! Every tile is laid.")
    assert not reviewed.buttons()["Try from here"].isEnabled()
    reviewed.push("Back")
    assert racks(reviewed)[0] == "r8"
    reviewed.keys("Home")
    assert reviewed.melds == ["r4 r5 r6"]


def test_only_the_one_person_at_the_table_is_spoken_to(reviewed):
    review, texts = examined(reviewed), []
    for index in 1, 4:
        review.go_to(index)
        texts.append(review.card.text)
    assert ("Robot drew" in texts[0], "You laid " in texts[1]) == (True, True)
    record = staged("r7 k1", "r4 r5 r6", other="r3 y9", players=(ADA, BO)).with_moves([RomiDraw()])
    reviewed.window.shell.show_side_table(Review(reviewed.window.shell, record, [0, 1]))
    assert "Ada drew" in examined(reviewed).card.text


def test_the_chart_has_the_rack_sizes_and_a_click_goes_to_that_turn(reviewed):
    chart = examined(reviewed).timeline
    assert chart.heights == [(3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (1, 5), (1, 6), (0, 6)]
    reviewed.click(chart.mapToParent(QPointF(chart.x_of(5), chart.height() / 2)))
    assert (chart.index, chart.accessibleDescription()) == (5, "Ada 1, Robot 5")


def test_only_a_way_out_is_called_missed(reviewed):
    review = examined(reviewed)
    assert {index: found.way_out for index, found in review.findings.items()} == {0: False, 2: False, 4: True}
    reviewed.push("Step through the game")
    assert review.card.text.endswith("You could have laid 2 tiles.")
    assert reviewed.marked(Glow.HINT) == "r7 r8"
    reviewed.push("Next mark")
    reviewed.keys("Down")
    assert review.card.text.endswith("You laid 4 tiles, but missed a way out.")
    reviewed.keys("Down", "Up")
    assert review.index == 4
    assert reviewed.message == "★ Missed chances to win: 1     ● More could have been laid"


def test_the_missed_play_can_be_watched_and_changes_nothing(reviewed):
    review = examined(reviewed)
    reviewed.keys("Up")
    reviewed.push("Watch")
    finish_watching(reviewed)
    assert (racks(reviewed)[0], sorted(reviewed.melds)) == ("", ["b1 b2 b3", "r4 r5 r6 r7 r8"])
    reviewed.keys("Right")
    assert (review.index, racks(reviewed)[0]) == (5, "r8")
    reviewed.keys("End")
    assert not reviewed.buttons()["Watch"].isEnabled()


def test_a_watched_step_of_the_players_own_is_a_whole_sentence(reviewed):
    examined(reviewed)
    reviewed.keys("Up")
    said = []
    reviewed.table.redrawn.connect(lambda: said.append(reviewed.message))
    reviewed.push("Watch")
    reviewed.wait(lambda: "Add red 7 8 to red 4 5 6." in said)


def test_it_begins_with_a_summary_whose_turns_are_a_click_or_a_key_away(reviewed):
    review = examined(reviewed)
    assert review.summary.text == (
        "Summary Plays found: 1 of 3 A play that was overlooked turn after turn counts once. "
        "Each chance to win counts. ★ Missed chances to win: 1 Worth a look "
        "You laid 4 tiles, but missed a way out. red 7 8, blue 1 2 3 "
        "You could have laid 2 tiles. red 7 8"
    )
    reviewed.push("Turn 5 of 7")
    assert (review.index, review.summary.isVisible(), reviewed.marked(Glow.HINT)) == (
        4,
        False,
        "r7 r8 b1 b2 b3",
    )
    reviewed.keys("S")
    assert review.summary.isVisible()
    reviewed.keys("Esc")
    assert (review.index, review.summary.isVisible()) == (0, False)
    reviewed.keys("1")
    assert review.index == 4


def test_the_summary_counts_as_history_does_and_leads_to_the_misses(romi):
    shell, record = romi.window.shell, played(2)
    [plays] = shell.ui("romi").study(record, {0: shell.people.current.id}, never).values()
    review_finished(shell, record, [0])
    review = examined(romi)
    assert f"Plays found: {plays.found} of {plays.offered} " in review.summary.text
    assert len([text for text in romi.buttons() if text.startswith("Turn ")]) == 3
    romi.push("Solve your misses (3)")
    assert "From your game of" in romi.table.card.text


def test_the_play_that_was_made_can_be_watched_beside_the_best(reviewed):
    examined(reviewed)
    reviewed.keys("1", "A")
    finish_watching(reviewed)
    assert (racks(reviewed)[0], sorted(reviewed.melds)) == ("r8", ["b1 b2 b3", "r4 r5 r6 r7"])


def test_a_tile_that_opened_the_way_is_named_and_the_computers_play_can_be_watched(romi):
    record = staged("r7 y8 k1", "r4 r5 r6, y5 y6 y7", other="r8 r9")
    review_plays(romi, record, "r4-7, y5-8", "r4-9, y5-8")
    said = "Laying red 7 opened the way for Robot to go out with red 8 9."
    assert examined(romi).summary.text.endswith(said)
    romi.keys("1")
    assert (romi.message, romi.marked(Glow.HINT)) == (said, "r7")
    romi.keys("Right", "W")
    assert romi.message == "Robot: add red 8 9 to red 4 5 6 7"
    assert romi.table.page.message.pane.isVisible()
    finish_watching(romi)
    assert racks(romi) == ["k1", ""]


def test_a_turn_that_fell_short_and_opened_a_way_says_what_it_laid_and_has_both_marks(romi):
    record = staged("r7 y8 k1", "r4 r5 r6, y5 y6 y7", other="r8 k9")
    review_plays(romi, record, "r4-7, y5-7", "r4-8, y5-7")
    review = examined(romi)
    assert "You laid 1 tile, but could have laid 2." in review.summary.text
    both = review.timeline.grab().toImage()
    review.timeline.opened_ways = ()
    assert review.timeline.grab().toImage() != both


def test_try_from_here_plays_on_and_touches_nothing(reviewed):
    before, counted = own_game(reviewed), reviewed.window.shell.home.load("statistics", Statistics)
    examined(reviewed)
    reviewed.keys("Up", "T")
    assert (racks(reviewed), reviewed.table.presenter.acting) == (["r7 r8 b1 b2 b3"], True)
    reviewed.click("r7", "r8", "b1", "b2", "b3")
    reviewed.push("End turn")
    reviewed.wait(reviewed.table.result_card.isVisible)
    reviewed.keys("Return")
    assert (examined(reviewed).index, len(reviewed.window.shell.side_table.record.moves)) == (4, 7)
    reviewed.push("Back to my game")
    assert reviewed.window.shell.side_table is None
    assert (own_game(reviewed), reviewed.window.shell.home.load("statistics", Statistics)) == (
        before,
        counted,
    )


def test_the_last_game_can_still_be_reviewed_after_next_game(reviewed):
    record = examined(reviewed).record
    reviewed.push("Back to my game")
    click(reviewed.table.result_card, "Next game")
    reviewed.keys("F3")
    reviewed.answer("Review the last game")
    assert (reviewed.window.shell.side_table.record, reviewed.window.shell.autosave.record.hinted) == (
        record,
        False,
    )


def test_a_change_of_language_rewords_the_review(reviewed):
    review = examined(reviewed)
    reviewed.set(Appearance, language="tr")
    try:
        reviewed.wait(lambda: "Buradan dene" in reviewed.buttons())
        assert review.card.text.endswith("2 taş koyabilirdiniz.")
    finally:
        use_language("en")


def test_a_computer_takes_the_seat_of_a_player_who_was_elsewhere(romi):
    record = staged("r7 k1", "r4 r5 r6", other="r3 y9", players=(ADA, BO)).with_moves([RomiDraw()])
    romi.window.shell.show_side_table(Review(romi.window.shell, record, [0], 1))
    assert list(examined(romi).findings) == [0]
    romi.push("Try from here")
    romi.wait_for_turn()
    assert romi.melds == ["r3 r4 r5 r6"]


def test_an_unfinished_game_is_reviewed_only_after_a_warning_that_marks_it(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.keys("F3")
    assert "marked as hinted" in romi.dialog.text.text()
    romi.keys("Return")
    assert (romi.window.shell.side_table, romi.window.shell.autosave.record.hinted) == (None, False)
    romi.keys("F3")
    romi.answer("Review anyway")
    assert (racks(romi), romi.window.shell.autosave.record.hinted) == (["r7 k1", "y1 k13"], True)


def test_an_unfinished_network_game_is_not_reviewed(romi, monkeypatch):
    as_network_table(monkeypatch)
    romi.stage("r7 k1")
    romi.keys("F3")
    assert (romi.message, romi.dialog) == ("A network game can be reviewed once it is over.", None)


@pytest.mark.parametrize("kept_as", ["own", "previous"])
def test_an_unfinished_file_is_marked_and_so_is_the_game_that_it_copies(romi, tmp_path, kept_as):
    record, path, autosave = played(moves=6), tmp_path / "game.romi", romi.window.shell.autosave
    write_game(path, record)
    autosave.start(record)
    if kept_as == "previous":
        autosave.start(autosave.dealt(2))
    review_file(romi, path)
    assert romi.window.shell.side_table is None
    romi.answer("Review anyway")
    assert examined(romi).record.moves == record.moves
    assert read_game(path) == replace(record, hinted=True)
    assert (autosave.record.hinted, kept_as == "own" or autosave.previous().hinted) == (
        kept_as == "own",
        True,
    )


def test_a_damaged_file_is_named(romi, tmp_path):
    (tmp_path / "empty.romi").touch()
    review_file(romi, tmp_path / "empty.romi")
    assert "empty.romi is empty" in romi.dialog.text.text()


def test_the_fair_deal_page_has_the_number_and_the_pool_in_the_order_drawn(romi, tmp_path):
    record = played(deal=7, moves=9, players=(Player("<b>Ada", "expert"), Player("Bo", "expert")))
    write_game(tmp_path / "game.romi", record)
    review_file(romi, tmp_path / "game.romi")
    romi.keys("D")
    assert {"Deal 7", "<b>Ada", "Bo"} <= set(texts(romi.dialog))
    (pool,) = romi.dialog.pool.strips
    assert [piece.look.face for piece in pool] == [each.face for each in record.deal.order[28:]]
    drawers = [turn.seat for turn in record.replay().view(0).history for _ in range(turn.drew)]
    assert [piece.colour for piece in pool if not piece.faint] == [SEAT_COLOURS[seat] for seat in drawers]


def test_a_hand_of_okey_is_stepped_through_and_its_missed_finishes_are_marked(okey):
    # The player throws away a winning hand, and then draws instead of taking the tile that it lacks.
    record = record_of(WHOLE, deck="b13 y8 y9 k13")
    host = record.replay()
    host.submit(0, Discard(tile("k13")))
    for seat in 1, 2, 3:
        host.submit(seat, Draw())
        host.submit(seat, Discard(host.open_racks()[seat][-1]))
    host.submit(0, Draw())
    okey.window.shell.show_side_table(Review(okey.window.shell, record.with_moves(host.moves), [0]))
    review = examined(okey)
    assert review.summary.text.startswith("Summary Finishes found: 0 of 2 ★ Missed chances to win: 2")
    okey.keys("1")
    assert (list(review.findings), len(okey.scene.picture.racks)) == ([0, 7], 4)
    assert review.card.text.endswith("You missed a finish. Putting out blue 13 would have won.")
    assert "You discard black 13." in review.card.text
    assert (okey.marked(Glow.HINT), review.timeline.heights[0][0]) == ("b13", 0)
    okey.keys("Down")
    assert "You draw " in review.card.text
    assert review.card.text.endswith("Taking black 13 would have won.")
    okey.keys("W")
    finish_watching(okey)
    assert okey.table.presenter.seen.outcome.winner == 0
    okey.push("Fair deal")
    (deck,) = okey.dialog.pool.strips
    assert (len(deck), write_tiles([piece.look.face for piece in deck[:3]])) == (48, "y8 y9 k13")


def test_a_discard_that_the_next_seat_finishes_with_has_opened_the_way(okey):
    record = record_of(LOOSE, WHOLE.replace("k13", "y13"), deck="k13")
    moves = Discard(last := record.replay().open_racks()[0][-1]), Take(), Finish(tile("y13"))
    review_finished(okey.window.shell, record.with_moves(moves), [0])
    said = f"Discarding black {last.number} opened the way for {record.players[1].name} to finish."
    assert examined(okey).summary.text.endswith(
        f"No finish was on offer. No chance to win was missed. Worth a look {said}"
    )


def test_a_draw_that_wins_anyway_has_missed_nothing(okey):
    record = record_of(WHOLE, deck="b13 y8 y9 k13 y11")
    host = record.replay()
    host.submit(0, Discard(tile("b13")))
    for seat in 1, 2, 3:
        host.submit(seat, Draw())
        host.submit(seat, Discard(host.open_racks()[seat][-1]))
    host.submit(0, Draw())
    host.submit(0, Finish(host.open_racks()[0][-1]))
    okey.window.shell.show_side_table(Review(okey.window.shell, record.with_moves(host.moves), [0]))
    assert list(examined(okey).findings) == [0]


def test_turns_whose_search_was_cut_short_are_counted_and_not_called_faultless(monkeypatch, request):
    cut_short(monkeypatch)
    reviewed = request.getfixturevalue("reviewed")
    review = examined(reviewed)
    assert "Turns that could not be checked in full: 3" in review.summary.text
    reviewed.keys("Home")
    assert reviewed.message.endswith("Turns that could not be checked in full: 3")
    assert review.card.text.endswith("The search was cut short, so a better play may exist.")


def test_a_thrown_okey_a_broken_meld_and_a_tile_left_on_the_pile_are_marked_and_counted(okey):
    record = record_of("r1 r2 r3 b4 b5 b6 k9 k10 y7 y13 b11 r8 k5 y2", "", "", "k11", deck="r12")
    host = record.replay()
    host.submit(0, Discard(tile("y2")))
    for seat in 1, 2, 3:
        host.submit(seat, Draw())
        host.submit(seat, Discard(tile("k11") if seat == 3 else host.open_racks()[seat][-1]))
    host.submit(0, Draw())
    host.submit(0, Discard(tile("r2")))
    okey.window.shell.show_side_table(Review(okey.window.shell, record.with_moves(host.moves), [0]))
    review = examined(okey)
    counts = "Okeys thrown away: 1", "Discards that set the hand back: 1", "Useful tiles left on the pile: 1"
    assert all(count in review.summary.text for count in counts)
    okey.keys("1")
    assert "That threw away an okey, which stands for any tile. It was better to discard " in review.card.text
    assert (okey.marked(Glow.HINT), all(count in okey.message for count in counts)) == ("y2", True)
    okey.keys("Down")
    assert "Taking black 11 would have completed a meld." in review.card.text
    assert okey.marked(Glow.HINT) == "k9 k10 k11"
    okey.keys("W")
    finish_watching(okey)
    assert (tile("k11") in okey.view.rack, okey.view.turn) == (True, 1)
    okey.keys("Down")
    assert "Discarding red 2 took it out of a meld." in review.card.text
    assert okey.marked(Glow.HINT) == "r1 r2 r3"
