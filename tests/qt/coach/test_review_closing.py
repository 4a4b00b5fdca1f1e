from threading import Event

from romi_engine.games.okey.coach import OkeyReviewer
from romi_qt.coach.review.review import Review
from tests.long_games import long_okey


def test_leaving_a_review_does_not_wait_for_its_whole_chart(okey, monkeypatch):
    measured, begun, closing = [], Event(), Event()

    def measure(reviewer, moment):
        measured.append(moment)
        begun.set()
        closing.wait(30)
        return 0, 0, 0, 0

    monkeypatch.setattr(OkeyReviewer, "measure", measure)
    okey.window.shell.show_side_table(review := Review(okey.window.shell, long_okey(200), [0]))
    okey.wait(begun.is_set)
    cancel = review._examiner.cancel
    monkeypatch.setattr(review._examiner, "cancel", lambda: (cancel(), closing.set()))
    okey.push("Back to my game")
    assert (okey.window.shell.side_table, len(measured)) == (None, 1)
