"""The table of one who has no seat, which may be on a television."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF

from romi_engine.core.model import never
from romi_engine.games import find_game
from romi_engine.okey_common.picture import Pile
from romi_qt.preferences.parts import Appearance
from romi_qt.scene.tile_layer import Depth
from tests.qt.driver import Driver
from tests.qt.watching import LEVELS, played, watch

GAMES = list(LEVELS)


@pytest.fixture
def sofa(open_window):
    return open_window(driver=Driver)


def show(sofa, *game, **options):
    return watch(sofa.window.shell, played(*game, **options))


def own_buttons(sofa):
    return set(sofa.buttons()) - {"Home", sofa.table.corner.text()}


def faces(table):
    return {tile: shown for tile, shown in table.layer.shown.items() if shown.look.face}


@pytest.mark.parametrize("game", GAMES)
def test_all_is_in_sight_and_nothing_overlaps_at_any_size(sofa, game):
    table, invitation = show(sofa, game, -2, seconds=30)
    for size, text_size in ((800, 600), 200), ((800, 600), 100), ((1366, 768), 100), ((700, 900), 100):
        sofa.set(Appearance, text_size=text_size)
        sofa.resize(*size)
        page = table.page
        widgets = invitation, page.clock, page.message, table.corner
        portraits = [table.portrait_rect(seat) for seat in range(4)]
        parts = [*(QRectF(widget.geometry()) for widget in widgets), *portraits]
        tiles = [shown.spot.rect for shown in faces(table).values()]
        assert all(widget.isVisible() for widget in widgets)
        assert all(QRectF(page.rect()).contains(rect) for rect in parts + tiles)
        assert not any(one.intersects(other) for one, other in combinations(parts, 2))
        assert not any(part.intersects(tile) for part in parts for tile in tiles)
        assert [rect.width() for rect in portraits] == pytest.approx([portraits[0].width()] * 4, abs=1)
        assert invitation.height() >= 110 or size == (700, 900)
        assert (page.clock.text, own_buttons(sofa)) == ("0:30", set())
    assert not any(shown.depth is Depth.RACK for shown in faces(table).values())


@pytest.mark.parametrize(("game", "least"), [("romi", 80), ("okey", 120), ("okey101", 56)])
def test_a_television_has_large_tiles_even_at_the_end_of_a_game(sofa, game, least):
    table, _ = show(sofa, game, -2)
    sofa.resize(1920, 1080)
    assert min(shown.spot.width for shown in faces(table).values()) >= least


@pytest.mark.parametrize("game", GAMES)
def test_the_end_brings_the_result_and_then_only_buttons_that_work(sofa, game):
    table, invitation = show(sofa, game, -1)
    link = table.link
    host = link.record.replay()
    link.submit(link.due, find_game(game).bot_for(LEVELS[game])(host.view(link.due), host.chance(), never))
    sofa.wait(table.result_card.isVisible)
    assert not table.result_card.geometry().intersects(invitation.geometry())
    sofa.keys("Escape")
    assert own_buttons(sofa) == {"Result", table.next_game.text()}
    table.next_game.setEnabled(False)
    assert own_buttons(sofa) == {"Result"}
    sofa.push("Result")
    assert table.result_card.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_clicks_drags_and_keys_move_no_tile(sofa, game):
    table, _ = show(sofa, game, -2)
    before = table.layer.shown
    for shown in list(before.values())[::7]:
        sofa.click(shown.spot.rect.center())
        sofa.drag(shown.spot.rect.center(), QPointF(300, 300))
        sofa.wheel(shown.spot.rect.center(), 2)
    sofa.keys("Tab", "Right", "Return", "Space", "Ctrl+D", "Ctrl+E", "Ctrl+A", "Ctrl+Z", "H", "Escape")
    assert table.layer.shown == before


@pytest.mark.parametrize("game", ["okey", "okey101"])
def test_a_pile_is_looked_through_by_a_click_or_a_key(sofa, game):
    table, invitation = show(sofa, game, -2)
    sofa.click(table.scene.spot(Pile(1)).rect.center())
    assert table.scene.tray.what.title == "Discards of Büyükanne"
    assert not table.scene.tray.rect.intersects(QRectF(invitation.geometry()))
    sofa.keys("Ctrl+B")
    assert table.scene.tray.what.title == "Discards of Ada"
    sofa.keys("Escape")
    assert table.scene.tray.what is None


def test_the_invitations_room_goes_to_the_seats_when_it_is_taken_away(sofa):
    table, invitation = show(sofa, "romi", 10, seconds=30)
    height = table.panel.height()
    table.show_invitation(None)
    assert not invitation.isVisible()
    assert table.panel.height() > height + 100


@pytest.mark.parametrize("game", ["okey", "okey101"])
def test_a_seated_player_has_the_clock_beside_the_message(sofa, game):
    table = sofa.window.shell.choose_game(game)
    assert table.page.clock.size().isEmpty()
    table.link._host.clock.limit = 30
    table.presenter.redraw()
    clock, page = table.page.clock, table.page
    assert (clock.isVisible(), clock.text) == (True, "0:30")
    assert clock.geometry().left() > page.message.geometry().right()
    assert clock.geometry().bottom() < page.regions.rack.top()
    assert all(table.portrait_rect(seat).width() > 20 for seat in range(4))
