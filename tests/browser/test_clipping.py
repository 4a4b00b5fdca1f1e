"""No text of the page is clipped on a small phone, either way up. For one language, add `-k "de]"`."""

import pytest
from playwright.sync_api import expect

from romi_engine.core.translation import LANGUAGES
from romi_engine.games import GAMES
from romi_engine.net import messages
from tests.browser.phones import SIDEWAYS, UPRIGHT, link
from tests.browser.tables import PhoneAtTable
from tests.sockets import Caller
from tests.tables import setup_of

CLIPPED = """async (within) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector(within ?? "body"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const own = text.parentElement;
    if (!/\\p{L}/u.test(text.data) || own.closest("svg, option") || !own.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(own).fontSize);
    const isOut = box.left < -1 || box.right > innerWidth + 1;
    let fault = size < 9 ? "is too small" : isOut ? "leaves the page" : "";
    const words = own.closest("button") ? text.data.matchAll(/\\p{L}+/gu) : [];
    for (const { 0: word, index } of words) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter((it) => it.width).map((it) => it.top));
      if (lines.size > 1 && text.data[index - 1] !== "\\xad") fault ||= "has a broken word";
    }
    let isScrolled = false;
    for (let holder = own; holder !== document.body; holder = holder.parentElement) {
      const [style, room] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      if (style.clipPath !== "none") {
        fault = ""; // It is only for screen readers.
        break;
      }
      const isBox = holder.matches("button") || style.overflowX !== "visible";
      isScrolled ||= ["auto", "scroll"].includes(style.overflowY);
      const isWider = box.left < room.left - 1 || box.right > room.right + 1;
      const isHigher = box.top < room.top - 0.3 * size || box.bottom > room.bottom + 0.3 * size;
      const name = holder.className || holder.tagName;
      if (isBox && (isWider || (isHigher && !isScrolled))) fault ||= `leaves ${name}`;
    }
    if (fault) faults.push(`${JSON.stringify(text.data)} ${fault}`);
  }
  return faults;
}"""
TIMED = {"romi": {"seconds": 120}, "okey": {"match": True, "seconds": 180}, "okey101": {"seconds": 180}}


class Reader:
    """Gathers the faults of each screen of a phone, both ways up."""

    def __init__(self):
        self.faults = {}

    def read(self, phone, screen, within="body"):
        """The phone is left the other way up, which saves a turn."""
        for is_last in False, True:
            size = tuple(phone.page.viewport_size.values())
            for fault in phone.page.evaluate(CLIPPED, within):
                self.faults.setdefault(fault, f"{screen} at {size}")
            if not is_last:
                phone.turn(SIDEWAYS if size == UPRIGHT else UPRIGHT)

    def read_card(self, phone, name, control=""):
        if control:
            phone.page.locator(f'#card [data-id^="{control}"]').first.dispatch_event("click")
        expect(phone.page.locator(f'#card[data-card="{name}"]')).to_be_visible()
        self.read(phone, name, "#card")

    def check(self):
        assert not self.faults, "\n".join(f"{where}: {fault}" for fault, where in self.faults.items())


@pytest.fixture
def reader():
    return Reader()


def send(server, caller, request):
    async def sending():
        caller.client.send(request)

    server.run(sending())


def press(phone, button):
    phone.page.locator(f'#table [data-button="{button}"]').first.dispatch_event("click")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_is_clipped(server, open_phone, reader, language):
    phone = open_phone(link(server.port), locale=language)
    reader.read_card(phone, "join")
    phone.page.locator('#card [data-id="name"]').fill("Ben")
    reader.read_card(phone, "settings", "settings")
    reader.read_card(phone, "join", "back")
    reader.read_card(phone, "create", "create")
    for game in reversed(GAMES):
        phone.page.locator(option := f'#card [data-id="game {game}"]').dispatch_event("click")
        expect(phone.page.locator(option)).to_be_checked()
        reader.read(phone, f"create {game}")
    phone.page.locator('#card [data-id="seats 3"]').dispatch_event("click")
    reader.read_card(phone, "lobby", "open")
    code = phone.page.url.rpartition("#")[2]
    server.run(Caller.calling(server.address, messages.Join(messages.PROTOCOL, "Ayşe", code)))
    for name, control in {
        "person": "person 1",
        "phrases": "speech",
        "rules": "rules",
        "leave": "leave",
    }.items():
        reader.read_card(phone, name, control)
        phone.page.keyboard.press("Escape")
        expect(phone.page.locator('#card[data-card="lobby"]')).to_be_visible()
    reader.read(phone, "lobby with a guest")
    phone.page.locator('#card [data-id="start"]').click()
    phone.page.locator(".rack .tile").first.wait_for()
    latecomer = messages.Join(messages.PROTOCOL, "Cem", code, messages.Role.EITHER)
    server.run(Caller.calling(server.address, latecomer))
    (answer := phone.page.locator('#banner [data-id="answer"]')).wait_for()
    reader.read(phone, "a latecomer's banner", "#banner")
    answer.dispatch_event("click")
    reader.read_card(phone, "request")
    reader.check()


