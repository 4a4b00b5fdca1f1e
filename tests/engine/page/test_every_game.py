from contextlib import suppress
from random import Random

import msgspec
import pytest

from romi_engine.core.net_problems import NetError
from romi_engine.core.page.gestures import Area, Drag, Fit, Place, Press, Tap
from tests.page_tables import FELT, LocalPage, dealt
from tests.tables import LEVELS
from tests.watching import WatchedLink

every_game = pytest.mark.parametrize("game", LEVELS)


def follow_hint(page):
    """Do what the arrow shows, as a player would among flowing melds. Says whether there was one."""
    page.press("hint")
    if not (arrow := page.parts["arrow"]):
        news = page.parts["message"]["news"].lower()
        if page.buttons.get("end_turn", {}).get("primary"):
            page.press("end_turn")
        elif "end_turn" in page.buttons and ("draw" in news or "pass" in news):
            page.press("draw")
        return False
    goal = msgspec.convert(arrow["goal"], Place)
    if goal.area is Area.CELL:
        goal = Place(Area.MELD, goal.tile, lean=goal.lean) if goal.tile else FELT
    if len(arrow["tiles"]) > 1 and not page.selected:
        page.presenter.select(list(page.presenter.arrow.tiles))
    page.make(Drag(page.places[arrow["tiles"][0]], goal))
    return True


@every_game
def test_a_game_is_played_to_its_end_by_following_the_arrows(time, game):
    page = LocalPage(time, dealt(game, 4, LEVELS[game]))
    page.make(Fit(11))
    followed = 0
    for _ in range(1500):
        if page.presenter.link.outcome:
            break
        followed += follow_hint(page)
    assert page.presenter.link.outcome
    assert followed > 5
    assert len(page.parts["sheet"]["rows"]) == len(page.parts["seats"])
    assert "hint" not in page.buttons


def random_gesture(page, random):
    def place():
        anywhere = Place(random.choice(list(Area)), "", random.randrange(40), random.randrange(30))
        chosen = random.choice([*page.places.values(), *[anywhere, FELT] * 8])
        return msgspec.structs.replace(chosen, lean=random.uniform(-1, 1))

    sheet, whole = page.parts["sheet"] or {}, random.random() < 0.2
    button = random.choice([*page.buttons.values(), *sheet.get("buttons", [])])["id"]
    gestures = Tap(place(), whole), Drag(place(), place(), whole), Press(button), Fit(random.randint(6, 30))
    return random.choices(gestures, (4, 6, 3, 0.3))[0]


@every_game
def test_after_any_gestures_the_pictures_add_up_to_the_whole_one(time, game):
    page, random = LocalPage(time, dealt(game, 2, LEVELS[game])), Random(game)
    dealt_rack = page.slots
    for _ in range(500):
        with suppress(NetError):  # It may name a stack that the table does not have.
            page.make(random_gesture(page, random))
    assert page.slots != dealt_rack
    whole = msgspec.json.decode(msgspec.json.encode(page.table.news(whole=True)))
    assert whole.pop("looks").items() <= page.looks.items()
    assert whole.items() <= page.parts.items()


@every_game
@pytest.mark.parametrize(
    "gesture",
    [
        Press("close_the_table"),
        Press("sit"),
        Tap(Place(Area.RACK, "r14")),
        Tap(Place(Area.RACK, "r1 r2")),
        Drag(Place(Area.RACK, "red 1"), FELT),
        Drag(Place(Area.RACK, "r1"), Place(Area.MELD, "<b>")),
    ],
)
def test_a_gesture_that_no_page_makes_is_refused_and_changes_nothing(time, game, gesture):
    page = LocalPage(time, dealt(game, 1, LEVELS[game]))
    before = page.presenter.workspace()
    with pytest.raises(NetError):
        page.table.take(gesture)
    page.wait()
    assert (page.last, page.presenter.workspace()) == ({"type": "picture", "answered": 0}, before)


@every_game
def test_a_picture_holds_only_what_has_changed(time, game):
    page = LocalPage(time, dealt(game, 1, LEVELS[game]))
    page.make(Tap(page.place(0), serial=7))
    assert (page.last["answered"], list(page.last["looks"])) == (7, [page.slots[0]])
    assert not {"rack", "seats", "words", "stacks"} & page.last.keys()


@every_game
def test_a_watcher_has_no_rack_and_no_moves(time, game):
    page = LocalPage(time, dealt(game, 1, LEVELS[game]), link=WatchedLink)
    page.tap(FELT)
    page.drag(Place(Area.RACK, "r1"), FELT)
    assert (page.parts["rack"], page.buttons) == (None, {})
    assert not page.looks.keys() & {repr(tile) for tile in page.presenter.link.secret_view(0).rack}


@every_game
def test_the_table_speaks_its_reader_s_language(time, game):
    english, turkish = (LocalPage(time, dealt(game, 1, LEVELS[game]), language=it) for it in ("en", "tr"))
    assert [page.buttons["undo"]["text"] for page in (english, turkish)] == ["Undo", "Geri al"]
    assert english.looks[english.slots[0]]["spoken"] != turkish.looks[english.slots[0]]["spoken"]
