"""What a guest makes of a real host's messages, in a window or a browser alike."""

from copy import deepcopy

import pytest
from msgspec.structs import replace

from romi_engine.core.presenter import Mode
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.core.translation import Translator
from romi_engine.games import GAMES, find_game
from romi_engine.net import messages
from romi_engine.net.address import read_address
from romi_engine.net.guest_side import connection_state, lobby, words
from romi_engine.net.guest_side.connection_state import ConnectionState
from romi_engine.net.guest_side.evening_sheet import evening_sheet, leader_text
from romi_engine.net.guest_side.guest_table import GuestTable
from romi_engine.net.guest_side.invitation import Invitation, read_link
from romi_engine.net.guest_side.people import portraits_by_name
from romi_engine.net.guest_side.phrases import phrase_glyph, phrase_text
from romi_engine.net.messages import PROTOCOL, Phrase, Role, SheetEntry, SheetRow
from romi_resources import FOLDER
from tests.screen import PretendTime, Table
from tests.tables import Evening, Visitor, setup_of

tr = Translator("en")


def state_of(visitor):
    state = ConnectionState(visitor.say)
    for heard in visitor.heard:
        state.take(heard)
    return state


def arrive(evening, name, role=Role.EITHER, portrait="", protocol=PROTOCOL):
    visitor = Visitor(evening)
    assert visitor.say(messages.Join(protocol, name, evening.code, role, portrait)) == []
    return visitor


def table_of(visitor, stored=None):
    state, table = state_of(visitor), Table(visitor.table.setup.game, PretendTime(), Mode.NETWORK)
    guest = GuestTable(state, table.presenter)
    guest.begin(visitor.update, stored)
    table.presenter.resume()
    return state, guest, table


def evening_at(stage):
    """Two people and a computer play Romi, and two more watch. The first of those asks for a seat."""
    evening = Evening(setup_of(seats=3), start=stage != "lobby")
    if stage == "between":
        evening.play_out()
    return [*evening.people, arrive(evening, "Cem"), arrive(evening, "Dia", Role.WATCH)]


@pytest.mark.parametrize("stage", ["lobby", "game", "between"])
def test_the_host_accepts_whatever_a_lobby_offers_and_guests_get_no_controls(stage):
    def offers(people):
        states = list(map(state_of, people))
        own = [(state, offer) for state in states if (offer := lobby.own_offer(tr, state))]
        rows = [(state, row) for state in states for row in lobby.lobby_rows(tr, state)]
        assert [row for state, row in rows if row.offers and not state.is_host] == []
        return own + [(state, offer) for state, row in rows for offer in row.offers]

    people = evening_at(stage)
    count = len(offers(people))
    assert count >= 6
    for number in range(count):
        state, offer = offers(deepcopy(people))[number]
        assert (offer, state.send(offer.request)) == (offer, [])


def test_the_start_is_offered_exactly_when_the_host_would_deal():
    evening = Evening(setup_of(seats=3, fill=False), people=1, start=False)
    [host] = evening.people

    def waits_for():
        text = lobby.obstacle(tr, host.table)
        assert bool(text) == bool(host.say(messages.Start()))
        return text

    assert waits_for().startswith("Waiting for a second person.")
    guest = arrive(evening, "Bo")
    assert waits_for() == "The start waits for a full table."
    host.say(messages.Fill(True))
    guest.drop()
    assert waits_for() == ""


def test_all_see_who_is_ready_and_the_host_is_not_waited_for():
    host, bo, cem = Evening(setup_of(seats=3), people=3, start=False).people
    assert lobby.ready_text(tr, state_of(host)) == ""
    bo.say(messages.Ready(True))
    assert lobby.ready_text(tr, state_of(cem)) == "Ready: Person 2. Not yet: Person 3."
    cem.say(messages.Ready(True))
    assert lobby.status_text(tr, state_of(host)) == "Everyone is ready."


def test_a_guest_of_protocol_1_is_offered_nothing_that_it_lacks():
    evening = Evening(people=1, start=False)
    state = state_of(arrive(evening, "Bo", Role.PLAY, protocol=1))
    assert (state.has_evening, lobby.own_offer(tr, state)) == (False, None)
    assert [row.note.text for row in lobby.lobby_rows(tr, state)] == ["Host", "You"]


