"""Hints and the review of 101 Okey in the window."""

from romi_qt.coach.review.review import Review
from tests.okey101_games import OPENING, dealt, record_of, turn_of
from tests.qt.coach.coaching import examined, hint


def test_hints_open_lay_off_and_discard(okey):
    okey.stage("k11 r10 r7 b4 k12 b10 r8 b5 k13 y10 r9 b6 y4 k1 y13", table=("", "y5 y6 y7"))
    assert hint(okey).startswith("Open with 105 points: ")
    okey.drag(okey.scene.picture.arrow.tiles[0], okey.scene.owners[-1].rect.center())
    assert len(okey.melds) == 5
    assert hint(okey, "H") == "Lay off yellow 4: it fits a meld on the table."
    hint(okey, "H")
    assert okey.melds[0] == "y4 y5 y6 y7"
    assert hint(okey, "H").startswith("Discard yellow 13")
    hint(okey, "H")
    okey.wait(lambda: okey.view.openings[0])
    assert [str(tile) for tile in okey.view.rack] == ["k1"]


def test_a_review_marks_a_missed_opening_and_shows_it_being_made(okey):
    record = record_of(OPENING).with_moves([turn_of(dealt(OPENING), "r1")])
    okey.window.shell.show_side_table(Review(okey.window.shell, record, [0]))
    review = examined(okey)
    assert "Openings and finishes found: 0 of 1" in review.summary.text
    assert "Missed chances to open: 1" in review.summary.text
    okey.keys("1")
    assert "These tiles would have opened" in review.card.text
    okey.keys("W")
    okey.wait(lambda: len(okey.melds) >= 3)
    assert okey.table.presenter.seen.openings[0].worth >= 101


def test_a_hints_arrow_bends_away_from_the_racks_other_tiles(okey):
    okey.resize(1366, 740)
    okey.stage("y1 r5 r6 r7 b5 b6 b7 k9 k10 k11 y9 y10")
    shapes = []
    okey.scene.arrows.drawn.connect(shapes.append)
    assert hint(okey).startswith("Discard yellow 1")
    others = [shown.spot.rect for tile, shown in okey.scene.layer.shown.items() if str(tile) != "y1"]
    assert sum(map(shapes[-1].intersects, others)) <= 1
