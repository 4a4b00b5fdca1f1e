from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from romi_engine.core.picture import Badge
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.view import Opening
from romi_engine.okey_common.picture import OnTable
from romi_qt.games.okey101.settings import Okey101Settings
from romi_qt.okey_common import table as room_table
from romi_qt.preferences.parts import Appearance
from tests.okey101_games import FIVE_PAIRS, OPENING, record_of
from tests.okey101_table import FELT
from tests.okey_games import EASY, MEHMETS, OWN_PILE

SPARE = "b1 k5 y3"


def test_arrange_counts_the_melds_and_open_lays_them(okey):
    okey.stage(f"{SPARE} {OPENING}".replace(",", ""))
    assert okey.tallies == ["0 of 101", "0 of 5 pairs"]
    assert "gap" in okey.tip(okey.scene.tallies[0].rect.center())
    okey.push("Arrange")
    points = [label.what.points for label in okey.scene.rack_notes if label.what]
    assert (len(points), okey.tallies[0], okey.golden()) == (4, f"{sum(points)} of 101", ["Open melds"])
    okey.push("Open melds")
    assert (len(okey.melds), okey.scene.owners[-1].what.owner.opening) == (4, str(sum(points)))
    okey.push("Undo")
    assert okey.melds == []


def test_pairs_are_arranged_and_opened(okey):
    okey.stage(f"{SPARE} {FIVE_PAIRS}".replace(",", ""))
    okey.push("Arrange pairs")
    assert okey.tallies[1] == "5 of 5 pairs"
    okey.push("Open pairs")
    okey.drag("b1", OWN_PILE)
    assert okey.view.openings[0] == Opening(in_pairs=True, worth=5)


def test_a_meld_is_dragged_to_the_table_and_a_tile_onto_a_meld(okey):
    okey.stage(f"k1 k2 k3, r7, b5, {SPARE}", table=("r4 r5 r6", "b4 y9 b6"))
    assert okey.marked(Badge.FITS) == "r7 b5"
    assert "playable" in okey.tip("r7")
    okey.drag(okey.handle("k1"), FELT)
    okey.drag("r7", OnTable(0))
    okey.click("b5")
    assert [rect.contains(okey.scene.melds.rect(1)) for rect in okey.scene.targets.rects] == [True]
    okey.click(OnTable(1))
    assert (okey.melds, okey.marked(Badge.WILD)) == (["r4 r5 r6 r7", "b4 b5 b6", "k1 k2 k3"], "y9")


def test_a_laid_okey_shows_what_the_end_that_it_was_dropped_on_made_it(okey):
    okey.stage(f"y9, {SPARE}", table=("r4 r5 r6",))
    for end, face in (-1, "r3"), (1, "r7"):
        okey.drag("y9", OnTable(0, end))
        looks = [shown.look for shown in okey.scene.layer.shown.values()]
        assert [write_tiles(look.stands_for) for look in looks if look.stands_for] == [face]
        okey.push("Undo")
    okey.drag("y9", OnTable(0))
    okey.answer("Red 4 5 6 7")
    assert okey.melds == ["r4 r5 r6 y9"]


def test_give_back_is_offered_only_while_a_discard_is_held(okey):
    okey.stage(SPARE, offered="b12")
    assert "Give back" not in okey.buttons()
    okey.click(MEHMETS)
    okey.push("Give back")
    assert (okey.lying_on(MEHMETS), "Give back" in okey.buttons()) == ("b12", False)


def test_assistance_is_switched_off_at_once(okey):
    okey.stage(f"r7 {SPARE}", table=("", "r4 r5 r6"))
    okey.drag("r7", OWN_PILE)
    okey.answer("Cancel")
    okey.set(Okey101Settings, assistance=False)
    assert okey.marked(Badge.FITS) == ""
    okey.drag("r7", OWN_PILE)
    assert (okey.dialog, okey.scene.owners[-1].what.owner.penalties) == (None, 101)


def test_a_turn_is_laid_by_keyboard_alone(okey):
    okey.stage(f"r7, k1 k2 k3, b8, {SPARE}", table=("r4 r5 r6, b9 b10 b11",))
    okey.keys("Home", "Space", "Up", "Up", "Home", "Space")
    assert okey.melds[0] == "r4 r5 r6 r7"
    okey.keys("PgDown", "Right", "Right", "M", "PgUp", "Right", "Right", "Space")
    assert okey.melds[2] == "k1 k2 k3"
    okey.keys("Up", "End", "Ctrl+Z", "Space", "Ctrl+Return", "Ctrl+K")
    assert okey.melds == ["r4 r5 r6 r7", "b8 b9 b10 b11", "k1 k2 k3"]
    okey.keys("PgDown", "Home", *["Right"] * okey.slot("b1"), "Del")
    assert len(okey.view.melds) == 3


def test_a_half_made_turn_is_there_after_a_restart(okey, open_101):
    okey.window.shell.autosave.start(record_of(OPENING, players=EASY))
    okey.wait_for_turn()
    okey.push("Arrange")
    rack = okey.rack
    okey.push("Open melds")
    melds = okey.melds
    okey.window.close()
    okey = open_101()
    assert okey.melds == melds != []
    okey.push("Undo")
    assert (okey.melds, okey.rack) == ([], rack)


def test_a_screen_reader_hears_the_melds_and_the_counts(okey, monkeypatch):
    monkeypatch.setattr(room_table, "is_listening", lambda: True)
    okey.stage("k1 k2 k3, r7", table=("", "r4 y9 r6"))
    assert {
        "red 4 5 6, made of red 4 6 and 1 okey; laid by Zeynep",
        "Zeynep opened with 101.",
        "Ayşe has not opened.",
        "6 of 101",
        "black 2; rack, row 1, place 2, in a meld worth 6",
        "red 7; rack, row 1, place 5, playable",
    } <= {tag.accessibleName() for tag in okey.table.page.view.findChildren(QLabel)}


def test_the_buttons_have_the_players_own_words_in_turkish(okey):
    okey.stage(SPARE, offered="b12")
    okey.click(MEHMETS)
    okey.set(Appearance, language="tr")
    QApplication.processEvents()
    assert {"Seri aç", "Çift aç", "Seri diz", "Çift diz", "İşle", "Geri bırak"} <= set(okey.buttons())


def test_no_two_commands_share_a_key(okey):
    menus = okey.window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    keys = [key.toString() for menu in menus for action in menu.actions() for key in action.shortcuts()]
    assert "Ctrl+R" in keys
    assert len(keys) == len(set(keys))


def test_the_sheet_lists_the_penalties_of_the_hand_in_progress(okey):
    okey.stage(f"r7 {SPARE}", table=("", "r4 r5 r6"))
    okey.hold_computers()
    okey.drag("r7", OWN_PILE)
    okey.answer("Discard anyway")
    okey.click(okey.table.match_button)
    assert "Discarded a playable tile\xa0(101)" in [each.text() for each in okey.dialog.findChildren(QLabel)]
