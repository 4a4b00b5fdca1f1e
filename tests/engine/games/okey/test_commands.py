import json
from dataclasses import replace

import pytest

from romi_engine.games.okey.bots import bot_for
from romi_engine.games.okey.moves import Discard, Draw, Finish, Show, Take
from romi_engine.games.okey.options import Options
from romi_engine.okey_common.dealing import shuffle
from romi_engine.record import Record
from romi_engine.storage import read_game, write_game
from tests.cases import DATA, load_cases
from tests.engine.cli.running import ask, romi
from tests.okey_games import PAIRS, PLAYERS, WHOLE, record_of, tile


@pytest.fixture(autouse=True)
def no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")


@pytest.fixture
def saved(tmp_path):
    def saved(record):
        write_game(tmp_path / "hand.romi", record)
        return tmp_path / "hand.romi"

    return saved


def test_check_answers_every_case():
    result = romi("check", DATA / "okey-hands.jsonl", "--json")
    expected = [(case["id"], case["valid"]) for case in load_cases("okey-hands")]
    assert [(answer["id"], answer["valid"]) for answer in result.answers] == expected


def test_check_lays_the_hand_out_for_people():
    result = romi("check", "--indicator", "y1", "--hand", PAIRS)
    assert result.out.startswith("Valid. The hand wins as seven pairs.\n  r1 r1 | r4 r4 |")
    result = romi("check", "--indicator", "y1", "--hand", WHOLE.replace("k9", "k1"))
    assert "leaves k1 over; the hand would win with 12-13-1 on" in result.out
    assert "Valid." in romi("check", "--indicator", "y1", "--hand", WHOLE.replace("k9", "k1"), "--wrap").out


@pytest.mark.parametrize(
    ("indicator", "hand", "cause"),
    [
        ("F", WHOLE, "never a false joker"),
        ("y1 y2", WHOLE, "must be one tile"),
        ("y1", f"{WHOLE} b13 b12", "14 tiles, or 15 before its discard, not 16"),
        ("y1", "r1 r2 r3", "14 tiles, or 15 before its discard, not 3"),
        ("y1", WHOLE.replace("r1 ", "J "), "J"),
        ("r1", PAIRS, "r1"),
        ("y1", WHOLE.replace("r1 r2 r3", "F F F"), "F"),
    ],
)
def test_check_refuses_a_hand_that_no_set_holds(indicator, hand, cause):
    result = ask("check", {"indicator": indicator, "hand": hand})
    assert result.status == 2
    assert cause in result.answers[0]["error"]


@pytest.mark.parametrize(
    ("meld", "wrap", "points"),
    [
        ("k1 y9 k3", False, 6),
        ("k3 y9 k1", False, 6),
        ("F y10 y11", False, 30),
        ("y9 k2 k3", False, 6),
        ("k3 k2 y9", False, 9),
        ("y9 y9 b13", False, 39),
        ("F y9 r9 b9", False, 36),
        ("r12 y9 r1", True, 26),
        ("r12 y9 r1", False, None),
        ("r13 r1 r2", True, None),
        ("k1 F k3", False, None),
        ("r5 r5 b5", False, None),
        ("r5 y5 b5 k5 y9", False, None),
        ("r5 y9", False, None),
        ("", False, None),
    ],
)
def test_with_an_indicator_a_meld_is_judged_as_in_okey(meld, wrap, points):
    result = romi("check", "--indicator", "y8", "--meld", meld, "--json", *["--wrap"] * wrap)
    assert (result.status, result.err) == (0, "")
    assert (result.answers[0]["valid"], result.answers[0].get("points")) == (points is not None, points)


def test_an_okey_meld_has_no_joker_of_romi():
    assert "J is not a tile of this game" in romi("check", "--indicator", "y8", "--meld", "k1 J k3").err


