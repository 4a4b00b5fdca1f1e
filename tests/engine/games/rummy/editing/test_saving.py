import json

import pytest

from romi_engine.core.errors import InputError
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import Sort
from romi_engine.games.rummy.position import Position
from tests.engine.games.rummy.editing.hands import FREE, Hands, melds


@pytest.fixture
def hands():
    hands = Hands("r5 r7 b7 k7 k2", "r4 J r6")
    hands.drag("r5", "J")
    hands.draft.apply(Sort())
    hands.drag("J", FREE)
    hands.draft.undo()
    return hands


def reloaded(draft):
    return Draft.load(draft.position, json.loads(json.dumps(draft.dump())))


def test_a_loaded_turn_has_its_debts_and_its_steps(hands):
    hands.draft = reloaded(hands.draft)
    assert hands.draft.owed == {hands.tile("J")}
    hands.draft.redo()
    assert not hands.to_rack("J").refused
    while hands.draft.can_undo:
        hands.draft.undo()
    assert (hands.melds, hands.rack) == (["r4 J r6"], "r5 r7 b7 k2 k7")


def test_a_sequence_of_clicks_goes_on_after_loading(hands):
    hands.click("r7 b7")
    hands.draft = reloaded(hands.draft)
    hands.click("k7")
    assert hands.melds == melds("r4 r5 r6, r7 b7 k7")


def test_a_step_holds_only_what_it_changed(hands):
    assert list(hands.draft.dump()["steps"][2]) == ["rack"]


def test_another_positions_turn_is_refused(hands):
    with pytest.raises(InputError, match="another position"):
        Draft.load(Position.read("r4 r7 b7 k7 k2", "r5 r6 J"), hands.draft.dump())


@pytest.mark.parametrize("data", [None, [], "r5", {}, {"steps": [], "at": 0, "clicked": ""}])
def test_other_data_is_refused(hands, data):
    with pytest.raises(InputError):
        Draft.load(hands.draft.position, data)


@pytest.mark.parametrize("change", [{"at": 9}, {"at": -1}, {"at": "1"}, {"clicked": "k2"}, {"clicked": 3}])
def test_a_damaged_heading_is_refused(hands, change):
    with pytest.raises(InputError):
        Draft.load(hands.draft.position, hands.draft.dump() | change)


@pytest.mark.parametrize(
    "step",
    [
        7,
        {"rack": None},
        {"rack": "r14"},
        {"rack": ""},
        {"row3": "k2"},
        {"rest0": "r4 r6"},
        {"taken": "r5"},
        {"row0": ". " * 21 + "r4 r5 r6"},
        {"row0": "r4 r5", "rack": "r6 r7 b7 k7 k2"},
    ],
)
def test_a_step_that_no_gesture_could_make_is_refused(hands, step):
    data = hands.draft.dump()
    data["steps"].append(step)
    with pytest.raises(InputError):
        Draft.load(hands.draft.position, data)


def undo_all(draft):
    steps = 0
    while draft.can_undo:
        draft.undo()
        steps += 1
    return steps


@pytest.mark.parametrize("undone", [0, 100, 700, 1202])
def test_a_very_long_turn_keeps_its_start_and_the_steps_round_the_present(hands, undone):
    hands.draft.redo()
    for step in range(1200):
        hands.to_rack("k2", 10 + step % 50)
    for _ in range(undone):
        hands.draft.undo()
    assert len(hands.draft.dump()["steps"]) == 500
    loaded = reloaded(hands.draft)
    for step in Draft.undo, Draft.redo, Draft.redo, Draft.redo:
        assert (loaded.grid, loaded.rack) == (hands.draft.grid, hands.draft.rack)
        step(loaded)
        step(hands.draft)
    undo_all(loaded)
    assert not loaded.table_changed


def test_a_stored_turn_of_more_steps_than_are_kept_opens_where_it_was(hands):
    data = hands.draft.dump()
    data |= {"steps": data["steps"][:3] + [{}] * 5000, "at": 5002}
    loaded = Draft.load(hands.draft.position, data)
    assert (loaded.grid, loaded.rack) == (hands.draft.grid, hands.draft.rack)
    assert undo_all(loaded) == 499


def test_the_longest_turn_with_a_whole_set_on_the_widest_rack_fits_a_workspace():
    hands = Hands(" ".join(f"{colour}{number}" for colour in "rybk" * 2 for number in range(1, 14)))
    for step in range(1000):
        hands.to_rack("r1", 998 + step % 2)
    assert len(json.dumps(hands.draft.dump())) < 0.7 * 2 * 2**20
