import json
from itertools import islice

import pytest

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import faces_of
from romi_engine.games.rummy.coach.staging import position_keys
from romi_engine.games.rummy.coach.typed_position import TypedArea, TypedPosition, Unreadable, read_whole
from romi_engine.games.rummy.melds import meld_key
from tests.engine.cli.running import romi
from tests.engine.games.rummy.coach.turns import states


def clicked(text, **rules):
    """A dash joins the tiles of one stroke, and a slash is the New meld button."""
    entry = TypedPosition(**rules)
    for word in text.split():
        entry = (
            entry.ending_meld()
            if word == "/"
            else entry.adding(TypedArea.TABLE, read_faces(word.replace("-", " ")))
        )
    return entry


@pytest.mark.parametrize(
    ("clicks", "table"),
    [
        ("r4 r5 r6 r7 y9 b9 k9 r9 k1", "r4 r5 r6 r7, r9 y9 b9 k9, k1"),
        ("r6 r4 r5 r4", "r4 r5 r6, r4"),
        ("r4 r5 r6 / / r7", "r4 r5 r6, r7"),
        ("/ r4 r5 r6 J", "r4 r5 r6 J"),
        ("r1-r2-r3 r4-r5-r6", "r1 r2 r3, r4 r5 r6"),
        ("r1-r2 J r4-r5", "r1 r2 J r4 r5"),
        ("r1-r2-r3 J r5-r6", "r1 r2 r3 J r5 r6"),
        ("r5 y5 b5 k5 k6 k7", "r5 y5 b5 k5, k6 k7"),
        ("r5 r6 r7 J k2 k3", "r5 r6 r7 J, k2 k3"),
        ("r5 r6 r7 r8 r9 b1 b2 b3", "r5 r6 r7 r8 r9, b1 b2 b3"),
        ("r11 r12 r13 r1", "r11 r12 r13, r1"),
    ],
)
def test_clicked_tiles_part_into_melds(clicks, table):
    assert clicked(clicks).strips(TypedArea.TABLE) == TypedPosition(table=table).strips(TypedArea.TABLE)


def test_under_12_13_1_a_one_goes_on_the_run():
    assert clicked("r11 r12 r13 r1", wrap=True).table == "r11 r12 r13 r1"


def test_a_third_copy_is_refused():
    with pytest.raises(InputError) as error:
        TypedPosition(rack="r4", table="r4 r5 r6").adding(TypedArea.RACK, read_faces("r4"))
    assert error.value.notices[0].code is Problem.TOO_MANY_COPIES


def test_the_next_click_mends_a_meld_that_lost_a_tile():
    entry = TypedPosition(table="r4 r5 b6, y9 b9 k9").removing(TypedArea.TABLE, 0, 2)
    assert entry.adding(TypedArea.TABLE, read_faces("r6")).table == "y9 b9 k9, r4 r5 r6"


@pytest.mark.parametrize(
    "text",
    [
        '{"id": 3, "rack": "r7 k2", "table": ["r4 r5 r6", "y9 b9 k9"], "opened": false, "opening": 25}\r\n',
        '\ufeff{"Rack": ["r7", "k2"], "table": "r4 r5 r6, y9 b9 k9", "opened": false, '
        '"opening": 25.0, "wrap": null}',
        '[{"rack": "r7 k2",\n "table": [["r4", "r5", "r6"], "y9 b9 k9"], "opened": false, "opening": 25},',
        "$ romi solve --rack \"r7 k2\" \\\n  --table='r4 r5 r6, y9 b9 k9' --unopened --opening 25 --json",
        "Puzzle 1-1.\nromi solve --unopened --opening=25 --rack “r7 k2” --table “r4 r5 r6, y9 b9 k9”",
    ],
)
def test_a_whole_position_is_read_however_it_was_written(text):
    assert read_whole(text) == TypedPosition("r7 k2", "r4 r5 r6, y9 b9 k9", opened=False, opening=25)


@pytest.mark.parametrize(
    "text",
    [
        '{"rack": "r7',
        '{"table": []}',
        '{"rack": 7}',
        '--rack "r7',
        "--rack r7 --opening x",
        '{"a":' + "[" * 2000,
    ],
)
def test_a_broken_position_is_refused_with_its_cause(text):
    with pytest.raises(InputError) as error:
        read_whole(text)
    assert error.value.notices[0].code is Unreadable.POSITION
    assert error.value.notices[0].values["cause"]


@pytest.mark.parametrize("text", ["{K1,K2,K3}{Y5,Y6,Y7}", "{", '{"r1", "r2"}', "r3--r6"])
def test_braces_and_dashes_among_tiles_are_no_whole_position(text):
    assert read_whole(text) is None


def test_melds_that_sort_apart_are_parted():
    assert (
        TypedPosition(table="r1 b7 r2 b8 r3 b9").position()
        == TypedPosition(table="r1 r2 r3, b7 b8 b9").position()
    )


def test_a_pasted_heap_joins_the_melds_of_the_table():
    entry = read_whole(
        'romi solve --rack k2 --table "k4 J k6" --heap "r6 y1 r4 b1 r5 k1" --frozen --no-opened'
    )
    assert entry == TypedPosition("k2", "k4 J k6, r6 y1 r4 b1 r5 k1", opened=False, frozen=True, heap=True)
    assert sorted(entry.position().table) == sorted(
        TypedPosition(table="k4 J k6, r4-6, ybk1").position().table
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_copied_position_comes_back_the_same_and_romi_solve_reads_it(seed):
    *_, state = islice(states(seed), 20)
    position = state.view(state.turn).position
    text = json.dumps(position_keys(position))
    again = read_whole(text).position()

    def essence(each):
        melds = [meld_key(faces_of(meld), each.wrap) for meld in each.table]
        return faces_of(each.rack), melds, each.opened, each.opening, each.wait, each.wrap, each.frozen

    assert essence(again) == essence(position)
    assert "tiles" in romi("solve", "--json", "--any", stdin=text).answers[0]


@pytest.mark.parametrize(
    "table",
    [
        "red 4 5 6, yellow 9 blue 9 black 9, k10 k11 joker",
        "Kırmızı 4 5 6; SARI 9 mavi 9 siyah 9; siyah 10 11 Joker",
        "r4 5 6 y9 b9 k9 k10 k11 J",
    ],
)
def test_a_table_reads_as_people_spell_it(table):
    meant = TypedPosition("r7 k2 D", "r4 r5 r6, y9 b9 k9, k10 k11 J").position()
    assert TypedPosition("red 7, black 2, double joker", table).position() == meant
    assert read_whole(f"Table: {table}\nRack: r7 k2 D").position() == meant
    assert read_whole(f"Table: {table} Your rack: r7 k2 D").position() == meant
    assert read_whole(f"Masa: {table} Istakanız: r7 k2 D").position() == meant


def test_a_pasted_rule_may_be_a_word_or_a_number():
    assert read_whole('{"rack": "r7", "wrap": "true", "opened": 0}') == TypedPosition(
        "r7", opened=False, wrap=True
    )
