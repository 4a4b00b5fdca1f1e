"""The seats and the atmosphere at Romi's table."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QTextDocumentFragment

from romi_engine.core.model import Player
from romi_engine.core.picture import Mood
from romi_engine.games import find_game
from romi_qt.art.scenes import Scene
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.language import tr
from romi_qt.preferences.parts import Appearance, Layout
from tests.qt import dialogs
from tests.staging import ADA

PLAYERS = ADA, Player("Rosa", "intermediate"), Player("Stavros", "rung-8"), Player("Ayşe", "rung-3")
TILE_SIZES = {
    (560, 520, False): (17, 26, 25),
    (800, 575, False): (24, 36, 36),
    (800, 575, True): (32, 40, 40),
    (1024, 740, False): (31, 46, 46),
    (1366, 740, False): (45, 57, 46),
    (1366, 740, True): (55, 50, 59),
    (1920, 1050, False): (63, 81, 65),
    (1920, 1050, True): (77, 71, 84),
    (2560, 700, False): (61, 52, 43),
    (768, 1300, False): (30, 45, 60),
}
"""By page and tablet layout: a table tile's width and height, and a rack tile's width, on a bare table."""


def scenery(romi):
    return romi.table.atmosphere.scenery


def window_of(romi):
    return shown[1].window if (shown := scenery(romi).shown) else QRectF()


def picture(romi, rect):
    return romi.table.page.grab(rect.toRect()).toImage()


def resize_page(romi, width, height):
    for _ in range(3):  # The menu bar grows with the window.
        romi.resize(width, height + romi.window.height() - romi.table.page.height())
        dialogs.settle()
    assert romi.table.page.height() == height


@pytest.mark.parametrize("seats", [2, 4])
def test_neither_seats_nor_scenery_take_room_from_the_tiles(romi, seats):
    romi.stage("r1 b9", players=PLAYERS[:seats])
    for (width, height, tablet), least in TILE_SIZES.items():
        romi.set(Layout, tablet=tablet)
        resize_page(romi, width, height)
        grid, regions, panel = romi.scene.grid, romi.table.page.regions, romi.table.panel
        sizes = grid.tile_width, round(grid.tile_width * grid.aspect), romi.scene.rack.width
        assert all(size >= bare for size, bare in zip(sizes, least, strict=True)), (width, height, tablet)
        cards = [QRectF(card.geometry().translated(panel.pos())) for card in panel.seats]
        for rect in window_of(romi), *cards:
            assert not rect.intersects(regions.table)
            assert not rect.intersects(regions.rack)
        assert not any(one.intersects(other) for one, other in combinations(cards, 2))


@pytest.mark.parametrize("size", [(1366, 715), (1920, 1020)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_at_common_sizes_the_seats_sit_in_front_of_the_scenery(romi, size, seats):
    romi.stage("r1 b9", players=PLAYERS[:seats])
    resize_page(romi, *size)
    assert romi.table.page.regions.panel.adjusted(-1, -1, 1, 1).contains(window_of(romi))
    assert all(card.is_upright for card in romi.table.panel.seats)


def test_scenery_that_has_no_room_in_the_panel_lies_behind_the_message_or_rests(romi):
    romi.stage("r1 b9", players=PLAYERS)
    romi.set(RummySettings, ambience=True)
    romi.set(Layout, tablet=True)
    resize_page(romi, 1366, 740)
    assert (window_of(romi), scenery(romi).is_moving) == (romi.table.page.regions.message, True)
    romi.set(Appearance, text_size=200)
    assert (window_of(romi), scenery(romi).is_moving) == (QRectF(), False)


def test_a_computer_has_its_face_its_rating_and_its_line(romi):
    romi.stage("r1 b9", players=PLAYERS)
    cards, game = romi.table.panel.seats, find_game("romi")
    assert [card.portrait for card in cards] == ["cat", "rosa", "stavros", "ayse"]
    assert (
        cards[1].accessibleName().startswith(f"Rosa, Intermediate, rated {game.rating_of('rung-5')}, 2 tiles")
    )
    assert cards[1].accessibleDescription() == game.manner(tr, "intermediate")
    assert game.manner(tr, "rung-8") in romi.tip(cards[2])


def test_a_name_stays_text_in_its_tooltip(romi):
    romi.stage("r1 b9", players=(Player("<b>Ada</b> & co"), PLAYERS[1]))
    tip = QTextDocumentFragment.fromHtml(romi.tip(romi.table.panel.seats[0]))
    assert tip.toPlainText().startswith("<b>Ada</b> & co, 2 tiles")


def test_a_seat_follows_its_persons_portrait(romi):
    romi.stage("r1 b9")
    card, people = romi.table.panel.seats[0], romi.window.shell.people
    before, profile = card.grab().toImage(), people.enrol("Ada")
    people.change(lambda profiles: profiles.with_portrait(profile.id, "grandmother"))
    assert (card.portrait, card.grab().toImage() != before) == ("grandmother", True)


def test_a_seat_shows_a_back_for_each_tile(romi):
    resize_page(romi, 1366, 740)
    lightness = []
    for other in "y1 k13 k1", "y1 k13 k1 y5", "y1 k13 k1 y5 b2":
        romi.stage("r1 b9", other=other)
        card = romi.table.panel.seats[1]
        image, row = card.grab().toImage(), round(card.spot.rect.center().y())
        lightness.append(sum(image.pixelColor(x, row).lightness() > 190 for x in range(image.width())))
    assert lightness[0] + 5 < lightness[1] < lightness[2] - 5


def test_the_atmosphere_is_chosen_at_the_table_and_is_romis_own(romi, monkeypatch):
    heard, views = [], []
    monkeypatch.setattr(romi.window.shell.sounds, "set_ambience", heard.append)
    romi.stage("r1 b9")
    resize_page(romi, 1366, 740)
    for name in "Tea garden", "Fireplace", "Rainy evening":
        romi.click(romi.table.atmosphere_button)
        romi.choose(name)
        views.append(picture(romi, window_of(romi)))
    assert all(one != other for one, other in combinations(views, 2))
    assert (any(heard), scenery(romi).is_moving) == (False, False)
    romi.keys("Ctrl+6")
    romi.wait(lambda: picture(romi, window_of(romi)) != views[-1])
    assert heard[-1] == "rain"
    romi.keys("Ctrl+9")
    preferences = romi.window.shell.preferences
    assert (heard[-1], preferences[RummySettings].scene) == ("fireplace", Scene.FIREPLACE)
    assert preferences[OkeySettings] == OkeySettings()
    own = scenery(romi)
    romi.window.shell.choose_game("okey")
    assert (heard[-1], own.is_moving) == (None, False)


def test_motion_is_switched_off_in_appearance_and_then_no_timer_runs(romi, monkeypatch):
    heard = []
    monkeypatch.setattr(romi.window.shell.sounds, "set_ambience", heard.append)
    romi.stage("r1 b9", other="y1")
    romi.set(RummySettings, ambience=True)
    assert [card.mood for card in romi.table.panel.seats] == [Mood.WORRIED, Mood.PLEASED]
    assert scenery(romi).is_moving
    romi.keys("Ctrl+,")
    romi.dialog.show_page("appearance")
    dialogs.click(romi.dialog, "Motion")
    romi.keys("Esc")
    assert not romi.window.shell.preferences[Appearance].motion
    assert ([card.mood for card in romi.table.panel.seats], heard[-1]) == ([Mood.CALM] * 2, "tea-garden")
    romi.wait(lambda: not any(timer.isActive() for timer in romi.table.page.findChildren(QTimer)))
