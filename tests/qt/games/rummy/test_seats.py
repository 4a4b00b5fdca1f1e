"""The seats and the atmosphere at Romi's table."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from romi_engine.core.model import Player
from romi_engine.core.picture import Mood
from romi_engine.core.presenter import Mode
from romi_engine.games import find_game
from romi_engine.games.rummy.moves import Draw
from romi_qt.art.canvas import grown
from romi_qt.art.scenes import Scene
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.games.rummy import turn_log
from romi_qt.games.rummy.outlook import felt_of
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.language import tr
from romi_qt.play import result, seat_card
from romi_qt.preferences.parts import Appearance, Layout
from tests.qt import dialogs
from tests.staging import ADA, ROBOT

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


def view_of(romi):
    """The part of the panel that is left open for the scenery."""
    return romi.table.panel.view.translated(romi.table.panel.pos())


def flames(romi, rect):
    """The area of the rectangle that has the flames' orange, in square units of the page."""
    image = picture(romi, rect)
    points = product(range(image.width()), range(image.height()))
    return sum(image.pixelColor(x, y).name() == "#f99a2b" for x, y in points) / romi.table.page.unit**2


def painted(monkeypatch, module, widget):
    """Each text and glyph that the widget paints, with its rectangle."""
    found = {}

    def text(painter, rect, words, *style):
        found[words] = QRectF(rect)

    with monkeypatch.context() as patch:
        patch.setattr(module, "draw_text", text)
        patch.setattr(module, "draw_name", text, raising=False)
        patch.setattr(
            module, "draw_glyph", lambda painter, name, rect, ink: text(painter, rect, name), raising=False
        )
        widget.grab()
    return found


def picture(romi, rect):
    return romi.table.page.grab(rect.toRect()).toImage()


def resize_page(romi, width, height):
    for _ in range(3):  # The menu bar grows with the window.
        romi.resize(width, height + romi.window.height() - romi.table.page.height())
        dialogs.settle()
    assert romi.table.page.height() == height


@pytest.mark.parametrize(("seats", "seconds"), [(2, 0), (4, 0), (2, 60)])
def test_neither_seats_nor_scenery_take_room_from_the_tiles(romi, seats, seconds):
    romi.stage("r1 b9", players=PLAYERS[:seats], seconds=seconds)
    for (width, height, tablet), least in TILE_SIZES.items():
        if tablet and seconds:
            continue  # A tablet's clock has no place but beside the rack.
        romi.set(Layout, tablet=tablet)
        resize_page(romi, width, height)
        grid, regions, panel = romi.scene.grid, romi.table.page.regions, romi.table.panel
        sizes = grid.tile_width, round(grid.tile_width * grid.aspect), romi.scene.rack.width
        assert all(size >= bare for size, bare in zip(sizes, least, strict=True)), (width, height, tablet)
        cards = [QRectF(card.geometry().translated(panel.pos())) for card in panel.seats]
        for rect in view_of(romi), *cards:
            assert not rect.intersects(regions.table)
            assert not rect.intersects(regions.rack)
        assert not any(one.intersects(other) for one, other in combinations(cards, 2))