def open_score_sheet(phone):
    """From the result of a game."""
    phone.page.keyboard.press("Escape")
    press(phone, "open-menu")
    press(phone, "evening sheet")


def read_a_hint_and_a_dialog(reader, phone, game):
    """The dialog is Romi's question about an illegal turn, or a pile of the Okeys."""
    page = phone.page
    press(phone, "hint")
    expect(page.locator(".news.glad")).to_be_visible()
    reader.read(phone, f"{game}'s hint")
    if game == "romi":
        phone.drag(page.locator(".rack .tile").first, ".new-meld")
        expect(page.locator(".meld.loose")).to_be_visible()
        press(phone, "end_turn")
    else:
        page.locator(".stack .count").first.dispatch_event("click")
    expect(page.get_by_role("dialog")).to_be_visible()
    reader.read(phone, f"{game}'s dialog")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def read_an_absence(reader, phone, table):
    turns = len(table.view.history)
    send(table.server, table.other, messages.MarkAbsent(1))
    reader.read_card(phone, "absent")
    phone.wait(lambda: len(table.view.history) > turns)
    reader.read_card(phone, "missed", "play-on")
    phone.page.keyboard.press("Escape")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_table_is_clipped(server, open_phone, reader, language):
    for game in GAMES:
        level = "beginner" if game == "romi" else "normal"
        table = PhoneAtTable(server, setup_of(game, 4, level, options=TIMED[game], hints=True))
        table.play_until(lambda view: len(view.history) > 8)
        phone = table.sit(open_phone(locale=language))
        reader.read(phone, game)
        read_a_hint_and_a_dialog(reader, phone, game)
        press(phone, "open-menu")
        reader.read(phone, f"{game}'s menu")
        phone.page.keyboard.press("Escape")
        if game == "romi":
            read_an_absence(reader, phone, table)
        send(server, table.other, messages.Pause(True))
        reader.read_card(phone, "paused")
        send(server, table.other, messages.End())
        reader.read_card(phone, "parted")
        phone.close()
        table = PhoneAtTable(server, setup_of(game, 4, level, options=TIMED[game]))
        table.play_until(lambda view: False)
        phone = table.sit(open_phone(locale=language))
        expect(phone.page.locator("#table .sheet:not(.menu)")).to_be_visible()
        reader.read(phone, f"{game}'s result")
        open_score_sheet(phone)
        reader.read_card(phone, "sheet")
        phone.close()
    reader.check()


def test_the_result_and_the_score_sheet_show_long_names_and_every_column(server, open_phone, reader):
    table = PhoneAtTable(server, setup_of("okey"), ("Großmutter Hannelore", "Großmutter Christiane"))
    table.play_until(lambda view: False)
    phone = table.sit(open_phone(locale="de"), ".sheet .row")
    reader.read(phone, "result", ".sheet:not(.menu)")
    open_score_sheet(phone)
    expect(phone.page.get_by_role("columnheader", name="Großmutter Christiane")).to_be_visible()
    reader.read_card(phone, "sheet")
    phone.evaluate("""for (const row of document.querySelectorAll("#card tr"))
        row.append(row.children[1].cloneNode(true), row.children[2].cloneNode(true))""")
    phone.turn(SIDEWAYS)
    reader.read(phone, "sheet of six people", "#card")
    reader.check()


def test_a_long_text_is_found(server, open_phone):
    phone = PhoneAtTable(server, setup_of("okey")).sit(open_phone())
    assert phone.page.evaluate(CLIPPED) == []
    for part in ".tools .label", ".moves .label", ".caption", ".seat .status":
        phone.page.locator(part).first.evaluate("(it) => it.textContent = 'Reihenfolgenänderung'.repeat(3)")
    assert sum("Reihenfolge" in fault for fault in phone.page.evaluate(CLIPPED)) == 4


def test_a_broken_word_is_found(open_phone):
    page = open_phone().page
    for text, faults in ("Korrigieren", ['"Korrigieren" has a broken word']), ("Korri\xadgieren", []):
        page.set_content(f'<button style="width: 5em; overflow-wrap: anywhere">{text}</button>')
        assert page.evaluate(CLIPPED) == faults
