import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from romi_engine.core.model import Player
from romi_engine.core.presenter import Mode
from romi_engine.storage import read_game
from romi_qt.home.history_list import HistoryModel
from romi_qt.widgets.chart import Chart
from tests.cases import DATA
from tests.qt.dialogs import answer, click, control, settle, texts
from tests.records import played


def finish(player, deal, opponent):
    record = played(deal, players=(Player("Player"), opponent))
    player.shell.results.count(record, record.replay().outcome, [0])
    player.wait(lambda: not player.shell.results._to_study)
    return record


@pytest.fixture
def veteran(newcomer):
    opponents = Player("Mila", "beginner"), Player("<b>Hal", "expert"), Player("Mila", "rung-1")
    newcomer.records = [finish(newcomer, deal, each) for deal, each in enumerate(opponents, start=1)]
    newcomer.open("History")
    return newcomer


def lines(player):
    model = player.dialog.model
    return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def test_the_list_is_newest_first_and_can_be_filtered(veteran):
    assert ["<b>Hal" in line for line in lines(veteran)] == [False, True, False]
    QTest.keyClicks(control(veteran.dialog, "Any opponent"), "Mila")
    assert ["Mila" in line for line in lines(veteran)] == [True, True]
    QTest.keyClicks(control(veteran.dialog, "All games"), "Okey")
    assert "No game fits these choices." in texts(veteran.dialog)
    assert not control(veteran.dialog, "Review").isEnabled()


def test_a_double_click_opens_the_review(veteran):
    games = veteran.dialog.games
    point = games.visualRect(games.model().index(2, 0)).center()
    QTest.mouseClick(games.viewport(), Qt.MouseButton.LeftButton, pos=point)
    QTest.mouseDClick(games.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert (veteran.table.mode, veteran.shell.side_table.record.moves) == (
        Mode.REVIEW,
        veteran.records[0].moves,
    )


def test_deleting_asks_first_removes_the_files_and_leaves_the_statistics(veteran, launch):
    dialog, statistics = veteran.dialog, veteran.shell.results.statistics
    veteran.keys("Shift+Down", "Del")
    answer(dialog, "Cancel")
    assert len(lines(veteran)) == 3
    click(dialog, "Delete…")
    answer(dialog, "Delete")
    again = veteran.restart(launch)
    assert [each.id for each in again.shell.results.history.results] == [veteran.records[0].id]
    assert [read_game(path).id for path in again.shell.home.path("history").glob("*.romi")] == [
        veteran.records[0].id
    ]
    assert again.shell.results.statistics == statistics


def test_a_deleted_game_that_is_still_on_the_table_stays_deleted(newcomer, launch):
    newcomer.keys("Return", "Return", "Esc")
    newcomer.play_out("expert")
    newcomer.shell.results.delete(newcomer.shell.results.history.results)
    assert newcomer.restart(launch).shell.results.history.results == ()


def test_somebody_else_s_finished_game_is_not_taken_for_one_s_own(newcomer, launch):
    newcomer.window.game_actions.open_file(DATA / "finished-v1.romi")
    results = newcomer.restart(launch).shell.results
    assert (results.history.results, results.statistics.results) == ((), ())


def test_a_game_whose_file_is_gone_says_so(veteran):
    veteran.shell.home.flush()
    for path in veteran.shell.home.path("history").glob("*.romi"):
        path.unlink()
    veteran.keys("Return")
    assert "missing" in veteran.dialog.text.text()


def test_records_and_the_share_of_plays_found(veteran):
    veteran.dialog.show_page("Player")
    settle()
    plays = [each.seats[0].plays for each in veteran.shell.results.history.results]
    share = 100 * sum(each.found for each in plays) / sum(each.offered for each in plays)
    assert veteran.dialog.findChild(Chart).readings[-1].value == pytest.approx(share)
    assert "Highest rating" in texts(veteran.dialog)


def test_only_the_rows_in_sight_are_worded(veteran, monkeypatch):
    model, worded, line = veteran.dialog.model, set(), HistoryModel.line
    monkeypatch.setattr(HistoryModel, "line", lambda self, row: worded.add(row) or line(self, row))
    model.show(model.results * 3000, model._filter)
    veteran.dialog.grab()
    assert 0 < len(worded) < 20


def test_a_selected_row_has_round_corners(veteran):
    games = veteran.dialog.games
    chosen, other = (games.visualRect(games.model().index(row, 0)) for row in (0, 1))
    QTest.mouseClick(games.viewport(), Qt.MouseButton.LeftButton, pos=chosen.center())
    image = games.grab().toImage()
    assert image.pixelColor(chosen.topRight()) == image.pixelColor(other.topRight())
