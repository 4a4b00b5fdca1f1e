import json
from dataclasses import asdict
from random import Random

import pytest

from romi_engine.games.okey101.moves import Discard, Draw
from romi_engine.storage import write_game
from tests.cases import DATA, load_cases
from tests.engine.cli.running import ask, romi
from tests.okey101_games import FIVE_PAIRS, OPENING, WHOLE_RACK, lay, random_record, record_of
from tests.okey_games import tile

GAME = {"game": "okey101", "indicator": "y8"}
FLAGS = ["--game", "okey101", "--indicator", "y8"]
ARENA = ["arena", "normal", "easy", "easy", "easy", "--games", 4, "--jobs", 1]


@pytest.fixture(autouse=True)
def no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")


def test_solve_answers_every_worked_hand_in_any_order_with_melds_that_check_confirms():
    cases, random = load_cases("okey101-hands"), Random(1)
    lines = [case | {"hand": random.sample(tiles := case["hand"].split(), len(tiles))} for case in cases]
    result = ask("solve", *lines)
    assert (result.status, result.err) == (0, "")
    melds = []
    for case, answer in zip(cases, result.answers, strict=True):
        laid = " ".join(answer["melds"]).split()
        assert answer | {"melds": 0} == {
            "id": case["id"],
            "points": case["best_points"],
            "pairs": case["best_pairs"],
            "melds": 0,
        }
        assert len(laid) < len(case["hand"].split())
        assert all(laid.count(face) <= case["hand"].split().count(face) for face in laid)
        melds += [
            {key: case[key] for key in ("id", "game", "indicator")} | {"meld": each}
            for each in answer["melds"]
        ]
    points = dict.fromkeys((case["id"] for case in cases), 0)
    for verdict in ask("check", *melds).answers:
        points[verdict["id"]] += verdict["points"]
    assert list(points.values()) == [case["best_points"] for case in cases]


@pytest.mark.parametrize(
    ("hand", "points", "pairs", "melds"),
    [
        ("y9", 0, 0, []),
        ("r5 r5", 0, 0, []),
        ("r1 r2 r3", 0, 0, []),
        ("r1 r2 r3 r4", 9, 0, ["r2 r3 r4"]),
        ("black 12, black 13, yellow 9, red 1", 36, 1, ["y9 k12 k13"]),
    ],
)
def test_solve_takes_a_hand_of_any_size_and_keeps_a_tile_to_discard(hand, points, pairs, melds):
    assert ask("solve", GAME | {"hand": hand}).answers == [{"points": points, "pairs": pairs, "melds": melds}]


@pytest.mark.parametrize("command", ["solve", "check"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"hand": ""}, "1 to 22 tiles, not 0"),
        ({"hand": f"{WHOLE_RACK} k12 k13"}, "1 to 22 tiles, not 23"),
        ({"hand": "y8 y8"}, "the indicator counts as a tile too"),
        ({"hand": "r1 J"}, "J is not a tile of this game"),
        ({"hand": "r14"}, "F is the false joker"),
        ({"hand": 7}, "'hand' must be tiles"),
        ({"hand": "r1", "indicator": "F"}, "never a false joker"),
        ({"hand": "r1", "indicator": "r2 r3"}, "one tile, not 2"),
        ({"hand": "r1", "indicator": None}, "'indicator' is missing"),
        ({"rack": "r1"}, "'hand'"),
    ],
)
def test_a_line_that_cannot_be_answered_is_named_and_the_next_is_answered(command, line, cause):
    result = ask(command, GAME | line, GAME | {"hand": "r1"})
    assert (result.status, cause in result.answers[0]["error"], "error" in result.answers[1]) == (
        2,
        True,
        False,
    )


def test_a_file_may_mix_games_and_any_other_value_of_game_is_ignored():
    others = [{"game": game, "rack": "r11 r12 r13"} for game in ("romi", "okey", "Friday", 7, ["okey101"])]
    first, *rest = ask("solve", {"Game": " Okey101", "indicator": "y8", "hand": "r1"}, *others).answers
    assert (first["pairs"], [answer["tiles"] for answer in rest]) == (0, [3] * 5)
    lines = [
        {"game": game, "indicator": "y8", "meld": "r12 r13 r1", "wrap": True}
        for game in ("okey", 7, "okey101")
    ]
    assert [answer["valid"] for answer in ask("check", *lines).answers] == [True, True, False]


@pytest.mark.parametrize("game", [None, "okey", "101"])
def test_solve_says_how_to_ask_about_a_hand(game):
    (answer,) = ask("solve", {"game": game, "indicator": "y8", "hand": "r1"}).answers
    assert '"game": "okey101"' in answer["error"]


