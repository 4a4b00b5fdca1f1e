import json
import re
from dataclasses import replace
from random import Random

import pytest

from romi_engine.core.errors import IllegalMoveError, Problem
from romi_engine.core.file_problems import FileError, FileProblem
from romi_engine.core.model import Outcome, Player
from romi_engine.games import find_game
from romi_engine.games.rummy.moves import Draw, Play
from romi_engine.games.rummy.options import Jokers
from romi_engine.record import Record, decode_record, encode_record
from tests.cases import DATA
from tests.records import PLAYERS, played

RECORD = played(7, moves=12)
TEXT = encode_record(RECORD).decode()


def refusal(data):
    with pytest.raises(FileError) as raised:
        decode_record(data, "game.romi")
    assert "game.romi" in str(raised.value)
    return raised.value


def edited(record=RECORD, **changes):
    return json.dumps(json.loads(encode_record(record)) | changes).encode()


@pytest.mark.parametrize("jokers", Jokers)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_game_comes_back_whole(jokers, seats):
    record = replace(played(3, players=(PLAYERS * 2)[:seats], jokers=jokers, wrap=True), hinted=True)
    assert any(isinstance(move, Play) and move.cells for move in record.moves)
    assert decode_record(encode_record(record)) == record


def test_a_game_keeps_its_id_and_a_new_one_has_another():
    assert RECORD.with_moves([]).id == RECORD.id
    assert Record.new("romi", RECORD.options, RECORD.players, RECORD.deal).id != RECORD.id


def test_replaying_judges_every_move():
    assert RECORD.replay().moves == RECORD.moves
    with pytest.raises(IllegalMoveError):
        RECORD.with_moves([Play(())]).replay()


def test_files_of_version_1_still_open():
    finished = decode_record((DATA / "finished-v1.romi").read_bytes())
    assert finished.replay().outcome == Outcome(1, (-29, 29))
    twist = decode_record((DATA / "twist-unfinished-v1.romi").read_bytes())
    assert (twist.options.jokers, len(twist.moves), twist.hinted) == (Jokers.TWIST, 24, True)
    okey = decode_record((DATA / "okey-v1.romi").read_bytes())
    assert okey.replay().outcome == Outcome(0, (0, -3, -3, -3))


def test_files_of_version_2_open():
    box = decode_record((DATA / "box-v2.romi").read_bytes())
    late = [(bool(turn.laid), turn.drew) for turn in box.replay().view(0).history if turn.timed_out]
    assert (box.players[2].level, late) == ("rung-3", [(False, 1), (False, 3), (True, 0)])
    okey = decode_record((DATA / "okey-v2.romi").read_bytes())
    assert (okey.options.start, okey.options.points) == (30, (30,) * 4)


@pytest.mark.parametrize(
    "name", ["finished-v1", "twist-unfinished-v1", "okey-v1", "box-v2", "okey-v2", "okey101-v2"]
)
def test_a_file_is_written_again_byte_for_byte(name):
    data = (DATA / f"{name}.romi").read_bytes()
    assert encode_record(decode_record(data)) == data


@pytest.mark.parametrize(
    ("game", "options", "level", "version", "written"),
    [
        ("romi", {}, "rung-1", 1, "beginner"),
        ("romi", {}, "rung-5", 1, "intermediate"),
        ("romi", {}, "rung-9", 1, "expert"),
        ("romi", {}, "rung-10", 1, "master"),
        ("romi", {}, "rung-2", 2, "rung-2"),
        ("romi", {}, "hoarder", 2, "hoarder"),
        ("romi", {"seconds": 60, "box_penalty": True}, "expert", 2, "expert"),
        ("okey", {"match": True, "start": 20}, "easy", 1, "easy"),
        ("okey", {"match": True, "start": 10}, "easy", 2, "easy"),
    ],
)
def test_a_game_is_written_in_the_oldest_version_that_holds_it(game, options, level, version, written):
    players = [Player("Ada"), *[Player("Robot", level)] * 3]
    record = Record.dealt(game, find_game(game).options(**options), players, 7)
    stored = json.loads(encode_record(record))
    assert (stored["version"], stored["players"][1]["level"]) == (version, written)
    assert decode_record(encode_record(record)) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "\n\n" + TEXT + "\x1a",
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True),
    ],
    ids=["crlf", "cr", "padded", "reindented"],
)
def test_a_file_that_went_through_an_editor_opens(text, encoding):
    assert decode_record(text.encode(encoding)) == RECORD


