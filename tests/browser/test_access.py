"""The page for a guest with a screen reader or weak eyes: axe-core's rules, and the accessibility tree."""

import re

import pytest
from playwright.sync_api import expect

from romi_engine.core.palettes import BUILT_IN
from romi_engine.core.translation import LANGUAGES
from romi_engine.games import GAMES
from romi_engine.games.rummy.solver import solve
from tests.browser.axe import AXE, Audit
from tests.browser.phones import link
from tests.browser.tables import PhoneAtTable
from tests.browser.test_frame import card, control, joined
from tests.browser.test_table import button, new_melds
from tests.programs import require
from tests.tables import setup_of

IS_MID_GAME = {"romi": new_melds, "okey": lambda view: view.must_take, "okey101": lambda view: view.melds}
KEEP_NEWS = """() => {
  const line = document.querySelector(".news");
  window.news = [];
  new MutationObserver(() => window.news.push([line.textContent, line.ariaHidden === "true"]))
    .observe(line, { childList: true, characterData: true, subtree: true });
}"""


@pytest.fixture
def audit(pytestconfig):
    require(pytestconfig, AXE.exists(), "axe-core, which packaging/page/check.sh installs")
    return Audit()


def visit(audit, phone, *steps):
    """Each step is a control to press, and the card that is then audited."""
    for pressed, shown in steps:
        if pressed:
            control(phone, pressed).click()
        expect(card(phone.page, shown)).to_be_visible()
        audit(phone, shown)


def press(phone, name):
    """One of the table's buttons, which may be in its menu."""
    phone.page.locator(".bar").wait_for()
    if not phone.page.locator(button(name)).count():
        phone.page.locator(button("open-menu")).click()
    phone.page.locator(button(name)).last.click()


def test_every_card_of_an_evening_passes(server, open_phone, audit):
    host = open_phone(link(server.port))
    control(host, "join").click()
    expect(host.page.locator("#card .bad")).to_be_visible()
    visit(audit, host, ("", "join"), ("settings", "settings"))
    control(host, "back").click()
    control(host, "name").fill("Ada")
    visit(audit, host, ("create", "create"))
    control(host, "seats 3").click()
    visit(audit, host, ("open", "lobby"))
    code = host.wait("location.hash")[1:]
    guest = joined(open_phone, server.port, code)
    for step in ("rules", "rules"), ("speech", "phrases"), ("person 1", "person"), ("leave", "leave"):
        visit(audit, host, step)
        control(host, "back").click()
    control(host, "start").click()
    watcher = open_phone(link(server.port, f"/#{code}"))
    control(watcher, "name").fill("Cem")
    control(watcher, "join").click()
    host.page.locator('#banner [data-id="answer"]').wait_for()
    audit(host, "banner")
    audit(watcher, "watching")
    host.page.locator('#banner [data-id="answer"]').click()
    visit(audit, host, ("", "request"))
    control(host, "decline 2").click()
    press(host, "evening pause")
    visit(audit, host, ("", "paused"))
    for name in "lobby", "person 1", "mark-absent 1", "back", "resume":
        control(host, name).click()
    visit(audit, guest, ("", "absent"))
    table = server.registry.tables[code].hosted.host
    while not any(turn.seat == 1 for turn in table.view(0).history):
        expect(host.page.locator(button("draw"))).to_be_enabled()
        moves = len(table.view(0).history)
        press(host, "draw")
        host.wait(lambda moves=moves: len(table.view(0).history) > moves + 1)
    guest.page.reload()
    visit(audit, guest, ("", "missed"))
    press(host, "evening leave")
    control(host, "end").click()
    visit(audit, watcher, ("", "parted"))
    assert audit.findings == []


@pytest.mark.parametrize("game", GAMES)
def test_the_table_passes_in_a_turn(server, open_phone, audit, game):
    table = PhoneAtTable(server, setup_of(game, hints=True, options={"seconds": 180}))
    table.play_until(lambda view: len(view.history) > 8 and IS_MID_GAME[game](view))
    phone = table.sit(open_phone(reduced_motion="reduce"))
    page = phone.page
    audit(phone, "turn", measures=True)
    press(phone, "hint")
    expect(page.locator(".news.glad")).to_be_visible()
    audit(phone, "hint")
    if game == "romi":
        phone.drag(page.locator(".rack .tile").first, ".new-meld")
        press(phone, "end_turn")
    else:
        page.locator(".stack .count").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    audit(phone, "question or pile")
    assert audit.findings == []


@pytest.mark.parametrize("game", GAMES)
def test_the_result_passes(server, open_phone, audit, game):
    table = PhoneAtTable(server, setup_of(game))
    table.play_until(lambda view: False)
    phone = table.sit(open_phone(reduced_motion="reduce"), ".sheet .row")
    audit(phone, "result", measures=True)
    if game == "romi":
        phone.page.keyboard.press("Escape")
        press(phone, "open-menu")
        audit(phone, "menu")
        press(phone, "evening sheet")
        visit(audit, phone, ("", "sheet"))
    assert audit.findings == []