def test_a_waiting_time_is_counted_down_only_in_that_seat_s_turn(monkeypatch):
    evening, now = Evening(), [0.0]
    monkeypatch.setattr(connection_state, "monotonic", lambda: now[0])
    evening.play_until(0)
    host, guest = evening.people
    guest.drop()

    def note_after(seconds):
        state = state_of(host)
        now[0] += seconds
        return words.seat_note(tr, state, 1).text

    assert note_after(20) == "Not connected"
    evening.play_until(1)
    assert note_after(20) == "Waiting 0:40"
    host.say(messages.Pause(True))
    assert note_after(20) == "Not connected"


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_who_gets_a_seat_gets_its_rack_and_the_others_its_new_name(game):
    evening = Evening(setup_of(game, seats=4))
    cem, host = arrive(evening, "Cem", portrait="tulip"), evening.people[0]
    (state, watched, _), (hosts, hosted, _) = table_of(cem), table_of(host)
    cleared, known = [], [len(each.heard) for each in (cem, host)]
    watched.cleared.connect(lambda: cleared.append(watched.workspace()))
    host.say(lobby.seat_request(tr, hosts).offers[-2].request)
    for visitor, reader, start in zip((cem, host), (state, hosts), known, strict=True):
        for heard in visitor.heard[start:]:
            reader.take(heard)
    assert (hosted.link.players[3].name, hosted.link.portraits[3]) == ("Cem", "tulip")
    _, seated, table = table_of(cem, *cleared)
    assert (len(cleared), seated.link.people, table.presenter.seen) == (1, [3], evening.host.view(3))


def test_of_two_people_with_one_portrait_the_first_keeps_it():
    evening = Evening(setup_of(seats=3), people=1, start=False)
    arrive(evening, "Bo", portrait="man")
    cem = arrive(evening, "Cem", portrait="man")
    arrive(evening, "Dia", portrait="not-drawn-yet")
    portraits = portraits_by_name(state_of(cem))
    assert portraits == {"Person 1": "cat", "Bo": "man", "Cem": "bead", "Dia": "tulip"}


@pytest.mark.parametrize("brought", ["cat", "owl", "bead", "tulip", "girl"])
def test_no_newcomer_changes_a_portrait_that_was_given_unasked(brought):
    evening = Evening(setup_of(seats=4), people=1, start=False)
    bo = arrive(evening, "Bo")
    for name in "Cem", "Dia":
        before = portraits_by_name(state_of(bo))
        arrive(evening, name, portrait=brought)
        after = portraits_by_name(state_of(bo))
        assert before.items() < after.items()
        assert len(set(after.values())) == len(after)


def test_a_person_keeps_their_portrait_when_an_earlier_one_leaves_or_chooses():
    evening = Evening(setup_of(seats=4), people=1, start=False)
    bo, cem, dia = (arrive(evening, name) for name in ("Bo", "Cem", "Dia"))
    before = portraits_by_name(state_of(dia))["Dia"]
    assert bo.say(messages.Leave()) == cem.say(messages.ChoosePortrait("man")) == []
    assert portraits_by_name(state_of(dia)) == {"Person 1": "cat", "Cem": "man", "Dia": before}


def with_sheet(*rows):
    """Each row is a game, its winner, and the scores by name. Zeynep is a computer."""
    state = state_of(Evening(start=False).people[0])
    sheet = tuple(
        SheetRow(game, tuple(SheetEntry(it, it == "Zeynep", scores[it], it == winner) for it in scores))
        for game, winner, scores in rows
    )
    state.news = replace(state.news, sheet=sheet)
    return state


def test_the_sheet_adds_up_each_game_apart_and_the_most_wins_lead():
    state = with_sheet(
        ("romi", "Bo", {"Ada": -5, "Bo": 5}),
        ("okey", "Zeynep", {"Ada": 0, "Zeynep": 0}),
        ("okey101", "Bo", {"Ada": 202, "Bo": -101, "Zeynep": 30}),
        ("romi", "Ada", {"Ada": 9, "Bo": -9}),
    )
    sheet = evening_sheet(tr, state)
    assert (sheet.names, sheet.leader) == (["Bo", "Ada", "Zeynep"], "Bo leads the evening with 2 wins.")
    lines = [*sheet.games, *sheet.totals]
    assert [[line.title, *(it.text + "*" * it.is_best for it in line.cells)] for line in lines] == [
        ["1 · Romi", "+5*", "−5", "–"],
        ["2 · Okey", "–", "played", "won*"],
        ["3 · 101 Okey", "−101*", "202", "30"],
        ["4 · Romi", "−9", "+9*", "–"],
        ["Romi points", "−4", "4*", "–"],
        ["101 Okey points", "−101*", "202", "30"],
        ["Wins", "2*", "1", "1"],
    ]


def test_a_hand_without_points_gives_nobody_the_best_total():
    state = with_sheet(("okey", "Bo", {"Ada": 0, "Bo": 0}), ("okey", "Ada", {"Ada": 0, "Cem": -2}))
    sheet = evening_sheet(tr, state)
    points = dict(zip(sheet.names, sheet.totals[0].cells, strict=True))
    assert points == {"Ada": ("0", True), "Bo": ("–", False), "Cem": ("−2", False)}