def test_half_an_emoji_in_a_name_does_not_cost_the_game():
    record = replace(RECORD, players=(Player("Ayşe\ud83d"), PLAYERS[1]))
    assert decode_record(encode_record(record)).players[0].name == "Ayşe?"


def test_a_file_cut_anywhere_is_refused_as_cut():
    data = TEXT.strip().encode()
    for length in range(1, len(data)):
        assert refusal(data[:length]).notices[0].code is FileProblem.CUT_SHORT, data[:length]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 0}, "version"),
        ({"game": "chess"}, "chess"),
        ({"players": [{"name": "a"}]}, "seats"),
        ({"players": [{"name": "a"}, {"name": "b", "level": "wizard"}]}, "wizard"),
        ({"options": {"opening": -1}}, "opening"),
        ({"moves": [{"move": "resign"}]}, "resign"),
        ({"moves": [{"move": "time-out", "tiles": 50}]}, "move 1 is illegal; tiles must be from 1 to 2"),
        ({"moves": [{"move": "draw"}, {"move": "play", "table": ["r14"]}]}, "move 2 .* 'r14' is not a tile"),
        ({"moves": [{"move": "play", "table": ["r1 r2 r3"] * 9999}]}, "moves"),
    ],
)
def test_damage_is_named(changes, cause):
    assert re.search(cause, str(refusal(edited(**changes))))


def test_a_move_after_the_end_is_refused():
    whole = played(7)
    error = refusal(encode_record(whole.with_moves([*whole.moves, Draw()])))
    assert [notice.code for notice in error.notices] == [FileProblem.ILLEGAL_MOVE, Problem.GAME_OVER]


def test_the_deal_must_be_one_whole_set_in_its_number_s_order():
    record = played(7, moves=0, jokers="one-each")
    order = record.deal.order
    turned = (*order[:30], *order[:29:-1])

    def with_deal(**changes):
        return encode_record(replace(record, deal=replace(record.deal, **changes)))

    assert decode_record(with_deal(order=turned, number=None, first=1)).deal.order == turned
    for data in (
        with_deal(order=turned),
        with_deal(first=2),
        with_deal(first=-1),
        with_deal(order=order[:-1], number=None),
        with_deal(order=(*order[:-1], order[1]), number=None),
        with_deal(order=tuple(sorted(order)), number=None),
    ):
        assert refusal(data).notices[0].code is FileProblem.FALSE_DEAL


def test_random_damage_gives_a_refusal_or_a_game_that_survives_a_round_trip():
    random, refused = Random(1), 0
    for _ in range(400):
        data = bytearray(TEXT.encode())
        at = random.randrange(len(data))
        data[at : at + random.randrange(3)] = random.choice(
            [b"", b"9", b"-", b"'", b'"', b"\\ud800", b"\xff"]
        )
        try:
            record = decode_record(bytes(data))
        except FileError as error:
            refused += str(error).startswith("the game")
        else:
            assert decode_record(encode_record(record)) == record
    assert refused > 200


def test_every_problem_has_a_sentence_that_names_the_file():
    for code in FileProblem:
        assert "{file}" in code.english or code is FileProblem.DAMAGED_SET_ASIDE


@pytest.mark.parametrize(
    "end", ["tru", "-", "1.", "1e+", '"a\\', '"\\u00', '"\\ud83d\\', '"\\ud83d\\ude', "[1,"]
)
def test_a_file_cut_inside_any_value_is_refused_as_cut(end):
    assert refusal(f'{{"version": 1, "x": {end}'.encode()).notices[0].code is FileProblem.CUT_SHORT


@pytest.mark.parametrize("end", ["tru}", "1} x", "[1}", '1 "y": 2}', "NaN}"])
def test_broken_json_that_has_its_end_is_refused_as_damaged(end):
    assert refusal(f'{{"version": 1, "x": {end}'.encode()).notices[0].code is FileProblem.DAMAGED
