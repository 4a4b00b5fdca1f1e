import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.coach.oversights import find_oversight
from romi_engine.games.rummy.coach.staging import stage
from romi_engine.games.rummy.moves import Draw, Play, TimeOut
from romi_engine.games.rummy.position import Position
from tests.budgets import cut_short


@pytest.mark.parametrize(
    ("rack", "move", "expected"),
    [
        ("r7 r8 k2", Draw(), (0, "r7 r8", False)),
        ("r7 r8 k2", "r4 r5 r6 r7", (1, "r7 r8", False)),
        ("r7 r8 k2", "r4 r5 r6 r7 r8", None),
        ("r7 r8", TimeOut(), (0, "r7 r8", True)),
        ("r7 r8", "r4 r5 r6 r7", (1, "r7 r8", True)),
        ("r7 r8", "r4 r5 r6 r7 r8", None),
        ("k2", Draw(), None),
    ],
)
def test_a_turn_is_compared_with_the_best_play(rack, move, expected):
    position = Position.read(rack, "r4 r5 r6")
    move = Play(position.read_table(move)) if isinstance(move, str) else move
    found = find_oversight(stage(position).view(0), move)
    assert (found and (found.laid, write_tiles(sorted(found.possible)), found.way_out)) == expected


def test_what_the_opening_rule_forbade_was_not_overlooked():
    assert find_oversight(stage(Position.read("r7", "r4 r5 r6", opened=False)).view(0), Draw()) is None


def test_a_search_that_is_cut_short_does_not_clear_a_turn(monkeypatch):
    view = stage(Position.read("k2", "r4 r5 r6")).view(0)
    cut_short(monkeypatch)
    assert find_oversight(view, Draw()) == (0, (), False, False, False)


def test_saving_a_joker_is_not_worth_a_look():
    found = find_oversight(stage(Position.read("r8 k2 J", "r4 r5 r6")).view(0), Draw())
    assert (len(found.possible), found.is_miss, found.weight) == (2, False, 0)
