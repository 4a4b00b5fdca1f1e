"""A family's evening: a window hosts, and two phones sit down with it."""

from time import monotonic

import pytest
from playwright.sync_api import expect

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.games import GAMES, title_of
from romi_engine.net.web.page_host import Timer
from romi_qt.lobby import hosting
from tests.browser.hinted import HintedPlayer
from tests.browser.phones import SIDEWAYS, UPRIGHT
from tests.qt.games.okey101.driver import Driver101
from tests.qt.lobby.people import Person

NAMES = "Ada", "Bo", "Cem"
LONGEST_GAME_SECONDS = 240


@pytest.fixture
def ada(open_window, monkeypatch):
    monkeypatch.setattr(hosting, "PORT", 0)
    monkeypatch.setattr(hosting, "PACE", 0)
    # The phones are shown the others' moves twenty times as fast.
    start = Timer.start
    monkeypatch.setattr(Timer, "start", lambda timer, milliseconds: start(timer, milliseconds / 20))
    return open_window(driver=Person)


def move_with_the_mouse(person):
    if person.table.link.game == "okey101":
        number = person.number
        Driver101(person.qtbot, person.window).make_move()
        person.wait(lambda: person.number > number)
    else:
        person.play()


def play_out(ada, phones):
    """Returns what each phone's player did."""
    players = [HintedPlayer(phone, phone.pause) for phone in phones]
    deadline = monotonic() + LONGEST_GAME_SECONDS
    while sum(player.step()["is_over"] for player in players) < len(players):
        assert monotonic() < deadline, [player.look() for player in players]
        if ada.table.presenter.acting:
            move_with_the_mouse(ada)
    ada.wait(ada.table.result_card.isVisible)
    return [player.made for player in players]


def expected_row(outcome):
    """A hand of Okey outside a match has no points."""
    if any(outcome.scores):
        return dict(zip(NAMES, map(str, outcome.scores), strict=False))
    return {name: "won" if seat == outcome.winner else "played" for seat, name in enumerate(NAMES)}


def plain(text):
    return text.replace("−", "-").replace("+", "").strip()


def test_two_phones_and_a_window_play_every_game_under_one_code(ada, open_phone, scan, monkeypatch):
    ada.host("Ada", "Romi", "Allow hints")
    link, phones, scores = scan(ada.window), [], []
    for name, size in ("Bo", UPRIGHT), ("Cem", SIDEWAYS):
        phones.append(phone := open_phone(link, size=size, reduced_motion="reduce"))
        phone.page.fill("[name=name]", name)
        phone.tap("[data-id=join]")
        expect(phone.page.locator("#card[data-card=lobby]")).to_be_visible()
    ada.move_person("Cem", "Add a seat to the table")
    ada.wait(lambda: ada.connection.news.seats[-1].name == "Cem")

    for game in GAMES:
        if scores:
            ada.push("Lobby")
            ada.change_game(title_of(game))
        for phone in phones:
            expect(phone.page.locator("#card h1")).to_have_text(f"{title_of(game)} · Lobby")
            phone.tap("#card footer .main")
        ada.reads("Everyone is ready.")
        monkeypatch.setattr(SystemChance, "below", Chance(1).below)
        ada.answer("Start the game")
        ada.wait(lambda: ada.is_seated and not ada.table.link.outcome)
        made = play_out(ada, phones)
        assert all(each["drag"] > 3 for each in made)
        assert [player.name for player in ada.table.link.players[:3]] == list(NAMES)
        scores.append(expected_row(ada.table.link.outcome))

    titles = [f"{number} · {title_of(game)}" for number, game in enumerate(GAMES, 1)]
    for phone in phones:
        assert phone.page.url == link
        for button in '.sheet [data-button="evening lobby"]', "#card [data-id=sheet]":
            phone.page.tap(button)
        sheet = phone.page.locator("#card .scores")
        expect(sheet.locator("tbody th")).to_have_text(titles)
        names = sheet.locator("thead th").all_inner_texts()
        for name in NAMES:
            column = sheet.locator(f"tbody td:nth-child({names.index(name) + 2})")
            assert list(map(plain, column.all_inner_texts())) == [row[name] for row in scores]
    ada.keys("Ctrl+Shift+E")
    spoken = plain(ada.dialog.rows.accessibleDescription()).split(". ")
    for line, title, row in zip(spoken, titles, scores, strict=False):
        assert {f"{name} {score}" for name, score in row.items()} <= set(
            line.removeprefix(f"{title}: ").split(", ")
        )