def test_the_tiles_stand_out_in_every_palette_and_the_language_is_declared(server, open_phone, audit):
    phone = PhoneAtTable(server, setup_of()).sit(open_phone(reduced_motion="reduce"))
    for name, palette in BUILT_IN.items():
        press(phone, "evening settings")
        control(phone, f"palette {name}").click()
        phone.wait(f"document.documentElement.style.getPropertyValue('--face') === '{palette.face}'")
        control(phone, "back").click()
        expect(phone.page.locator("#card")).to_be_hidden()
        audit.check(phone, name, ["color-contrast"], measures=True, within=".rack")
    assert audit.findings == []
    press(phone, "evening settings")
    for language in LANGUAGES:
        control(phone, "language").select_option(language)
        expect(phone.page.locator("html")).to_have_attribute("lang", language)


def test_the_audit_finds_a_nameless_button_and_faint_words_on_the_felt(server, open_phone, audit):
    phone = PhoneAtTable(server, setup_of()).sit(open_phone(reduced_motion="reduce"))
    phone.evaluate("""document.querySelector(".talk").append(document.createElement("button"));
        document.querySelector(".new-meld, .fact").style.color = "#2a5a45"; null""")
    audit.check(phone, "spoilt", ["button-name", "color-contrast"], measures=True)
    assert [each.split(": ")[1] for each in audit.findings] == ["button-name", "measured contrast"]


def test_a_tick_of_the_clock_changes_nothing_but_its_digits(server, open_phone):
    phone = PhoneAtTable(server, setup_of(options={"seconds": 180})).sit(open_phone())
    clock = phone.page.locator(".fact", has_text=re.compile(r"\d:\d\d"))
    expect(clock).to_be_visible()
    phone.evaluate("window.kept = [...document.querySelectorAll('.facts *')]; null")
    expect(clock).not_to_have_text(clock.text_content())
    assert phone.evaluate("kept.every((each) => each.isConnected)")


def focused(phone):
    """The role and the name that a screen reader is given for what has the focus."""
    nodes = phone.devtools.send("Accessibility.getFullAXTree")["nodes"]
    has_focus = {"name": "focused", "value": {"type": "booleanOrUndefined", "value": True}}
    node = [each for each in nodes if has_focus in each.get("properties", ())][-1]
    return tuple(node.get(key, {}).get("value", "") for key in ("role", "name", "description"))


def test_a_refused_turn_and_a_draw_are_played_by_keys_and_told_in_words(server, open_phone):
    table = PhoneAtTable(server, setup_of())
    table.play_until(lambda view: True)
    phone = table.sit(open_phone(touch=False, reduced_motion="reduce"))
    page, keys = phone.page, phone.page.keyboard
    expect(page.locator(".instruction")).to_contain_text("Your turn.")  # The deal is shown first.
    keys.press("ArrowRight")
    role, first, _ = focused(phone)
    assert role == "button"
    assert re.fullmatch(r"(red|yellow|blue|black) \d+", first)
    keys.press("Enter")
    expect(page.get_by_role("button", name=f"{first}, selected", pressed=True)).to_be_focused()
    for _ in range(3):
        if focused(phone)[1] != "New meld":
            keys.press("ArrowUp")
    keys.press("Enter")
    expect(page.locator("[aria-live]")).to_have_text(first)
    keys.press("e")
    expect(page.get_by_role("dialog")).to_be_focused()
    _, title, faults = focused(phone)
    assert (title, first in faults) == ("This turn is not legal yet", True)
    keys.press("Escape")
    keys.press("z")
    expect(page.locator(".meld.loose")).to_have_count(0)
    keys.press("d")
    expect(page.locator("#table").get_by_role("status")).to_contain_text("You drew")


def test_the_steps_of_another_seats_turn_are_shown_but_only_its_sum_is_read(server, open_phone):
    table = PhoneAtTable(server, setup_of())
    table.play_until(lambda view: solve(table.host.view(0).position, tidy=False).tiles)
    table.end_turn()
    page = table.sit(open_phone(touch=False)).page
    news = page.locator(".news")
    page.evaluate(KEEP_NEWS)
    server.run(table.other.move())
    page.wait_for_function("() => window.news.some(([, hidden]) => hidden)")
    expect(page.locator(".instruction")).to_contain_text("Your turn.")
    expect(news).to_have_attribute("aria-hidden", "false")
    expect(news).to_contain_text("Ayşe")
    steps = [hidden for text, hidden in page.evaluate("window.news") if text.startswith("Ayşe: ")]
    assert set(steps) == {True}


@pytest.mark.parametrize("game", ["okey", "okey101"])
def test_a_turn_of_okey_is_played_by_keys_and_told_in_words(server, open_phone, game):
    table = PhoneAtTable(server, setup_of(game))
    table.play_until(lambda view: view.must_take)
    phone = table.sit(open_phone(touch=False, reduced_motion="reduce"))
    page, keys = phone.page, phone.page.keyboard
    status = page.locator("#table").get_by_role("status")
    keys.press("d")
    expect(status).to_contain_text("You have taken")
    keys.press("ArrowRight")
    name = focused(phone)[1].split(",")[0]
    keys.press("Enter")
    expect(status).to_contain_text(name)
    keys.press("e")
    expect(page.get_by_role("button", name=f"Your discards: {name}")).to_be_visible()
