"""Bad messages, in both directions."""

import re
from copy import copy
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.games import find_game
from romi_engine.net import messages, wire
from romi_engine.net.guest import Guest, move_message
from romi_engine.net.limits import DEEPEST_NESTING, Limits
from romi_engine.net.messages import PROTOCOL, Preview
from tests.tables import Evening, Visitor, altered, best_move, eventful_evening, mutations, setup_of

GAMES = ["romi", "okey", "okey101"]
MANUAL = Path(__file__).parents[3] / "docs" / "protocol.md"


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}"), (b"[[],", b"]")])
def test_nesting_is_limited_exactly(opening, closing):
    depth = DEEPEST_NESTING - opening.count(b"[]")
    assert wire.decode(opening * depth + b"0" + closing * depth, object)
    for data in opening * (depth + 1) + b"0" + closing * (depth + 1), opening * 4000:
        with pytest.raises(NetError, match="nested too deeply"):
            wire.decode(data, object)


def test_brackets_in_a_name_are_no_nesting():
    assert Evening(start=False, people=1).join('\\"' + "[" * 20).codes == []


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_request_is_refused_and_changes_nothing_or_else_is_a_legal_one(game):
    random, refused = Random(1), 0
    evening = Evening(setup_of(game, seats=4), people=4, limits=Limits(refusals_a_minute=10**6))
    while evening.host.due is not None:
        mover, number = evening.mover, evening.mover.update.number
        sound = [
            move_message(game, number, best_move(game, mover.update.view)),
            Preview(number, (write_tile_ids(mover.update.view.rack[:2]),), ((0, 0),)),
        ]
        for data in mutations(wire.encode(random.choice(sound)), random, 30 if game == "okey101" else 12):
            before = evening.everything()
            if mover.say(data):
                refused += 1
                assert evening.everything() == before
        if evening.host.due is not None:
            evening.step()
    assert refused > 300
    assert evening.table.hosted.record.replay().outcome == evening.host.outcome


@pytest.mark.parametrize("game", GAMES)
def test_a_sound_move_that_is_stale_or_out_of_turn_is_refused_at_every_position(game):
    random = Random(4)
    evening = Evening(setup_of(game, seats=4), people=4, limits=Limits(refusals_a_minute=10**6))
    while evening.host.due is not None:
        mover, before = evening.mover, evening.everything()
        number, move = mover.update.number, best_move(game, mover.update.view)
        assert mover.move(move, random.choice([*range(number), number + 1, 2**31])) == ["stale_move"]
        assert random.choice([each for each in evening.people if each is not mover]).move(move) == [
            "out_of_turn"
        ]
        assert evening.everything() == before
        assert mover.move(move) == []
    assert mover.move(move) == ["game_over"]


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_refuses_a_position_that_is_repeated_or_skips_one(game):
    guest, (*news, _) = Guest(), told(game)
    for sound, following in pairwise([*news, None]):
        if guest.update and following:
            with pytest.raises(NetError, match="stale"):
                guest.read(following)
        guest.read(sound)
        if guest.update:
            with pytest.raises(NetError, match="stale"):
                guest.read(sound)


def test_a_damaged_hello_is_refused_and_opens_no_table_or_else_is_a_sound_one():
    evening, refused = Evening(), 0
    hello = messages.Create(PROTOCOL, "Creator", evening.table.setup)
    for number, data in enumerate(mutations(wire.encode(hello), Random(2), 300)):
        visitor, tables = Visitor(evening, str(number)), len(evening.store)
        refused += bool(visitor.say(data))
        assert len(evening.store) == tables + (not visitor.closed)
    assert refused > 200


def told(game):
    """What one guest is sent in a whole game. The last is the table, with its score sheet."""
    evening = Evening(setup_of(game))
    evening.play_out()
    return evening.people[1].received