@pytest.mark.parametrize(
    ("winners", "text"),
    [
        ([], ""),
        ([None], "Nobody has won yet this evening."),
        (["Person 1"], "You lead the evening with 1 win."),
        (["Person 1", "Bo"], "Person 1 and Bo lead the evening with 1 win each."),
    ],
)
def test_who_leads_the_evening(winners, text):
    state = with_sheet(*(("chess", winner, {"Person 1": 0, "Bo": 0}) for winner in winners))
    assert leader_text(tr, state) == text
    assert (evening_sheet(tr, state) is None) == (not winners)


@pytest.mark.parametrize(
    ("address", "link", "short"),
    [
        ("ws://192.168.1.20:7664", "http://192.168.1.20:7664/#BCDF23", "192.168.1.20:7664"),
        ("ws://[fd00::1]:9", "http://[fd00::1]:9/#BCDF23", "[fd00::1]:9"),
        ("ws://den.lan:80", "http://den.lan/#BCDF23", "den.lan:80"),
        ("wss://example.org:7664", "https://example.org:7664/#BCDF23", "https://example.org:7664"),
        (
            "wss://example.org:443/a/romi/",
            "https://example.org/a/romi/#BCDF23",
            "https://example.org/a/romi/",
        ),
    ],
)
def test_a_link_leads_back_to_its_address(address, link, short):
    invitation = Invitation(read_address(address), "BCDF23")
    assert (invitation.link, invitation.short_link, read_link(link)) == (link, short, invitation)
    assert read_address(short).candidates()[0] == invitation.address


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_phrase_has_its_own_words_and_every_reaction_a_drawing(language):
    assert len({phrase_text(Translator(language), phrase) for phrase in Phrase}) == len(Phrase)
    drawn = [phrase for phrase in Phrase if (FOLDER / "glyphs" / f"{phrase_glyph(phrase)}.svg").exists()]
    assert drawn == list(messages.REACTIONS)


@pytest.mark.parametrize("game", GAMES)
def test_the_tiles_that_were_played_for_someone_account_for_their_rack(game):
    evening = Evening(setup_of(game))
    gone = evening.people[1]
    evening.play_until(gone.seat)
    before = evening.host.view(gone.seat).rack
    gone.say(messages.Leave())
    evening.play_out()
    back, rules = gone.again(), find_game(game)
    missed, view = back.told(messages.Missed)[-1], back.update.view
    moves = [view.history[place] for place in missed.by_host + missed.by_computer]
    gained = read_tile_ids(missed.gained)
    laid = [tile for past in moves for tile in rules.laid_in(past)]
    discarded = [tile for past in moves for tile in rules.discarded_in(past)]
    assert (bool(laid), bool(discarded)) == (game != "okey", game != "romi")
    assert {*before, *gained} - {getattr(view, "put_out", None)} == {*view.rack, *laid, *discarded}
    turns, tiles = words.missed_texts(tr, rules, view.history, missed, False)
    assert ("only drew and discarded." in turns) == bool(discarded)
    for label, each in ("Taken", gained), ("Laid", laid), ("Discarded", discarded):
        named = f"{len(each)} tiles" if len(each) > 21 else tr.tiles(sorted(each))
        assert (f"{label}: {named}." in tiles) == bool(each)


def test_a_watcher_is_first_offered_a_seat_that_unseats_nobody():
    evening = Evening(start=False)
    host, late = evening.people[0], arrive(evening, "Late")
    offer = lobby.lobby_rows(tr, state_of(host))[-1].offers[0]
    assert (offer.text, host.say(offer.request), late.seat) == ("Add a seat to the table", [], 2)
    host.say(messages.Place(late.id, None))
    assert lobby.lobby_rows(tr, state_of(host))[-1].offers[0].text == "To seat 3"


def test_the_word_on_older_romis_does_not_follow_the_name_of_someone_who_asks():
    evening = Evening(people=3, start=False, role=Role.WATCH)
    assert lobby.status_text(tr, state_of(evening.people[0])).endswith("must update it to sit here.")
    arrive(evening, "Dede")
    assert lobby.status_text(tr, state_of(evening.people[0])) == "All is ready. Dede would like to play."


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_the_result_waits_for_a_winning_move_that_overtakes_the_moves_before_it(game, seat):
    evening = Evening(setup_of(game, options={"seconds": 180}))
    visitor = evening.people[seat]
    state, _, table = table_of(visitor)
    table.presenter.speed, heard, may_show_result = 1, len(visitor.heard), []
    table.presenter.finished.connect(lambda: may_show_result.append("show_result" in table.enabled))
    evening.play_out()
    for each in visitor.heard[heard:]:
        state.take(each)
    while not table.result or table.presenter.script.playing:
        table.time.run_next_timer()
    assert may_show_result == [True]
