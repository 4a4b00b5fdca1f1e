from romi_engine.games.okey101.moves import Discard, Lay, LayOff, Take
from romi_engine.games.okey101.options import Options
from romi_engine.okey_common.dealing import shuffle
from romi_engine.record import Record
from romi_qt.play import autosave
from tests.okey_games import EASY


def test_a_whole_match_is_played_with_the_mouse(okey, monkeypatch):
    monkeypatch.setattr(autosave, "random_deal", iter(range(2, 99)).__next__)
    okey.window.shell.autosave.start(Record.new("okey101", Options(hands=3), EASY, shuffle(1, None)))
    kinds, scores, starters = set(), [], []
    while True:
        okey.wait_for_turn()
        while okey.view.outcome is None:
            before, move = len(okey.view.history), okey.make_move()
            made = okey.view.history[before].move
            assert type(made) is type(move)
            kinds |= {type(made), *map(type, made.laying if isinstance(made, Discard) else ())}
            okey.wait_for_turn()
        okey.wait(okey.table.result_card.isVisible)
        scores.append(okey.view.outcome.scores)
        starters.append(okey.view.first)
        if okey.dialog:
            break
        okey.click(okey.table.result_card.next_button)
    totals = [sum(each) for each in zip(*scores, strict=True)]
    assert kinds >= {Take, Lay, LayOff}
    assert starters == [(starters[0] + hand) % 4 for hand in range(3)]
    assert [seat.points for seat in okey.scene.seat_labels()] == totals
    champion = totals.index(min(totals))
    assert (EASY[champion].name if champion else "You") in okey.dialog.accessibleDescription()
    okey.answer("New match")
    assert (okey.view.options.played, okey.view.options.totals) == (0, (0, 0, 0, 0))