@pytest.mark.parametrize("game", [*GAMES, "an evening", "an evening of watching"])
def test_damaged_news_is_a_named_error_and_changes_nothing(game):
    random, guest, refused = Random(3), Guest(), 0
    for sound in (
        told(game) if game in GAMES else eventful_evening().people[0 if "watch" in game else 2].received
    ):
        for data in mutations(sound, random, 15):
            trial = copy(guest)
            try:
                trial.read(data)
            except NetError as error:
                refused += 1
                named = error.code
                assert named in (NetProblem.BAD_HOST, NetProblem.HOST_TOO_OLD, NetProblem.GUEST_TOO_OLD)
                assert vars(trial) == vars(guest)
        guest.read(sound)
    assert refused > 400


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda news: news.update(number=news["number"] - 1), "stale"),
        (lambda news: news.update(mover=None), "stale"),
        (lambda news: news.update(mover=1 - news["mover"]), "out of turn"),
        (lambda news: news["view"].update(pool_size=10**9), "do not add up"),
        (lambda news: news["view"].update(table=["r1' k5' y9'"], rack=""), "not valid"),
        (lambda news: news["view"].update(rack="r1'''"), "not one of the set"),
        (lambda news: news["view"].update(rack=news["view"]["rack"].upper()), "the one way"),
        (lambda news: news["view"].update(cells=[[0, 0]] * 99), "a cell for each meld"),
        (lambda news: news["view"].update(history=[]), "does not follow"),
        (lambda news: news["view"].update(turn=3), "seat is missing"),
        (lambda news: news["view"].update(outcome={"winner": 9, "scores": []}), "its record"),
        (lambda news: news.update(type="refused", final=False, reasons=[{"code": "x"}]), "unknown reason"),
        (lambda news: news.update(type="refused", final=False, reasons=[{"code": "malformed"}]), "values"),
    ],
)
def test_news_that_no_honest_host_sends_is_named(change, cause):
    evening, guest = Evening(), Guest()
    evening.step()
    *earlier, last = evening.people[1].received
    for data in earlier:
        guest.read(data)
    with pytest.raises(NetError, match=f"The host sent .*{cause}"):
        guest.read(altered(last, change))


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("welcome", lambda news: news.update(token="another"), "a second welcome"),
        ("welcome", lambda news: news.update(person=0), "a second welcome"),
        ("welcome", lambda news: news.update(protocol=1), "a second welcome"),
        ("table", lambda news: news["people"][2].update(seat=None), "not ours"),
        ("table", lambda news: news["people"][0].update(seat=0), "do not match"),
        ("table", lambda news: news["people"][4].update(id=0), "do not match"),
        ("table", lambda news: news.update(controller=99), "a stranger has the controls"),
        ("table", lambda news: news.update(host=0), "a stranger has the controls"),
        ("table", lambda news: news.update(awaited=[0]), "has not dropped"),
        ("table", lambda news: news.update(started=False), "has become another"),
        ("table", lambda news: news["sheet"][0].update(game="chess"), "names no game"),
        ("table", lambda news: news.update(sheet=news["sheet"] * 101), "length"),
        ("said", lambda news: news.update(person=99), "a stranger speaks"),
        ("missed", lambda news: news.update(gained="<b>"), "<b>"),
        ("missed", lambda news: news.update(by_computer=[0]), "not our seat's"),
        ("missed", lambda news: news.update(by_computer=news["by_host"]), "not our seat's"),
    ],
)
def test_news_of_an_evening_that_no_honest_host_sends_is_named(kind, change, cause, before_each_kind):
    guest, data = before_each_kind[kind]
    with pytest.raises(NetError, match=f"The host sent .*{cause}"):
        copy(guest).read(altered(data, change))


@pytest.fixture(scope="module")
def before_each_kind():
    """The last message of each type in an evening, with a guest that has read all before it."""
    guest, found = Guest(), {}
    for data in eventful_evening().people[2].received:
        found[msgspec.json.decode(data)["type"]] = copy(guest), data
        guest.read(data)
    return found


def test_names_on_the_sheet_and_among_the_people_are_made_plain(before_each_kind):
    guest, data = before_each_kind["table"]
    news = copy(guest).read(data.replace(b"Late", "La\u202ete".encode()))
    assert news.people[3].name == news.sheet[0].entries[2].name == "Late"


@pytest.mark.parametrize(("protocol", "who"), [(0, "host"), (PROTOCOL + 1, "guest")])
def test_a_guest_also_says_who_must_update(protocol, who):
    with pytest.raises(NetError, match=f"the {who} must update"):
        Guest().read(b'{"type": "greeting", "protocol": %d}' % protocol)


def test_every_problem_has_a_sentence():
    assert all(code.english and code.sentence for code in NetProblem)


def test_the_manual_shows_every_message_and_names_every_refusal():
    manual, kinds = MANUAL.read_text(encoding="utf-8"), messages.Hello | messages.Request | messages.News
    shown = [wire.decode(line.encode(), kinds) for line in re.findall(r"^[<>] (\{.*)", manual, re.MULTILINE)]
    assert set(map(type, shown)) == set(get_args(kinds))
    sent_by_hosts = list(NetProblem)[: list(NetProblem).index(NetProblem.BAD_ADDRESS)]
    sent_by_hosts += [
        *find_game("romi").faults,
        *set(find_game("okey").faults) - {"hand_size", "false_indicator"},
        *find_game("okey101").faults,
    ]
    assert [code for code in sent_by_hosts if f"`{code}`" not in manual] == []
    for game in GAMES:
        view = msgspec.json.decode(told(game)[-2])["view"]
        assert [
            key for key in [*view, *view["history"][0], *view["options"]] if f"`{key}`" not in manual
        ] == []