@pytest.mark.parametrize("size", [(1366, 670), (1366, 715), (1920, 1020)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_at_common_sizes_nothing_hides_the_fire(romi, size, seats):
    romi.set(RummySettings, scene=Scene.FIREPLACE)
    for rules, left in product(({}, {"wait": True, "seconds": 60}), (False, True)):
        romi.stage("r1 b9", players=PLAYERS[:seats], **rules)
        romi.set(Layout, left_in_landscape=left)
        resize_page(romi, *size)
        assert view_of(romi).height() > 0.1 * size[1], (rules, left)
        assert flames(romi, view_of(romi)) > 2.5, (rules, left)


@pytest.mark.parametrize("scene", Scene)
def test_one_panorama_spans_the_page_in_every_layout_and_keeps_off_the_table(romi, scene):
    romi.stage("r1 b9", players=PLAYERS)
    page = romi.table.page
    for (width, height, tablet), text in product(TILE_SIZES, (100, 200)):
        romi.set(Layout, tablet=tablet)
        romi.set(Appearance, text_size=text)
        romi.set(RummySettings, scene=scene)
        resize_page(romi, width, height)
        drawing, outlook, _ = scenery(romi).shown
        assert (drawing, outlook.hole) == (f"wide/{scene}", felt_of(page.regions))
        assert outlook.hole.contains(page.regions.table)
        assert grown(outlook.whole, 1).contains(QRectF(0, 0, width, page.regions.table.top()))


def test_a_panel_with_no_view_leaves_a_fire_in_the_panorama(romi):
    romi.stage("r1 b9", players=PLAYERS)
    romi.set(RummySettings, scene=Scene.FIREPLACE, ambience=True)
    romi.set(Layout, tablet=True)
    resize_page(romi, 1366, 740)
    assert (view_of(romi).isEmpty(), scenery(romi).is_moving) == (True, True)
    assert flames(romi, QRectF(110, 0, 110, 55)) > 1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_seat_always_shows_whether_it_has_opened_and_keeps_its_words_off_its_border(
    romi, seats, monkeypatch
):
    romi.stage("r1 b9", players=PLAYERS[:seats])
    for (width, height, tablet), text in product(TILE_SIZES, (100, 200)):
        romi.set(Layout, tablet=tablet)
        romi.set(Appearance, text_size=text)
        resize_page(romi, width, height)
        card = romi.table.panel.seats[1]
        for score, (status, glyph) in product((0, 32, -1307), (("Opened", "tick"), ("Not opened", "lock"))):
            facts = card.facts._replace(score=score, status=status, is_ready=glyph == "tick")
            card.show_seat(facts, card.portrait, card.mood)
            found = painted(monkeypatch, seat_card, card)
            assert status in found or glyph in found
            assert all(rect.left() >= 3 and rect.right() <= card.width() - 3 for rect in found.values())


def test_a_long_play_in_the_log_is_counted_in_tiles(romi, monkeypatch):
    run = " ".join(f"r{number}" for number in range(1, 14))
    romi.stage("k1 b9", players=(ADA, Player("Robot", "expert")), other=f"{run} k7 y2")
    romi.table.presenter.submit(Draw())
    log = romi.table.panel.log
    romi.wait(lambda: len(log.turns) == 2)
    assert "… 13 tiles" in painted(monkeypatch, turn_log, log)


@pytest.mark.parametrize("seats", [2, 4])
def test_large_text_never_makes_the_logs_type_smaller(romi, seats):
    romi.stage("r1 b9", players=PLAYERS[:seats])
    for (width, height, tablet), text in product(TILE_SIZES, (100, 125, 150, 200)):
        romi.set(Layout, tablet=tablet)
        romi.set(Appearance, text_size=text)
        resize_page(romi, width, height)
        if text == 100:
            usual = romi.table.panel.log.unit
        assert romi.table.panel.log.unit >= usual, (width, height, tablet, text)


def test_the_portraits_of_a_review_grow_with_the_window(romi, monkeypatch):
    sides = []
    monkeypatch.setattr(
        seat_card, "draw_framed_portrait", lambda painter, rect, *_: sides.append(rect.width())
    )
    romi.stage("r7", "r4 r5 r6", players=PLAYERS)
    romi.click("r7")
    romi.push("End turn")
    romi.wait(romi.table.result_card.isVisible)
    romi.keys("F3")
    romi.wait(lambda: romi.table.mode is Mode.REVIEW)
    for size, least in ((1366, 715), 32), ((1920, 1020), 48):
        resize_page(romi, *size)
        romi.table.panel.seats[0].grab()
        assert sides[-1] >= least


def test_the_result_shows_each_seats_face_in_the_mood_of_a_win_or_a_loss(romi, monkeypatch):
    faces = []
    romi.stage("k1 b9", "r4 r5 r6", players=PLAYERS[:2], other="r7")
    romi.table.presenter.submit(Draw())
    romi.wait(romi.table.result_card.isVisible)
    monkeypatch.setattr(result, "draw_framed_portrait", lambda painter, rect, *face: faces.append(face[:2]))
    romi.table.result_card.grab()
    assert faces[-2:] == [("rosa", Mood.DELIGHTED), ("cat", Mood.SAD)]
    romi.set(Appearance, motion=False)
    romi.table.result_card.grab()
    assert faces[-2:] == [("rosa", Mood.CALM), ("cat", Mood.CALM)]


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


def test_the_menu_of_atmospheres_opens_inside_the_window(romi):
    romi.stage("r1 b9")
    resize_page(romi, 1366, 740)
    romi.window.move(-900, 0)  # The screen's edge must not be what holds the menu back.
    romi.click(romi.table.atmosphere_button)
    menu = QApplication.activePopupWidget()
    assert romi.window.geometry().contains(menu.geometry())
    menu.close()


def test_the_atmosphere_is_chosen_at_the_table_and_is_romis_own(romi, monkeypatch):
    heard, views = [], []
    monkeypatch.setattr(romi.window.shell.sounds, "set_ambience", heard.append)
    romi.stage("r1 b9")
    resize_page(romi, 1366, 740)
    for name in "Tea garden", "Fireplace", "Rainy evening":
        romi.click(romi.table.atmosphere_button)
        romi.choose(name)
        views.append(picture(romi, view_of(romi)))
    assert all(one != other for one, other in combinations(views, 2))
    assert (any(heard), scenery(romi).is_moving) == (False, False)
    romi.keys("Ctrl+6")
    romi.wait(lambda: picture(romi, view_of(romi)) != views[-1])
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


def test_the_scenery_hides_what_a_zoom_pushes_past_the_tables_edge(romi):
    romi.stage("k1 b9", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12", cells=[(7, 9)], other="r13 k5 y2")
    resize_page(romi, 1366, 740)
    romi.table.presenter.submit(Draw())
    romi.wait(lambda: romi.melds[0].endswith("r13") and romi.table.presenter.acting)
    at, view = romi.table.page.regions, romi.table.page.view
    beside = (at.panel | at.buttons).toRect()
    before = view.grab(beside).toImage()
    romi.wheel("r9", 4)
    romi.table.layer.animator.finish()
    played = romi.table.layer.shown[romi.tile("r13")]
    assert played.look.glow
    assert played.spot.rect.intersects(QRectF(beside))
    assert view.grab(beside).toImage() == before


def test_a_game_with_more_seats_may_come_while_a_tile_is_dragged(romi):
    romi.stage("r7 k1")
    romi.press("r7")
    romi.move(5)
    romi.stage("b2 b3", players=(ADA, ROBOT, ROBOT))
    romi.release()
    assert (romi.rack, len(romi.table.portraits)) == ("b2 b3", 3)
