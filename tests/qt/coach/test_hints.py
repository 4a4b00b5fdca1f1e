import pytest

from romi_engine.core.notices import Notice
from romi_engine.core.picture import Glow
from romi_engine.games.okey.advice import Reason
from romi_engine.games.okey.coach import reason_text
from romi_engine.games.okey.picture import DECK_TOP
from romi_engine.statistics import Statistics
from romi_qt.language import tr, use_language
from romi_qt.preferences.parts import Button, Layout
from tests.budgets import cut_short
from tests.okey_games import LOOSE, WHOLE, tiles
from tests.qt.coach.coaching import as_network_table, hint
from tests.qt.dialogs import texts
from tests.staging import ADA, BO


def test_each_press_gives_a_little_more_away(romi):
    romi.stage("y3 k3 b12", "r3 r4 r5 r6, y8 b8 k8")
    assert (hint(romi), romi.marked(Glow.HINT)) == ("You can lay 2 tiles.", "")
    assert (hint(romi), romi.marked(Glow.HINT)) == ("From your rack, lay yellow 3, black 3.", "y3 k3")
    assert "this changes: red 3 4 5 6." in hint(romi)
    assert (romi.marked(Glow.HINT), romi.rack) == ("r3 r4 r5 r6 y3 k3", "y3 b12 k3")
    assert hint(romi).startswith("Step 1 of 1: take red 3")
    assert (romi.rack, romi.table.presenter.draft.faults()) == ("b12", ())
    assert hint(romi) == "That is the most that you can lay."


def test_each_step_can_be_undone_and_is_given_again(romi):
    romi.stage("r7 b1 b2 b3 k13", "r4 r5 r6")
    seen = [(hint(romi, "H"), romi.melds) for _ in range(5)]
    romi.keys("Ctrl+Z")
    assert romi.melds == seen[3][1] != seen[4][1]
    assert (hint(romi, "F2"), romi.melds) == seen[4]


def test_a_hint_goes_on_from_a_half_made_turn(romi):
    romi.stage("y3 k3 b12", "r3 r4 r5 r6")
    romi.click("y3")
    assert hint(romi) == "You can finish from here, and lay 1 tile more."


def test_a_turn_that_cannot_be_finished_is_begun_again(romi):
    romi.stage("r7 k2", "r4 r5 r6")
    romi.click("k2")
    assert hint(romi) == "This turn cannot be finished. From its start, you can lay 1 tile."
    assert any(hint(romi).endswith("the most that you can lay.") for _ in range(6))
    assert (romi.melds, romi.rack) == (["r4 r5 r6 r7"], "k2")


def test_with_no_play_it_says_to_draw(romi):
    romi.stage("r9 k2", "r4 r5 r6")
    assert hint(romi) == "You have no play. Draw a tile."


@pytest.mark.parametrize("hinted", [0, 1])
def test_a_hinted_game_is_marked_in_the_statistics(romi, hinted):
    romi.stage("r7", "r4 r5 r6")
    if hinted:
        assert hint(romi) == "You can lay 1 tile, and go out!"
    romi.click("r7")
    romi.push("End turn")
    assert romi.window.shell.home.load("statistics", Statistics).results[0].hinted == hinted
    romi.keys("Ctrl+I")
    assert any(text.endswith(f"played with hints: {hinted}") for text in texts(romi.dialog))


def test_a_table_without_hints_has_no_button_and_refuses_the_key(romi, monkeypatch):
    as_network_table(monkeypatch)
    romi.stage("r7 k2", "r4 r5 r6")
    assert "Hint" not in romi.buttons()
    assert hint(romi, "H") == "There are no hints at this table."
    assert not romi.table.link.record.hinted


def test_a_hidden_button_leaves_the_key(romi):
    romi.stage("r7 k2", "r4 r5 r6")
    romi.set(Layout, hidden=frozenset([Button.HINT]))
    assert "Hint" not in romi.buttons()
    assert hint(romi, "H") == "You can lay 1 tile."


def test_a_covered_rack_gets_no_hint(romi):
    romi.stage("r7 k2", "r4 r5 r6", players=(ADA, BO))
    assert hint(romi, "H") == "Uncover your tiles first."


def test_an_answer_that_comes_after_the_table_has_changed_is_dropped(romi):
    romi.stage("r7 k2", "r4 r5 r6")
    romi.window.coach.hint.trigger()
    romi.table.presenter.click(romi.tile("r7"))
    romi.wait(lambda: not romi.window.coach.thread.busy)
    assert not romi.table.link.record.hinted


def test_okey_names_the_tile_to_put_out(okey):
    okey.stage(WHOLE, deck="b13")
    assert hint(okey) == "Select blue 13 and press Finish: the other 14 win!"
    assert okey.marked(Glow.HINT) == "b13"
    assert okey.table.link.record.hinted


def test_okey_names_a_tile_to_discard_and_then_where_to_take_one(okey):
    okey.stage(LOOSE, deck="b13")
    text = hint(okey, "H")
    (tile,) = okey.table.presenter.lit
    assert text.startswith("Discard ")
    assert f" {tile.number}: " in text
    okey.discard(tile)
    text = hint(okey)
    assert okey.table.presenter.lit == {
        DECK_TOP if text.startswith("Draw from the deck: ") else okey.view.offered
    }


def test_every_reason_of_okey_has_its_own_words_in_both_languages(qapp):
    said = set()
    for language in "tr", "en":
        use_language(language)
        said |= {reason_text(tr, Notice(reason, tiles("r4 r5 r6"))) for reason in Reason}
    assert len(said) == 2 * len(Reason)
    assert all(" 4" in text for text in said)


def test_a_search_that_was_cut_short_never_says_that_no_more_can_be_laid(romi, monkeypatch):
    cut_short(monkeypatch)
    romi.stage("r7 k2 k3", "r4 r5 r6, y4 y5 y6 J", frozen_people=True)
    said = [hint(romi) for _ in range(5)]
    assert said[-1] == "You may end your turn. The search was cut short, so a better play may exist."
    assert not any("the most" in text for text in said)


@pytest.mark.parametrize(
    ("rack", "said"),
    [
        ("r7 y7 k2", "No way to finish this turn was found. From its start, you can lay 1 tile."),
        ("b9 k2", "No way to finish this turn was found, and no other play."),
    ],
)
def test_a_search_that_was_cut_short_never_says_that_a_turn_cannot_be_finished(romi, monkeypatch, rack, said):
    cut_short(monkeypatch)
    romi.stage(rack, "r4 r5 r6")
    romi.click("k2")
    assert hint(romi) == said