def test_the_flag_names_the_game_of_every_line_and_another_game_s_flags_get_a_warning():
    line = json.dumps({"indicator": "y8", "hand": "r1 r1 k5"})
    result = romi("solve", "--game", "okey101", "--goal", "points", "--any", stdin=line)
    assert result.out == "line 1: At most 0 points in melds, or 1 pair.\n  Pairs: r1 r1\n"
    assert (result.status, result.err.count("was ignored: it applies only to Romi")) == (0, 2)
    assert "--wrap was ignored" in romi("check", *FLAGS, "--meld", "r1 r2 r3", "--wrap").err


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        *[("y9 b5 b6", 15), ("b5 b6 y9", 18), ("y11 F y10", 30), ("r10 b10 y9", 30), ("y9 y9 r5", 15)],
        *[("r12 r13 r1", None), ("k1 F k3", None), ("r5 r5", None), ("", None)],
    ],
)
def test_check_judges_a_meld(meld, points):
    (answer,) = ask("check", GAME | {"meld": meld}).answers
    assert (answer["valid"], answer.get("points")) == (points is not None, points)


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (f"{OPENING} b1", "With 102 points: "),
        (f"{FIVE_PAIRS} b1", "With 5 pairs: "),
        (f"{WHOLE_RACK} k13", "With 21 tiles: "),
        (OPENING, "needs 101 points or 5 pairs, and the hand can lay at most 96 points"),
    ],
)
def test_check_says_whether_a_hand_can_open(hand, said):
    assert said in romi("check", *FLAGS, "--hand", hand).out
    assert ask("check", GAME | {"hand": hand}).answers[0]["valid"] == said.startswith("With")


def test_check_has_no_turns_of_101_okey():
    assert "give 'meld' or 'hand'" in ask("check", GAME | {"rack": "r1", "after": []}).answers[0]["error"]


def test_the_arena_ranks_the_lowest_mean_score_first():
    (standings,) = romi(*ARENA, "--game", "okey101", "--json").answers
    ranked = sorted((seat["mean_score"], seat["level"].title()) for seat in standings["seats"])
    *_, last = romi(*ARENA, "--game", "okey101").out.splitlines()
    assert last.startswith(f"Lower scores are better: {ranked[0][1]} {ranked[0][0]:+.1f}, ")
    assert "Lower" not in romi(*ARENA).out


@pytest.mark.parametrize("option", ["rising", "partners", "two_at_a_time", "coffee_house"])
def test_the_arena_has_a_flag_for_each_option(option, monkeypatch):
    dealt, flag, over = [], f"--{option}".replace("_", "-"), random_record(1).replay()
    monkeypatch.setattr(
        "romi_engine.games.okey101.game.new_game", lambda *given: dealt.append(given[2]) or over
    )
    assert romi(*ARENA, "--game", "okey101", flag).status == 0
    assert {key for key, value in asdict(dealt[0]).items() if value is True} == {option}
    assert f"{flag} is a rule of " in romi("arena", "expert", "expert", flag).err


@pytest.mark.parametrize("flag", ["--wrap", "--match"])
def test_the_arena_refuses_the_rules_of_other_games(flag):
    result = romi(*ARENA, "--game", "okey101", flag)
    assert (result.status, "not of 101 Okey" in result.err) == (2, True)


def test_replay_tells_every_kind_of_move_and_how_the_scores_come_about():
    result = romi("replay", DATA / "okey101-v2.romi")
    assert (result.status, result.err) == (0, "")
    for words in (
        "101 Okey (indicator: b9, okey: b10, hand 1 of 5, coffee-house penalties)\n",
        "  1. Zeynep (normal) tries to open with y13 b13 b10 | b6 b7 b8 | b3 b4 b5 | ",
        "k2 k3 k4, and is refused\n",
        "  3. Ayşe (normal) takes y9\n  4. Ayşe (normal) gives y9 back\n  5. Ayşe (normal) draws k8\n",
        "  6. Ayşe (normal) opens with 102 points, and lays k11 k12 k13 | r10 F k10 | r7 r8 r9 | r3 r4 r5\n",
        " 14. Ayşe (normal) lays off y13 in y10 y11 y12 y13\n     discards k8\n",
        "swaps b13 for an okey in y13 b13 b10 k13\n",
        "finishes, discarding k2\n",
        "Ayşe (normal) pays 110: the next seat opened with the discard\n",
        " +339 Ayşe (normal), now at 339: opened with melds, left with b11 k1 k7 k8 (27 + 312)\n",
    ):
        assert words in result.out


def replayed(tmp_path, record, *moves):
    write_game(tmp_path / "hand.romi", record.with_moves(moves or record.moves))
    return romi("replay", tmp_path / "hand.romi").out


def test_replay_names_the_doubling_the_sides_and_the_champions(tmp_path):
    record = record_of(WHOLE_RACK, deck="y9", hands=1, partners=True)
    out = replayed(tmp_path, record, Discard(tile("y9"), (lay(record.deal.order, WHOLE_RACK),)))
    assert (
        "Player finishes with an okey, in one turn.\n -404 Player, now at -404: finished (-101 x 4)\n" in out
    )
    assert "have 1616 together.\nPlayer and Ayşe (normal) win the match.\n" in out


def test_replay_tells_the_other_ends(tmp_path):
    unfinished = replayed(tmp_path, record_of("k13"), Discard(tile("k13")), Draw())
    assert unfinished.endswith("The hand is not finished: Zeynep (normal) is to move.\n")
    assert "nobody has finished" in replayed(tmp_path, random_record(40))
    assert replayed(tmp_path, random_record(7)).endswith("the hand is void.\n")