def test_a_hand_of_15_is_answered_with_every_discard_that_finishes_it():
    def answer(hand):
        return ask("check", {"indicator": "y1", "hand": hand}).answers[0]

    assert answer(f"{WHOLE} b13") == {"valid": True, "discards": ["b13"]}
    assert answer(f"{WHOLE} r1") == {"valid": True, "discards": ["r1"]}
    assert answer(f"{WHOLE} r4") == {"valid": True, "discards": ["r1", "r4", "k9", "k13"]}
    assert answer(f"{WHOLE} y2")["discards"][0] == "y2"
    assert answer(f"{WHOLE} b13".replace("k9", "k1")) == {
        "valid": False,
        "reason": "no discard finishes the hand: the best layout leaves b13 k1 over; "
        "the hand would win with 12-13-1 on",
        "discards": [],
    }
    assert romi("check", "--indicator", "y1", "--hand", f"{WHOLE} r4").out.startswith(
        "Valid. The hand wins by putting out r1. Putting out r4 or k9 or k13 also wins.\n  r2 r3 r4 | "
    )


def test_a_whole_hand_survives_its_file(saved):
    record = Record.new("okey", Options(wrap=True, match=True), PLAYERS, shuffle(3, first=2))
    host = record.replay()
    host.play_out([bot_for("easy")] * 4)
    record = record.with_moves(host.moves)
    assert read_game(saved(record)) == record


def test_replay_tells_every_kind_of_move(saved):
    hand = WHOLE.replace("k13", "y10")
    record = record_of("y1 k13", hand, match=True, points=(2, 9, 8, 8))
    record = record.with_moves([Show(), Discard(tile("k13")), Take(), Finish(tile("y10"))])
    status, out, _ = romi("replay", saved(record))
    assert status == 0
    assert out.startswith("Okey (indicator: y1, okey: y2, match)\n")
    assert out.replace(" (normal)", "").endswith(
        "  1. Player shows y1\n  2. Player discards k13\n  3. Zeynep takes k13\n"
        "  4. Zeynep finishes, putting out y10\n\n"
        "Zeynep wins.\nr1 r2 r3 | r7 y7 k7 | b4 b5 b6 | k9 k10 k11 k12 k13\n"
        "   -2 Player, now at 0\n   -1 Zeynep, now at 8\n   -3 Ayşe, now at 5\n   -3 Mehmet, now at 5\n"
        "Zeynep wins the match.\n"
    )


def test_replay_of_an_unfinished_hand_names_the_drawn_tile(saved):
    record = record_of("r5", deck="r9 b9").with_moves([Discard(tile("r5")), Draw()])
    out = romi("replay", saved(record)).out
    assert out.endswith("Zeynep (normal) draws b9\n\nThe hand is not finished: Zeynep (normal) is to move.\n")


def test_a_file_with_a_false_deal_or_an_illegal_move_is_refused(saved):
    record = record_of("r5")
    order = list(record.deal.order)
    at = order.index(tile("F"))
    order[at], order[-1] = order[-1], order[at]
    for damaged in (
        replace(record, deal=replace(record.deal, order=tuple(order))),
        replace(record, deal=replace(record.deal, number=1)),
        replace(record, deal=replace(record.deal, first=4)),
        replace(record, players=PLAYERS[:3]),
        record.with_moves([Draw()]),
        record.with_moves([Finish(tile("r5"))]),
    ):
        path = saved(damaged)
        status, out, err = romi("replay", path)
        assert (status, out) == (2, "")
        assert err.startswith(f"romi: {path} ")


def test_the_arena_plays_okey():
    words = "arena", "normal", "easy", "easy", "easy", "--games", 4, "--jobs", 1, "--json"
    result = romi(*words, "--game", "okey", "--match", "--wrap")
    standings = json.loads(result.out)
    assert [seat["level"] for seat in standings["seats"]] == ["normal", "easy", "easy", "easy"]
    assert sum(seat["wins"] for seat in standings["seats"]) + standings["drawn"] == 4
    assert sum(seat["mean_score"] for seat in standings["seats"]) < 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy easy", "4 seats, not 2"),
        ("easy easy easy expert", "Okey has no level 'expert'"),
        ("easy easy easy easy --wait", "--wait is a rule of Romi"),
    ],
)
def test_the_arena_refuses_what_okey_has_not(words, cause):
    result = romi("arena", *words.split())
    assert result.status == 2
    assert cause in result.err
